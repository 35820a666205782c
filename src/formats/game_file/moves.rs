//! The `moves`, `undone` and `spawns` of a game file.
//!
//! A spawn is two letters, its row and its column from `a`. They are capitals for a 4.

use crate::formats::listed;
use crate::formats::text::printable;
use crate::locale::{Phrase, phrase};
use crate::rules::{Cell, Direction, Game, MAX_MOVES, Setup, Spawn, Tile};

pub(super) fn spawn_letters(Spawn { cell, tile }: Spawn) -> [char; 2] {
    let first = if tile == Tile::FOUR { b'A' } else { b'a' };
    [cell.row, cell.column].map(|index| char::from(first + index))
}

fn spawn_of(row: char, column: char) -> Option<Spawn> {
    let (first, tile) = if row.is_uppercase() {
        ('A', Tile::FOUR)
    } else {
        ('a', Tile::TWO)
    };
    let index = |letter: char| {
        u32::from(letter)
            .checked_sub(first.into())
            .filter(|&index| index < 26)
    };
    let (row, column) = (index(row)? as u8, index(column)? as u8);
    Some(Spawn {
        cell: Cell { row, column },
        tile,
    })
}

fn letters(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|letter| !letter.is_whitespace())
}

fn read_spawns(text: &str) -> Result<Vec<Spawn>, Phrase> {
    listed::check_count(letters(text).count() / 2)?;
    let (mut letters, mut spawns) = (letters(text), Vec::new());
    while let Some(row) = letters.next() {
        let spawn = letters.next().and_then(|column| spawn_of(row, column));
        spawns.push(spawn.ok_or_else(|| phrase!("spawns-no-tile", number = spawns.len() + 1))?);
    }
    Ok(spawns)
}

/// Plays the moves, and gives a warning if the undone ones do not follow from them. Whatever can be
/// refused without playing is refused first, as that is quicker.
pub(super) fn replay(
    setup: Setup,
    moves: &str,
    undone: &str,
    spawns: &str,
) -> Result<(Game, Option<Phrase>), Phrase> {
    for (letter, number) in letters(moves).zip(1usize..) {
        if Direction::from_letter(letter).is_none() {
            let letter = printable(&letter.to_string());
            return Err(phrase!("moves-letter", number = number, letter = letter));
        }
        if number > MAX_MOVES {
            return Err(phrase!("moves-too-many"));
        }
    }
    let spawns = read_spawns(spawns)?;
    if spawns.len() > letters(moves).count() + letters(undone).count() {
        return Err(phrase!("spawns-without-moves"));
    }

    let mut game = Game::new(setup);
    play_all(&mut game, moves, &spawns)?;
    let mut whole = game.clone();
    if play_all(&mut whole, undone, &spawns).is_err() {
        return Ok((game, Some(phrase!("moves-undone-dropped"))));
    }
    whole.seek(game.move_count());
    Ok((whole, None))
}

fn play_all(game: &mut Game, moves: &str, spawns: &[Spawn]) -> Result<(), Phrase> {
    for letter in letters(moves) {
        let index = game.move_count();
        match (Direction::from_letter(letter), spawns.get(index)) {
            (Some(direction), Some(&spawn)) => listed::play(game, direction, spawn)?,
            (Some(direction), None) if game.play(direction).is_ok() => {}
            _ => return Err(listed::blocked(index + 1, letter)),
        }
    }
    Ok(())
}
