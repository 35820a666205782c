//! What a player in a browser is told about keeping their games, and about a new version.

use super::*;
use crate::app::services::Installation;
use crate::app::services::installation::InstallRequest;

fn unpromised() -> Installation {
    Installation {
        is_persistent: Some(false),
        ..default()
    }
}

fn long_game() -> Game {
    circling_game(
        Setup::fresh(Size::new(5, 5).unwrap(), Fours::CLASSIC, 1),
        120,
    )
}

#[test]
fn the_advice_waits_for_something_to_lose_and_for_a_break_and_comes_once() {
    let mut player = Player::regular();
    player.app.insert_resource(unpromised());
    player.play(Record::new(classic_game(42, "LURD")));
    assert_eq!(player.menu().places(), ["Menu"]);

    player
        .play(Record::new(long_game()))
        .arrows("LURD")
        .settle();
    assert_eq!(player.front(), "Session");
    assert_eq!(player.input(Input::NewGame).settle().front(), "Keeping");
    assert!(player.shows("A backup keeps them safe"));
    assert_eq!(player.escape().menu().places(), ["Menu"]);

    let mut player = player.restart();
    player.app.insert_resource(unpromised());
    assert_eq!(player.settle().places(), ["Menu"]);
}

#[test]
fn a_new_game_and_its_first_moves_in_one_frame_are_not_held_up() {
    let mut player = Player::regular();
    player.play(Record::new(long_game()));
    player.app.insert_resource(unpromised());
    player.input(Input::NewGame).arrows("LR").settle();
    assert_eq!(player.front(), "Session");
    assert!(player.game().move_count() > 0);
}

#[test]
fn a_late_refusal_does_not_stop_autoplay() {
    let mut player = Player::playing_unasked(long_game());
    player.input(Input::NewGame).choose("play-pause");
    player.activate("pause-autoplay").frame();
    player.app.insert_resource(unpromised());
    player.frames_until(|player| player.game().move_count() > 0 || player.front() != "Session");
    assert_eq!(player.front(), "Session");
}

#[test]
fn an_update_is_offered_on_the_menu_and_in_pause_but_not_while_it_would_lose_moves() {
    #[derive(Resource, Default)]
    struct Requests(Vec<InstallRequest>);
    let requests_of = |mut player: Player| {
        player
            .app
            .init_resource::<Requests>()
            .add_observer(|it: On<InstallRequest>, mut all: ResMut<Requests>| all.0.push(*it))
            .insert_resource(Installation {
                has_update: true,
                ..default()
            });
        for (path, update) in [("play-pause", "update"), ("menu-title", "update-short")] {
            let (control, _) = player.choose(path).control(update).unwrap();
            player.input(Input::Press(control)).settle();
        }
        player.resource::<Requests>().0.clone()
    };
    let game = || classic_game(42, "LURD");
    assert_eq!(
        requests_of(Player::playing(game())),
        [InstallRequest::Update; 2]
    );
    assert_eq!(
        requests_of(Player::playing_on_a_disk_that_refuses(game())),
        []
    );
}
