use super::{Level, Player, Style};
use crate::coach::advise;
use crate::coach::bitboard::Bitboard;
use crate::coach::rng::SeededRng;
use crate::rules::{Board, Fours, Size};

/// The boards of one game, in which every `hinted`th move is the coach's.
fn game(player: &Player, seed: u64, hinted: usize) -> Vec<Board> {
    let mut rng = SeededRng::new(seed);
    let mut boards = vec![rng.spawn(Board::empty(Size::CLASSIC), Fours::CLASSIC)];
    while let Some(board) = boards.last()
        && let Some((own, _)) = player.choose(&Bitboard::of(board.ranks()), &mut rng)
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
fn every_style_keeps_its_top_tile_in_its_own_corner_more_than_in_any_other() {
    for (home, &style) in Style::WATCHED.iter().chain(&Style::HELD_OUT).enumerate() {
        let player = Player::new(Level::Novice, style, Size::CLASSIC, home);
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
            "{style:?}"
        );
    }
}

#[test]
fn hints_make_a_novice_last_longer() {
    let player = Player::new(Level::Novice, Style::Chain, Size::CLASSIC, 5);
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
