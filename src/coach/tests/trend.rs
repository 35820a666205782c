use crate::coach::review::Habit;
use crate::coach::{Assessment, Lapse, Trend};
use crate::rules::{Board, Size};

/// Games of 500 moves, each with its skill and with how often it left the corner.
fn trend(games: impl IntoIterator<Item = (u8, usize)>) -> Trend {
    let lapse = |habit, cost| Lapse {
        habit,
        number: 1,
        board: Board::empty(Size::CLASSIC),
        cost,
    };
    let assess = |(skill, times)| Assessment {
        skill: Some(skill),
        moves: 500,
        lapses: [
            vec![lapse(Habit::LeavesCorner, 0.2); times],
            vec![lapse(Habit::Crowds, 0.01); 9],
        ]
        .concat(),
    };
    let games = Vec::from_iter(games.into_iter().map(assess));
    Trend::of(&Vec::from_iter(&games))
}

#[test]
fn only_a_clear_rise_over_enough_games_is_called_improving() {
    let is_improving = |skills: &[u8]| trend(skills.iter().map(|&it| (it, 0))).is_improving;
    assert_eq!(is_improving(&[30, 35, 40, 45, 50, 55, 60]), None);
    assert_eq!(is_improving(&[30, 35, 40, 45, 50, 55, 60, 65]), Some(true));
    assert_eq!(is_improving(&[65, 60, 55, 50, 45, 40, 35, 30]), Some(false));
    assert_eq!(is_improving(&[40, 40, 41, 41, 42, 42, 43, 43]), Some(false));
    assert_eq!(is_improving(&[36, 48, 39, 44, 52, 41, 47, 55]), Some(false));
}

#[test]
fn the_habit_that_costs_most_is_named_and_is_rarer_only_if_that_is_clear() {
    let habit = |times: [usize; 8]| {
        let it = trend(times.map(|it| (50, it))).habit.unwrap();
        (it.habit, it.earlier, it.lately, it.is_rarer)
    };
    assert_eq!(
        habit([5, 6, 4, 5, 1, 0, 2, 1]),
        (Habit::LeavesCorner, Some(10), 2, true)
    );
    assert_eq!(
        habit([3, 2, 2, 3, 2, 1, 2, 1]),
        (Habit::LeavesCorner, Some(5), 3, false)
    );
    assert_eq!(habit([0, 0, 1, 0, 0, 0, 0, 0]).0, Habit::Crowds);
    assert_eq!(trend([]).habit, None);
}
