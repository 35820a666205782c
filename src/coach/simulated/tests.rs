use super::{Level, Make, Player};
use crate::coach::rng::SeededRng;
use crate::coach::{Orientation, advise};
use crate::rules::{Board, Fours, Size};

fn novice(make: Make, home: usize) -> Player {
    Player {
        level: Level::Novice,
        make,
        home: Orientation::numbered(home),
    }
}

/// The boards of one game, in which every `hinted`th move is the coach's.
fn game(player: &Player, seed: u64, hinted: usize) -> Vec<Board> {
    let mut rng = SeededRng::new(seed);
    let mut boards = vec![rng.spawn(Board::empty(Size::CLASSIC), Fours::CLASSIC)];
    while let Some(board) = boards.last()
        && let Some(own) = player.move_on(board, &mut rng)
    {
        let is_hinted = boards.len().is_multiple_of(hinted);
        let direction = if is_hinted {
            advise(board, Fours::CLASSIC).unwrap().direction
        } else {
            own
        };
        boards.push(rng.spawn(board.slid(direction).unwrap().0, Fours::CLASSIC));
    }
    boards
}

#[test]
fn every_make_keeps_its_top_tile_in_its_own_corner_more_than_in_any_other() {
    for (home, &make) in Make::WATCHED.iter().chain(&Make::HELD_BACK).enumerate() {
        let player = novice(make, home);
        let boards: Vec<Board> = (0..5)
            .flat_map(|seed| game(&player, seed, usize::MAX))
            .collect();
        let stays = |&corner: &usize| {
            boards
                .iter()
                .filter(|it| it.get(Size::CLASSIC.cell(corner)) == it.top_tile())
                .count()
        };
        let corners = [0, 3, 12, 15];
        assert_eq!(
            corners.into_iter().max_by_key(stays),
            Some(corners[home % 4]),
            "{make:?}"
        );
    }
}

#[test]
fn hints_make_a_novice_last_longer() {
    let player = novice(Make::HELD_BACK[0], 5);
    let length = |hinted| {
        (0..30)
            .map(|seed| game(&player, seed, hinted).len())
            .sum::<usize>()
    };
    let (alone, helped) = (length(usize::MAX), length(3));
    assert!(
        2 * helped > 3 * alone,
        "{alone} moves alone, and {helped} with hints"
    );
}
