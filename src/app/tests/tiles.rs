use bevy::prelude::*;
use bevy_tweening::TweenAnim;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::player::Player;
use crate::app::action::*;
use crate::app::feedback::sound::{Sound, Speaker};
use crate::app::services::preferences::Preferences;
use crate::app::state::Scene;
use crate::app::tiles::{BoardNode, Position, Value};
use crate::rules::testing::{circling_game, classic_game, game_from};
use crate::rules::{Cell, Fours, Setup, Size, Tile};
use crate::store::AnimationSpeed;

fn entity_at(player: &mut Player, row: u8, column: u8) -> Option<Entity> {
    player.run(
        move |tiles: Query<(Entity, &Position), With<Value>>| -> Option<Entity> {
            Some(
                tiles
                    .iter()
                    .find(|tile| tile.1.0 == Cell { row, column })?
                    .0,
            )
        },
    )
}

/// Each tile is three entities: itself, its face and its number.
fn entities_besides_tiles(player: &mut Player) -> usize {
    player.run(|all: Query<Entity, With<Node>>| all.iter().count()) - 3 * player.count::<Value>()
}

fn leaving_tiles(player: &mut Player) -> usize {
    player.count::<Position>() - player.count::<Value>()
}

#[test]
fn a_tile_keeps_its_entity_and_a_merge_despawns_the_other() {
    let mut player = Player::playing(game_from("0 4 0 4 / 0 0 8 0"));
    let [near, far, lone] =
        [(0, 1), (0, 3), (1, 2)].map(|(row, column)| entity_at(&mut player, row, column));
    player.arrows("L").frame();
    assert_eq!(
        (entity_at(&mut player, 0, 0), entity_at(&mut player, 1, 0)),
        (near, lone)
    );
    assert_eq!(leaving_tiles(&mut player), 1);
    assert!(
        player
            .settle()
            .app
            .world()
            .get_entity(far.unwrap())
            .is_err()
    );
}

#[test]
fn after_any_inputs_the_entities_equal_the_board_and_none_leaks() {
    // A new game has a random seed, so the board is one that these moves cannot fill.
    let setup = Setup::fresh(Size::new(6, 6).unwrap(), Fours::CLASSIC, 7);
    let mut player = Player::playing(circling_game(setup, 2));
    player
        .app
        .world_mut()
        .resource_mut::<Preferences>()
        .seen_help = true;
    let at_rest = entities_besides_tiles(player.settle());
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(2048);
    let middle = Vec2::new(240.0, 380.0);

    for round in 0..12 {
        let speeds = [
            AnimationSpeed::Normal,
            AnimationSpeed::Off,
            AnimationSpeed::Fast,
        ];
        player
            .app
            .world_mut()
            .resource_mut::<Preferences>()
            .animation = speeds[round % 3];
        for _ in 0..40 {
            let roll = dice.next_u32() as usize;
            let step = roll / 16 % 4;
            match roll % 16 {
                0..=4 => player.arrows(["L", "R", "U", "D"][step]),
                5 | 6 => player.drag(&[
                    middle,
                    middle + [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y][step] * 40.0,
                ]),
                7 | 8 => player.press([GamepadButton::DPadLeft, GamepadButton::DPadDown][step % 2]),
                9 | 10 => player.letter(KeyCode::KeyZ, "z"),
                11 => player.press(GamepadButton::RightTrigger),
                12 if step == 0 => player.letter(KeyCode::KeyN, "n"),
                _ => {
                    player.frame();
                    assert_eq!(player.tiles(), *player.game().board());
                    continue;
                }
            };
        }
        // Any key, since a pad adds prompts to the screen.
        player.settle().letter(KeyCode::KeyQ, "q");
        assert_eq!(player.settle().tiles(), *player.game().board());
        assert_eq!(
            (leaving_tiles(&mut player), player.count::<TweenAnim>()),
            (0, 0)
        );
        assert_eq!(player.scene(), Scene::Playing);
    }
    // The line above the board is as it was at the start.
    player.act(StartAction::Again).arrows("LR").settle();
    assert_eq!(entities_besides_tiles(&mut player), at_rest);
}

#[test]
fn a_blocked_move_nudges_the_board_and_puts_it_back() {
    let offset = |player: &mut Player| {
        player.run(|board: Single<&UiGlobalTransform, With<BoardNode>>| board.translation)
    };
    let mut player = Player::playing(game_from("2 4 / 0 0"));
    let (home, game) = (offset(&mut player), player.game().clone());
    player.arrows("U").frame();
    assert!(offset(&mut player).y < home.y);
    assert_eq!(offset(player.settle()), home);
    assert_eq!(*player.game(), game);
}

#[test]
fn turning_the_window_in_mid_move_keeps_the_game() {
    let mut player = Player::playing(classic_game(42, "LUR"));
    player.arrows("D").frame();
    player.resize(700, 400);
    assert_eq!(*player.game(), classic_game(42, "LURD"));
    assert_eq!(player.tiles(), *player.game().board());
}

#[test]
fn with_animation_off_a_move_takes_one_frame() {
    let mut player = Player::playing(game_from("1024 1024 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0"));
    player
        .app
        .world_mut()
        .resource_mut::<Preferences>()
        .animation = AnimationSpeed::Off;
    assert!(!player.arrows("L").frame());
    assert_eq!(leaving_tiles(&mut player), 0);
}

#[test]
fn each_frame_makes_its_most_important_sound_unless_muted() {
    let (sender, heard) = std::sync::mpsc::channel();
    let mut player = Player::playing(game_from("8 8 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0"));
    player.app.insert_resource(Speaker(sender));
    player.arrows("ULD").frame();
    player.app.world_mut().resource_mut::<Preferences>().volume = 0;
    player.act(MoveAction::Undo).settle();
    let sounds: Vec<Sound> = heard.try_iter().map(|(sound, _)| sound).collect();
    assert_eq!(sounds, [Sound::Merge(Tile::from_value(16).unwrap())]);
}
