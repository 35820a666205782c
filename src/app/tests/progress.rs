//! What History says of the player's skill and habits.

use super::*;
use crate::app::gameplay::practice::Practice;
use crate::coach::{Grade, advise};

/// A game on 3×4, in which the coach makes so many moves of every four.
fn game(seed: u32, coached: usize) -> Record {
    let mut game = Game::new(Setup::fresh(Size::new(3, 4).unwrap(), Fours::CLASSIC, seed));
    while let Some(advice) = advise(game.board(), Fours::CLASSIC) {
        let count = game.move_count();
        if count % 4 < coached || game.play(Direction::ALL[count / 3 % 4]).is_err() {
            game.play(advice.direction).unwrap();
        }
    }
    Record::new(game)
}

fn after_games(coached: [usize; 8]) -> Player {
    let mut player = Player::regular();
    for (seed, coached) in (0..).zip(coached) {
        player.play(game(seed, coached));
    }
    player
        .menu()
        .choose("history-title")
        .frames_until(|player| player.shows("Skill "));
    player
}

#[test]
fn history_says_that_a_player_is_improving_only_if_they_are() {
    assert!(after_games([0, 0, 1, 1, 2, 2, 3, 3]).shows("You are improving"));
    let mut steady = after_games([1; 8]);
    assert!(
        !steady.shows("improving") && steady.choose("progress-title").says("No clear change yet")
    );
}

#[test]
fn the_costliest_habit_leads_to_its_lesson_and_to_the_player_s_own_mistakes() {
    let mut player = after_games([2; 8]);
    assert!(player.shows("Work on: "));
    assert!(
        player
            .choose("progress-title")
            .shows("times in 1,000 moves")
    );
    assert!(
        player
            .choose("progress-lesson")
            .place::<Practice>()
            .is_some()
    );

    player
        .choose("back progress-position")
        .frames_until(|player| {
            let replay = player.place::<Replay>().unwrap();
            assert!(
                replay
                    .verdict()
                    .is_none_or(|verdict| verdict.grade == Grade::Mistake)
            );
            replay.turning_point().is_some() || replay.verdict().is_some()
        });
    assert_eq!(
        player.choose("back").places(),
        ["Menu", "HistoryPage", "ProgressPage"]
    );
    assert!(!player.frame());
}
