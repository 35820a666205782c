//! Measures how much longer games get with some of the hints.

use super::mean::Mean;
use super::{Make, Trial};
use crate::coach::outlook::Outlook;
use crate::coach::patterns::{cornered_top, keeps_corner};
use crate::coach::rng::SeededRng;
use crate::rules::{Board, Direction};

const HINTED_SHARE: f32 = 0.1;

pub(crate) fn measure_hints(trial: &Trial) -> String {
    let (mut could_stay, mut pulled) = (0, 0);
    let mut follow_some = |board: &Board, rng: &mut SeededRng| {
        let hint = || Outlook::of(board, trial.fours).hint();
        let direction = rng.happens(HINTED_SHARE).then(hint)??;
        if cornered_top(board).is_some_and(|(_, tile)| tile.value() >= 128)
            && (Direction::ALL.into_iter()).any(|direction| keeps_corner(board, direction))
        {
            could_stay += 1;
            pulled += usize::from(!keeps_corner(board, direction));
        }
        Some(direction)
    };
    let games = Vec::from_iter(trial.seeds().map(|seed| {
        let alone = trial.game(seed, |_, _| None).move_count();
        let hinted = trial.game(seed, &mut follow_some).move_count();
        (trial.player(seed).make, [alone, hinted])
    }));

    let line = |name: &str, make: Option<&Make>| {
        let games = || {
            games
                .iter()
                .filter(|it| make.is_none_or(|&make| it.0 == make))
        };
        let [alone, hinted] = [0, 1].map(|side| Mean::of(games().map(|it| it.1[side] as f64)));
        let gain = alone.gain_of(&hinted);
        format!("{name}: {alone} moves alone, and {hinted} with hints. Gain: {gain}%\n")
    };
    let makes = trial.makes().iter();
    let makes = String::from_iter(makes.map(|it| line(&format!("{:?}", it.style), Some(it))));
    let all = line("All", None);
    format!("{makes}{all}Hints that leave the corner: {pulled} of {could_stay}")
}
