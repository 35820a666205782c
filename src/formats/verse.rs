//! The replays of 2048verse, and the older ones that 2048league has too.

use encoding_rs::{UTF_8, WINDOWS_1252};

use super::text::{self, MAX_PARSED_BYTES, printable};
use super::{Record, listed};
use crate::locale::{Phrase, phrase};
use crate::rules::Direction::{self, Down, Left, Right, Up};
use crate::rules::{Cell, Size, Spawn, Tile};

/// The old alphabet, after ASCII 32 to 126.
const OLD_LETTERS: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá";

type Entry = Result<(Direction, Spawn), Phrase>;

/// `None` if the bytes start with neither header.
pub(super) fn read(bytes: &[u8]) -> Option<Result<Record, Phrase>> {
    // Most files are no replay, and need not be decoded in full to show it.
    let start = text::decode(&bytes[..bytes.len().min(MAX_PARSED_BYTES)], UTF_8).ok()?;
    let start = start.trim_start();
    if !start.starts_with("```") {
        current_header(start).or_else(|| old_header(start))?;
    }
    // The site saves a replay in Windows-1252, but one that was pasted is in Unicode.
    let is_saved = str::from_utf8(bytes).is_err() && !bytes.contains(&0);
    let refused = |cause| phrase!("verse-refused", cause = cause);
    // A move takes at most three letters and a line end. Decoding more could take over 100 MB.
    if is_saved && let Err(too_many) = listed::check_count(bytes.len() / 4) {
        return Some(Err(refused(too_many)));
    }
    let encoding = if is_saved { WINDOWS_1252 } else { UTF_8 };
    let text = text::unpasted(text::decode(bytes, encoding).ok()?);
    let text = text.trim_start();
    let read = match current_header(text) {
        Some((sides, body)) => read_current(sides, body),
        None => {
            let (sides, body) = old_header(text)?;
            // A space is a record, but those at the end may be an editor's.
            read_old(sides, body)
                .or_else(|refusal| read_old(sides, body.trim_end()).map_err(|_| refusal))
        }
    };
    Some(read.map_err(refused))
}

/// `4x4-1_`
fn current_header(text: &str) -> Option<([usize; 2], &str)> {
    let (header, body) = text.split_at(text.bytes().take(32).position(|byte| byte == b'_')?);
    let (size, mode) = header.split_once('-')?;
    let (rows, columns) = size.split_once('x')?;
    let is_mode = mode.bytes().all(|byte| byte.is_ascii_alphanumeric());
    is_mode.then_some(([rows.parse().ok()?, columns.parse().ok()?], &body[1..]))
}

/// `replay_` or `replay:`, and perhaps `3x3`.
fn old_header(text: &str) -> Option<([usize; 2], &str)> {
    let body = text.strip_prefix("replay")?.strip_prefix(['_', ':'])?;
    Some(match *body.as_bytes() {
        [rows @ b'2'..=b'4', b'x', columns @ b'2'..=b'4', ..] => (
            [rows, columns].map(|digit| usize::from(digit - b'0')),
            &body[3..],
        ),
        _ => ([4, 4], body),
    })
}

fn read_current(sides: [usize; 2], body: &str) -> Result<Record, Phrase> {
    let mut letters = body.chars().filter(|letter| !letter.is_whitespace());
    let count = count_letters(letters.clone(), current_digit)?;
    if count % 3 != 0 {
        return Err(phrase!("file-cut-off"));
    }
    let entries = (0..count / 3).map(|index| {
        let digits = letters.by_ref().take(3).filter_map(current_digit);
        let bits = digits.fold(0, |bits, digit| bits << 7 | digit);
        let tile = [Tile::TWO, Tile::FOUR].get(bits >> 2 & 3).copied();
        let tile = tile.ok_or_else(|| phrase!("spawns-no-tile", number = index.max(2) - 1))?;
        Ok((
            [Up, Down, Left, Right][bits & 3],
            spawn(bits >> 7 & 7, bits >> 4 & 7, tile),
        ))
    });
    build(sides, count / 3, entries)
}

fn read_old(sides: [usize; 2], body: &str) -> Result<Record, Phrase> {
    // A space is a record, so only line ends are skipped.
    let letters = body.chars().filter(|&letter| letter != '\n');
    // First, because looking a letter up is slow.
    listed::check_count(letters.clone().count().saturating_sub(2))?;
    let count = count_letters(letters.clone(), old_digit)?;
    let entries = letters.filter_map(old_digit).map(|bits| {
        let tile = if bits & 16 == 0 {
            Tile::TWO
        } else {
            Tile::FOUR
        };
        Ok((
            [Up, Right, Down, Left][bits >> 5],
            spawn(bits & 3, bits >> 2 & 3, tile),
        ))
    });
    build(sides, count, entries)
}

fn current_digit(letter: char) -> Option<usize> {
    let from = |first: char, digit: usize| letter as usize - first as usize + digit;
    Some(match letter {
        '0'..='9' => from('0', 0),
        'a'..='z' => from('a', 10),
        'A'..='Z' => from('A', 36),
        'À'..='ÿ' => from('À', 62),
        '¤' => 126,
        '¾' => 127,
        _ => return None,
    })
}

fn old_digit(letter: char) -> Option<usize> {
    match letter {
        ' '..='~' => Some(letter as usize - 32),
        _ => Some(95 + OLD_LETTERS.chars().position(|listed| listed == letter)?),
    }
}

/// Refuses the first letter that is not in the alphabet.
fn count_letters(
    mut letters: impl Iterator<Item = char>,
    digit: fn(char) -> Option<usize>,
) -> Result<usize, Phrase> {
    letters.try_fold(0, |count, letter| match digit(letter) {
        Some(_) => Ok(count + 1),
        None => Err(phrase!(
            "verse-letter",
            number = count + 1,
            letter = printable(&letter.to_string())
        )),
    })
}

fn spawn(row: usize, column: usize, tile: Tile) -> Spawn {
    let (row, column) = (row as u8, column as u8);
    Spawn {
        cell: Cell { row, column },
        tile,
    }
}

/// The first two entries are the opening tiles, and their moves mean nothing.
fn build(
    [rows, columns]: [usize; 2],
    count: usize,
    mut entries: impl Iterator<Item = Entry>,
) -> Result<Record, Phrase> {
    let size = Size::new(rows, columns)
        .ok_or_else(|| phrase!("board-size", rows = rows, columns = columns))?;
    listed::check_count(count.saturating_sub(2))?;
    let mut opening_tile = || Ok::<_, Phrase>(entries.next().ok_or(phrase!("file-cut-off"))??.1);
    let opening = [opening_tile()?, opening_tile()?];
    listed::record(size, &opening, entries)
}
