//! The tile entities, and how they follow their board.

use bevy_tweening::TweenAnim;

use super::*;
use crate::app::feedback::sound::{Sound, Speaker};
use crate::app::gameplay::BoardChange;
use crate::app::tiles::{Live, live_board};
use crate::app::ui::widgets::grid;
use crate::rules::{Cell, Tile};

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
    assert_eq!(entity_at(&mut player, 0, 0), near);
    assert_eq!(entity_at(&mut player, 1, 0), lone);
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
fn moves_and_undos_that_cut_each_other_short_leave_no_entity_behind() {
    let mut player = Player::playing_unasked(classic_game(42, "LURD"));
    let at_rest = entities_besides_tiles(player.undo().settle());
    for speed in [
        AnimationSpeed::Normal,
        AnimationSpeed::Off,
        AnimationSpeed::Fast,
    ] {
        player.set(|it| it.animation = speed);
        for frames in 0..12 {
            for keys in ["L", "DR", "", "U", "", "", ""] {
                match keys {
                    "" => player.undo(),
                    _ => player.arrows(keys),
                };
                for _ in 0..frames % 4 {
                    player.frame();
                    assert_eq!(player.tiles(), *player.game().board());
                }
            }
        }
        assert_eq!(entities_besides_tiles(player.settle()), at_rest);
        assert_eq!(leaving_tiles(&mut player), 0);
        assert_eq!(player.count::<TweenAnim>(), 0);
    }
}

#[test]
fn two_live_boards_each_follow_their_own_game() {
    #[derive(Component, Clone)]
    struct SideBySide([Board; 2]);
    impl Place for SideBySide {
        fn view(&self, _: &Context) -> View {
            grid(2, self.0.map(|board| live_board(board, default())))
                .style(|node| (node.width, node.height) = (px(400), px(200)))
        }
    }
    // Each board's tiles, and whether anything of it is moving.
    let look = |boards: Query<(Entity, &UiGlobalTransform, &Children), With<Live>>,
                tiles: Query<(&Position, &Value)>,
                moving: Query<&TweenAnim>| {
        let mut boards = Vec::from_iter(boards);
        boards.sort_by_key(|(_, place, _)| place.translation.x as i32);
        Vec::from_iter(boards.into_iter().map(|(entity, _, children)| {
            let mut board = Board::empty(Size::CLASSIC);
            for (position, value) in tiles.iter_many(children) {
                board.set(position.0, Some(value.0));
            }
            (
                board,
                moving.contains(entity) || moving.iter_many(children).count() > 0,
            )
        }))
    };
    let mut games = [classic_game(42, "LURD"), classic_game(7, "LDLDLU")];
    let mut player = Player::at_menu();
    player.act(show(SideBySide(games.each_ref().map(|game| *game.board()))));
    for side in [0, 1] {
        let turn = games[side].play(Direction::Right).unwrap();
        let boards = games.each_ref().map(|game| *game.board());
        for change in [
            BoardChange::Played(turn),
            BoardChange::Blocked(turn.after, Direction::Up),
        ] {
            player
                .settle()
                .send(change)
                .act(show(SideBySide(boards)))
                .frame();
            assert_eq!(player.run(look), [0, 1].map(|it| (boards[it], it == side)));
        }
    }
}

#[test]
fn a_blocked_move_nudges_the_board_and_puts_it_back() {
    let offset = |player: &mut Player| {
        player.run(|board: Single<&UiGlobalTransform, With<Live>>| board.translation)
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
    player.set(|it| it.animation = AnimationSpeed::Off);
    assert!(!player.arrows("L").frame());
    assert_eq!(leaving_tiles(&mut player), 0);
}

#[test]
fn each_frame_makes_its_most_important_sound_unless_muted() {
    let (sender, heard) = std::sync::mpsc::channel();
    let mut player = Player::playing(game_from("8 8 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0"));
    player.app.insert_resource(Speaker(sender));
    player.arrows("ULD").frame();
    player.set(|it| it.volume = 0).undo().settle();
    let sounds: Vec<Sound> = heard.try_iter().map(|(sound, _)| sound).collect();
    assert_eq!(sounds, [Sound::Merge(Tile::from_value(16).unwrap())]);
}
