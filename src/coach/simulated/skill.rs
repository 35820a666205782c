//! Measures how soon the figure for skill tells levels apart, and whether trends can be believed.

use super::mean::Mean;
use super::{Level, Make, Trial};
use crate::coach::review::skill::skill_in;
use crate::coach::{Assessment, Trend};
use crate::rules::Game;

/// Compares the trial's players with players of the same makes at a higher level.
pub(crate) fn measure_skill(trial: &Trial, higher: Level) -> String {
    let better = Trial {
        level: higher,
        ..trial.clone()
    };
    let figures = |game: Game| {
        let skill = skill_in(&game)?;
        let make = trial.player(game.setup().seed).make;
        Some((make, [f64::from(skill), game.score() as f64]))
    };
    let levels = [trial, &better].map(|it| Vec::from_iter(it.games().filter_map(figures)));
    let series = |make: &Make, level: usize, figure: usize| {
        let own = levels[level].iter().filter(|it| it.0 == *make);
        Vec::from_iter(own.map(|it| it.1[figure]))
    };

    let mut report = String::new();
    let (mut false_alarms, mut looks, mut seen, mut rises) = (0, 0, 0, 0);
    for make in trial.makes() {
        let means = |figure| [0, 1].map(|it| Mean::of(series(make, it, figure).into_iter()));
        // The games of each level that put their means three standard errors apart.
        let needed = |[low, high]: [Mean; 2]| {
            9.0 * (low.variance() + high.variance()) / (high.value - low.value).max(0.0).powi(2)
        };
        let ([low, high], by_skill, by_score) = (means(0), needed(means(0)), needed(means(1)));
        report += &format!(
            "{:?}: skill {low} and {high}. Games needed: {by_skill:.1} by skill, and {by_score:.1} by score, or {:.2} as many\n",
            make.style,
            by_skill / by_score,
        );
        let [steady, later] = [0, 1].map(|level| series(make, level, 0));
        false_alarms += steady
            .windows(Trend::GAMES)
            .filter(|it| is_improving(it))
            .count();
        looks += steady.windows(Trend::GAMES).count();
        for (before, after) in steady
            .chunks_exact(Trend::GAMES / 2)
            .zip(later.chunks_exact(Trend::GAMES / 2))
        {
            seen += usize::from(is_improving(&[before, after].concat()));
            rises += 1;
        }
    }
    format!(
        "{report}\"You are improving\" is said to a steady player in {false_alarms} of {looks} looks, \
         and ten games after a rise in level in {seen} of {rises}"
    )
}

fn is_improving(skills: &[f64]) -> bool {
    let games = Vec::from_iter(skills.iter().map(|&skill| Assessment {
        skill: Some(skill as u8),
        moves: 0,
        lapses: Vec::new(),
    }));
    Trend::of(&Vec::from_iter(&games)).is_improving == Some(true)
}
