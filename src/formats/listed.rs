//! Builds a game from another program's record, which lists every new tile.

use super::{Origin, Record, position};
use crate::locale::{Phrase, phrase};
use crate::rules::{
    Board, Cell, Direction, Fours, Game, MAX_LISTED_SPAWNS, Setup, Size, Spawn, Start, Unlistable,
};

/// The game that starts with `opening` and has these moves, each with the tile that followed it.
pub(super) fn record(
    size: Size,
    opening: &[Spawn],
    turns: impl Iterator<Item = Result<(Direction, Spawn), Phrase>>,
) -> Result<Record, Phrase> {
    let mut board = Board::empty(size);
    for spawn in opening {
        if !size.contains(spawn.cell) || board.get(spawn.cell).is_some() {
            return Err(phrase!("spawns-bad-opening"));
        }
        board.set(spawn.cell, Some(spawn.tile));
    }
    let mut game = Game::new(Setup {
        start: Start::Position {
            board: position::board(&board.values())?,
            score: 0,
        },
        fours: Fours::CLASSIC,
        // Fixed, so that the same record always opens as the same game.
        seed: 0,
    });
    for turn in turns {
        let (direction, spawn) = turn?;
        play(&mut game, direction, spawn)?;
    }
    let mut record = Record::new(game);
    record.details.origin = Origin::Imported;
    Ok(record)
}

/// Plays the next move, or says by its number why it cannot have been played.
pub(super) fn play(game: &mut Game, direction: Direction, spawn: Spawn) -> Result<(), Phrase> {
    let number = game.move_count() + 1;
    let Cell { row, column } = spawn.cell;
    let (row, column) = (usize::from(row) + 1, usize::from(column) + 1);
    game.play_listed(direction, spawn)
        .map_err(|cause| match cause {
            Unlistable::Blocked => blocked(number, direction.letter()),
            Unlistable::NoSuchCell => phrase!(
                "spawns-outside",
                number = number,
                row = row,
                column = column
            ),
            Unlistable::FullCell => phrase!(
                "spawns-full-cell",
                number = number,
                row = row,
                column = column
            ),
            Unlistable::TooMany => too_many(),
        })
}

pub(super) fn blocked(number: usize, letter: char) -> Phrase {
    phrase!(
        "moves-blocked",
        number = number,
        letter = letter.to_string()
    )
}

/// Refuses a record that is too long before any of it is played, which is quicker.
pub(super) fn check_count(spawns: usize) -> Result<(), Phrase> {
    (spawns <= MAX_LISTED_SPAWNS)
        .then_some(())
        .ok_or_else(too_many)
}

fn too_many() -> Phrase {
    phrase!("spawns-too-many")
}
