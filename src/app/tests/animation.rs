//! The tiles as they are drawn, frame by frame. These read Bevy's computed layout, and none of
//! the components that the animations run on.

use super::*;
use crate::app::tiles::Grid;
use crate::app::ui::Fill;
use crate::rules::{Cell, Tile};

#[derive(Clone, Debug, PartialEq)]
struct Drawn {
    number: u64,
    /// Column and row. Between two cells it has a fraction.
    at: Vec2,
    scale: f32,
}

/// Every numbered square on the board, in reading order.
fn picture(player: &mut Player) -> Vec<Drawn> {
    let board = player.board();
    player.run(
        move |boards: Query<(&Grid, &ComputedNode, &UiGlobalTransform)>,
              children: Query<&Children>,
              numbers: Query<(&Text, &ChildOf)>,
              squares: Query<(&Fill, &ComputedNode, &UiGlobalTransform)>|
              -> Vec<Drawn> {
            let (grid, room, centre) = boards.get(board).unwrap();
            let corner = centre.translation - room.size() / 2.0 + grid.frame.min;
            let first_cell = corner + grid.pitch() - grid.tile / 2.0;
            let rounded = |value: f32| (value * 100.0).round() / 100.0;
            let drawn = |(text, parent): (&Text, &ChildOf)| {
                let (fill, node, transform) = squares.get(parent.parent()).ok()?;
                let Paint::Tile(tile) = fill.0 else {
                    return None;
                };
                assert_eq!(text.0, tile.value().to_string(), "colour and number agree");
                Some(Drawn {
                    number: tile.value(),
                    at: ((transform.translation - first_cell) / grid.pitch()).map(rounded),
                    scale: rounded(transform.matrix2.x_axis.x * node.size().x / grid.tile),
                })
            };
            let mut tiles: Vec<_> = (numbers.iter_many(children.iter_descendants(board)))
                .filter_map(drawn)
                .collect();
            tiles.sort_by(|a, b| a.at.y.total_cmp(&b.at.y).then(a.at.x.total_cmp(&b.at.x)));
            tiles
        },
    )
}

/// The picture of each frame, until the game would sleep.
fn film(player: &mut Player) -> Vec<Vec<Drawn>> {
    let mut frames = Vec::new();
    player.until(|player| {
        let is_awake = player.frame();
        frames.push(picture(player));
        !is_awake
    });
    frames
}

fn at_rest(board: &Board) -> Vec<Drawn> {
    let drawn = board.tiles().map(|(cell, tile)| Drawn {
        number: tile.value(),
        at: Vec2::new(cell.column.into(), cell.row.into()),
        scale: 1.0,
    });
    drawn.collect()
}

/// One number's tiles, in each frame.
fn only(number: u64, film: &[Vec<Drawn>]) -> Vec<Vec<Drawn>> {
    let mut frames = film.to_vec();
    for frame in &mut frames {
        frame.retain(|tile| tile.number == number);
    }
    frames
}

/// The one tile that is not in `known`, in the frames that have it.
fn other_than(known: &[u64], film: &[Vec<Drawn>]) -> Vec<Drawn> {
    let tiles = film.iter().flatten();
    (tiles.filter(|tile| !known.contains(&tile.number)).cloned()).collect()
}

#[test]
fn a_tile_slides_along_its_row_from_the_first_frame() {
    let mut player = Player::playing(game_from("0 0 0 0 / 0 0 0 8 / 0 0 0 0 / 0 0 0 0"));
    let film = film(player.arrows("L"));
    let path = only(8, &film).concat();
    assert_eq!(path.len(), film.len());
    assert!(
        path.iter()
            .all(|tile| (tile.at.y, tile.scale) == (1.0, 1.0))
    );

    let columns: Vec<f32> = path.iter().map(|tile| tile.at.x).collect();
    assert!(columns.is_sorted_by(|a, b| a >= b), "{columns:?}");
    assert!(columns[..5].iter().all(|x| (0.01..2.99).contains(x)));
    assert_eq!(columns[5], 0.0, "90 ms is under six frames");
}

