//! The result card.

use super::player::Player;
use crate::app::action::*;
use crate::app::gameplay::session::BeginGame;
use crate::app::state::Scene;
use crate::formats::{self, Record};
use crate::locale::grouped;
use crate::rules::testing::circling_game;
use crate::rules::{Fours, Game, Setup, Size};

fn setup(seed: u32) -> Setup {
    Setup::fresh(Size::new(3, 3).unwrap(), Fours::CLASSIC, seed)
}

fn play(player: &mut Player, seed: u32) -> u64 {
    player
        .app
        .world_mut()
        .trigger(BeginGame::new(Record::new(Game::new(setup(seed)))));
    player.settle().finish().game().score()
}

#[test]
fn the_card_tells_a_first_result_a_record_and_a_place() {
    let mut seeds = [1, 2, 3].map(|seed| (play(&mut Player::regular(), seed), seed));
    seeds.sort_unstable();
    let [(_, worst), (middle_score, middle), (best_score, best)] = seeds;

    let mut player = Player::regular();
    play(&mut player, middle);
    assert!(player.shows("Your first result") && !player.shows("New best"));
    play(&mut player, best);
    assert!(
        player.shows("New best!")
            && player.shows(&format!(
                "{} more than your old best",
                grouped(best_score - middle_score)
            ))
    );
    play(&mut player, worst);
    assert!(player.shows("No. 3 of your 3 games") && player.shows("Game over"));
    let moves = player.game().move_count().to_string();
    assert!(player.shows("Top tile") && player.shows(&moves) && player.shows("0:0"));
    player.frames_until(|player| {
        player.run(|ending: crate::app::gameplay::ending::Ending| ending.coach_line().is_some())
    });

    let actions = Vec::from_iter(player.controls().into_iter().map(|(action, _)| action));
    for wanted in [
        ReplayAction::ReviewCurrentGame.into(),
        TransferAction::Send(Destination::Friend).into(),
    ] {
        assert!(actions.contains(&wanted));
    }
    assert_eq!(player.focus(), Some(StartAction::Again.into()));
}

#[test]
fn a_finished_game_file_is_shown_as_someone_elses_and_sets_no_best() {
    let mut player = Player::regular();
    let theirs = Record::new(circling_game(setup(1), usize::MAX));
    player
        .drop_file(&formats::to_text(&theirs))
        .frames_until(|player| player.scene() == Scene::GameOver);
    assert!(player.settle().shows("Not your game") && !player.shows("Game over"));
    assert_eq!(*player.session().bests(), crate::store::Bests::default());
}
