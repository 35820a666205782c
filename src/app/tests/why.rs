//! Two lines played out, from a review and from a hint.

use super::review::asked_about_the_cause;
use super::*;
use crate::app::screens::why::Why;
use crate::app::tiles::{ShownBoard, Value};
use crate::coach::{Comparison, Line};

/// What the boards of the place in front show, once it is checked against their tiles.
fn boards(player: &mut Player) -> Vec<Board> {
    player.run(
        |front: Single<Entity, With<InFront>>,
         children: Query<&Children>,
         boards: Query<(&ShownBoard, &Children)>,
         tiles: Query<(&Position, &Value)>|
         -> Vec<Board> {
            let check = |(shown, children): (&ShownBoard, &Children)| {
                let mut tiled = Board::empty(shown.board.size());
                tiles
                    .iter_many(children)
                    .for_each(|(cell, tile)| tiled.set(cell.0, Some(tile.0)));
                assert_eq!(tiled, shown.board);
                tiled
            };
            boards
                .iter_many(children.iter_descendants_depth_first(*front))
                .map(check)
                .collect()
        },
    )
}

fn course(start: Board, line: &Line) -> Vec<Board> {
    [start]
        .into_iter()
        .chain(line.turns.iter().map(|turn| turn.after))
        .collect()
}

/// Every different picture that is shown, until it stands still.
fn watch(width: u32, height: u32) -> (Player, Comparison, Vec<Vec<Board>>) {
    let (mut player, point) = asked_about_the_cause();
    player.resize(width, height);
    player.choose("timeline-main").activate("timeline-main");
    let mut seen = Vec::new();
    player.frames_until(|player| {
        seen.push(boards(player));
        !player.place::<Why>().unwrap().is_playing
    });
    seen.dedup();
    (player, point.why, seen)
}

#[test]
fn a_wide_window_plays_both_lines_side_by_side_and_then_rests() {
    let (mut player, why, seen) = watch(1000, 600);
    let pairs = course(why.start, &why.worse)
        .into_iter()
        .zip(course(why.start, &why.better));
    assert_eq!(
        seen,
        Vec::from_iter(pairs.map(|(worse, better)| vec![worse, better]))
    );
    assert!(player.says(&why.harm().to_string()) && player.says(&why.benefit().to_string()));
    assert!(!player.settle().frame());
    assert_eq!(boards(player.arrows("L").settle()), seen[seen.len() - 2]);
}

#[test]
fn on_a_phone_the_lines_take_turns_and_a_tab_shows_the_same_move_of_the_other() {
    let (mut player, why, seen) = watch(390, 844);
    let [worse, better] = [&why.worse, &why.better].map(|line| course(why.start, line));
    assert_eq!(seen.concat(), [&worse[..], &better].concat());
    assert!(player.says(&why.benefit().to_string()));
    assert_eq!(boards(player.tap("why-line#0")).last(), worse.last());
    assert!(player.says(&why.harm().to_string()));

    player.resize(844, 390);
    assert_eq!(
        boards(&mut player),
        [&worse, &better].map(|it| it[it.len() - 1])
    );
}

#[test]
fn a_hint_s_why_shows_the_same_and_no_key_reaches_the_game_under_it() {
    let game = game_from("1024 512 256 32 / 128 16 8 4 / 2 8 8 2 / 4 0 0 0");
    let mut player = Player::playing_unasked(game.clone());
    player
        .choose("play-hint")
        .frames_until(|player| player.says("Why?"));
    let hint = player.marks().good;
    let why = player
        .letter(KeyCode::KeyT, "t")
        .settle()
        .place::<Why>()
        .unwrap();
    assert_eq!(
        (why.comparison.start, Some(why.comparison.better.first)),
        (*game.board(), hint)
    );
    assert_eq!(*player.arrows("LRD").undo().escape().settle().game(), game);
    assert_eq!(player.marks().good, hint);
}