#[test]
fn two_tiles_meet_and_then_their_sum_pops() {
    let mut player = Player::playing(game_from("0 8 0 8 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0"));
    let film = film(player.arrows("L"));
    let (halves, sums) = (only(8, &film), only(16, &film));
    for frame in 0..film.len() {
        let expected = if frame < 5 { (2, 0) } else { (0, 1) };
        assert_eq!((halves[frame].len(), sums[frame].len()), expected);
    }
    assert!(halves[2][0].at.x < 1.0 && (0.1..2.0).contains(&halves[2][1].at.x));

    let pop = sums.concat();
    assert!(pop.iter().all(|tile| tile.at == Vec2::ZERO));
    let peak = pop.iter().map(|tile| tile.scale).fold(0.0, f32::max);
    assert!((1.1..1.2).contains(&peak), "{peak}");
    assert_eq!(film.last(), Some(&at_rest(player.game().board())));
}

#[test]
fn a_new_tile_grows_from_nothing_in_its_own_cell() {
    let mut player = Player::playing(game_from("0 0 0 0 / 0 0 0 8 / 0 0 0 0 / 0 0 0 0"));
    let spawn = other_than(&[8], &film(player.arrows("L")));
    let scales: Vec<f32> = spawn.iter().map(|tile| tile.scale).collect();
    assert_eq!((scales[0], scales[scales.len() - 1]), (0.0, 1.0));
    assert!(scales.is_sorted(), "{scales:?}");
    let partial = scales.iter().filter(|&scale| (0.01..0.99).contains(scale));
    assert!(partial.count() >= 5, "{scales:?}");

    let last = other_than(&[8], &[at_rest(player.game().board())]);
    assert!(spawn.iter().all(|tile| tile.at == last[0].at));
}

#[test]
fn undo_parts_a_merge_and_shrinks_its_spawn() {
    let start = game_from("0 8 0 8 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0");
    let mut player = Player::playing_unasked(start.clone());
    let film = film(player.arrows("L").settle().undo());

    assert!(only(16, &film).concat().is_empty());
    let halves = only(8, &film);
    assert!(halves.concat().iter().all(|tile| tile.scale >= 1.0));
    assert!((0.1..0.9).contains(&halves[0][0].at.x) && (0.5..2.9).contains(&halves[0][1].at.x));

    let scales: Vec<f32> = (other_than(&[8], &film).iter().map(|tile| tile.scale)).collect();
    assert!(scales.len() >= 4 && scales[0] < 1.0, "{scales:?}");
    assert!(scales.is_sorted_by(|a, b| a > b), "{scales:?}");
    assert_eq!(film.last(), Some(&at_rest(start.board())));
}

#[test]
fn of_several_moves_in_a_frame_only_the_last_is_animated() {
    let mut together = Player::playing(classic_game(42, "LURDLURD"));
    let mut apart = Player::playing(classic_game(42, "LURDLURD"));
    apart.arrows("LDR").settle();
    let expected = film(apart.arrows("U"));
    assert_eq!(film(together.arrows("LDRU")), expected);
    assert_eq!(expected.last(), Some(&at_rest(apart.game().board())));
}

#[test]
fn a_move_in_mid_slide_starts_from_where_the_last_one_ends() {
    let mut hurried = Player::playing(classic_game(42, "LURDLURD"));
    let mut calm = Player::playing(classic_game(42, "LURDLURD"));
    hurried.arrows("L").frame();
    calm.arrows("L").settle();
    assert_eq!(film(hurried.arrows("D")), film(calm.arrows("D")));
}

#[test]
fn the_picture_follows_from_position_and_value_alone() {
    let mut player = Player::playing(game_from("0 0 0 0 / 0 0 0 8 / 0 0 0 0 / 0 0 0 0"));
    player.run(|mut position: Single<&mut Position>| position.0 = Cell { row: 3, column: 3 });
    let slide = film(&mut player).concat();
    assert!((1.1..2.9).contains(&slide[1].at.y));
    assert_eq!(slide.last().unwrap().at, Vec2::new(3.0, 3.0));

    player.run(|mut value: Single<&mut Value>| value.0 = Tile::from_value(64).unwrap());
    let pop = only(64, &film(&mut player)).concat();
    assert!(pop.iter().any(|tile| tile.scale > 1.1));
    assert_eq!(pop.last().unwrap().scale, 1.0);
}

#[test]
fn the_first_tiles_of_a_new_game_scale_in() {
    let mut player = Player::playing(classic_game(42, "LURD"));
    let film = film(player.letter(KeyCode::KeyN, "n"));
    let scales: Vec<f32> = film[0].iter().map(|tile| tile.scale).collect();
    assert_eq!(scales, [0.0, 0.0]);
    assert_eq!(film.last(), Some(&at_rest(player.game().board())));
}
