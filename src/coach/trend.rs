//! How a player's games change from one to the next.

use super::review::{Habit, Lapse};

/// With fewer games than this, no trend is looked for.
const FEWEST_GAMES: usize = 8;
/// A rise in skill is believed at so many standard errors. A player looks after every game, so the
/// usual two would sooner or later tell everyone that they are improving.
const SKILL_ERRORS: f32 = 3.8;
const HABIT_ERRORS: f32 = 2.5;
/// The player's present skill is the mean of so many games.
const LATEST_GAMES: usize = 5;

/// What a game's review says about its player.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Assessment {
    pub skill: Option<u8>,
    pub moves: usize,
    pub lapses: Vec<Lapse>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Trend {
    /// Oldest first.
    pub skills: Vec<u8>,
    /// `None` for too few games.
    pub is_improving: Option<bool>,
    pub habit: Option<HabitTrend>,
}

/// Rates are lapses in 1,000 moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct HabitTrend {
    pub habit: Habit,
    pub lately: usize,
    /// In the earlier half of the games. `None` for too few.
    pub earlier: Option<usize>,
    pub is_rarer: bool,
}

impl Trend {
    /// It is drawn from so many of the latest games.
    pub const GAMES: usize = 20;

    /// The games come oldest first.
    pub fn of(games: &[&Assessment]) -> Self {
        let skills = Vec::from_iter(games.iter().filter_map(|game| game.skill));
        let costliest = Habit::costliest(games.iter().flat_map(|game| &game.lapses));
        Self {
            is_improving: (skills.len() >= FEWEST_GAMES).then(|| is_rising(&skills)),
            skills,
            habit: costliest.map(|(habit, _)| HabitTrend::of(habit, games)),
        }
    }

    pub fn present_skill(&self) -> Option<usize> {
        let latest = &self.skills[self.skills.len().saturating_sub(LATEST_GAMES)..];
        let sum: usize = latest.iter().map(|&skill| usize::from(skill)).sum();
        (sum + latest.len() / 2).checked_div(latest.len())
    }
}

/// Whether the slope of the least-squares line is clearly above zero.
fn is_rising(skills: &[u8]) -> bool {
    let count = skills.len() as f32;
    let mean = skills.iter().map(|&it| f32::from(it)).sum::<f32>() / count;
    let points = || {
        let centred = |(x, &y): (usize, &u8)| (x as f32 - (count - 1.0) / 2.0, f32::from(y) - mean);
        skills.iter().enumerate().map(centred)
    };
    let spread: f32 = points().map(|(x, _)| x * x).sum();
    let slope = points().map(|(x, y)| x * y).sum::<f32>() / spread;
    let scatter: f32 = points().map(|(x, y)| (y - slope * x).powi(2)).sum();
    // A few games can lie on a line by chance. No player is steadier than a point or two.
    let variance = (scatter / (count - 2.0)).max(4.0);
    slope > SKILL_ERRORS * (variance / spread).sqrt()
}

impl HabitTrend {
    fn of(habit: Habit, games: &[&Assessment]) -> Self {
        let tally = |games: &[&Assessment]| {
            let lapses = games.iter().flat_map(|game| &game.lapses);
            let moves: usize = games.iter().map(|game| game.moves).sum();
            (
                lapses.filter(|it| it.habit == habit).count() as f32,
                moves.max(1) as f32,
            )
        };
        let half = if games.len() >= FEWEST_GAMES {
            games.len() / 2
        } else {
            0
        };
        let (earlier, lately) = (tally(&games[..half]), tally(&games[half..]));
        // If nothing has changed, each lapse falls in a half by that half's share of the moves.
        let (all, share) = (earlier.0 + lately.0, lately.1 / (earlier.1 + lately.1));
        let error = (all * share * (1.0 - share)).sqrt();
        let rate = |(lapses, moves): (f32, f32)| (1000.0 * lapses / moves).round() as usize;
        Self {
            habit,
            lately: rate(lately),
            earlier: (half > 0).then(|| rate(earlier)),
            is_rarer: half > 0 && all * share - lately.0 > HABIT_ERRORS * error,
        }
    }
}
