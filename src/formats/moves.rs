//! The `moves` of a game file. They can be millions, so they bypass the TOML parser.

use std::ops::Range;

use super::text::printable;
use crate::locale::{Phrase, phrase};
use crate::rules::{Direction, Game, MAX_MOVES, Setup};

/// Where the text between the quotes of `moves = "…"` lies.
pub(super) fn locate(toml: &str) -> Option<Range<usize>> {
    let (mut at, mut line_start, mut depth) = (0, 0, 0);
    // A key is short, so only a line's first two strings need a look at it.
    let mut strings_in_line = 0;
    while let Some(&byte) = toml.as_bytes().get(at) {
        at += 1;
        match byte {
            b'\n' => (line_start, strings_in_line) = (at, 0),
            b'#' => at += toml[at..].find('\n')?,
            b'{' => depth += 1,
            b'}' => depth -= 1,
            b'"' | b'\'' => {
                let (content, end) = string_at(toml.as_bytes(), at - 1);
                if depth == 0 && strings_in_line < 2 && is_moves_key(&toml[line_start..at - 1]) {
                    return Some(content);
                }
                strings_in_line += 1;
                at = end;
            }
            _ => {}
        }
    }
    None
}

fn is_moves_key(before_value: &str) -> bool {
    let key = before_value.trim_end().strip_suffix('=');
    key.is_some_and(|key| matches!(key.trim(), "moves" | "\"moves\"" | "'moves'"))
}

/// The content of the TOML string that opens at `start`, and where the string ends.
fn string_at(toml: &[u8], start: usize) -> (Range<usize>, usize) {
    let quote = toml[start];
    let is_long = toml[start..].starts_with(&[quote; 3]);
    let fence = &toml[start..start + if is_long { 3 } else { 1 }];
    let opened = start + fence.len();
    let mut at = opened;
    while let Some(&byte) = toml.get(at) {
        if byte == quote && toml[at..].starts_with(fence) {
            return (opened..at, at + fence.len());
        }
        if byte == b'\n' && !is_long {
            return (opened..at, at);
        }
        at += if byte == b'\\' && quote == b'"' { 2 } else { 1 };
    }
    (opened..toml.len(), toml.len())
}

/// How many of the bytes are letters or white space, which the limit on parsed text leaves out.
pub(super) fn plain_bytes(moves: &str) -> usize {
    let is_plain = |byte: &u8| byte.is_ascii_alphabetic() || byte.is_ascii_whitespace();
    moves.bytes().filter(is_plain).count()
}

/// Plays the moves. Whatever can be refused without playing is refused first, as that is quicker.
pub(super) fn replay(setup: Setup, moves: &str) -> Result<Game, Phrase> {
    let letters = || {
        moves
            .chars()
            .filter(|letter| !letter.is_whitespace())
            .zip(1usize..)
    };
    for (letter, number) in letters() {
        if Direction::from_letter(letter).is_none() {
            let letter = printable(&letter.to_string());
            return Err(phrase!("moves-letter", number = number, letter = letter));
        }
        if number > MAX_MOVES {
            return Err(phrase!("moves-too-many"));
        }
    }

    let mut game = Game::new(setup);
    for (letter, number) in letters() {
        if Direction::from_letter(letter).is_none_or(|way| game.play(way).is_err()) {
            let letter = letter.to_string();
            return Err(phrase!("moves-blocked", number = number, letter = letter));
        }
    }
    Ok(game)
}

/// The same game with moves to redo, if they do follow from its board.
pub(super) fn with_undone(game: &Game, undone: &str) -> Option<Game> {
    let mut whole = game.clone();
    for letter in undone.chars().filter(|letter| !letter.is_whitespace()) {
        whole.play(Direction::from_letter(letter)?).ok()?;
    }
    whole.seek(game.move_count());
    Some(whole)
}
