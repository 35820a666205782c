//! The few lines that Share copies, and the code in them. docs/files.md describes both.

mod letters;
mod message;
mod packing;
#[cfg(test)]
mod tests;

use super::names::{move_count, setup_name};
use super::{Opened, Record};
use crate::locale::{Phrase, grouped, phrase};

pub(crate) use message::{Sender, share_text};

/// Every code starts with this.
const MARK: &str = "tw48";
/// A text that is full of marks is not searched to its end.
const MOST_MARKS: usize = 16;
/// What ends the name or time that a chat puts before each line, as in `[12:30] Ann: `, `<ann> ` or
/// `Ann：`. The second set is tried last, since its marks also occur in words after a code.
const SPEAKER_ENDS: [&[&str]; 2] = [
    &[": ", "> ", "] ", "&gt;"],
    &[
        ":", ">", "]", ")", "|", "\t", "：", "＞", "］", "）", "｜", "】", "》",
    ],
];

fn code(record: &Record) -> String {
    MARK.to_owned() + &letters::encode(&packing::pack(record))
}

/// The game whose code is somewhere in a text. `None` if the text has no code, sound or damaged.
pub(super) fn read(text: &str) -> Option<Result<Opened, Phrase>> {
    let marks: Vec<usize> = text
        .match_indices('t')
        .filter_map(|(at, _)| end_of_mark(text, at))
        .take(MOST_MARKS)
        .collect();
    let mut codes: Vec<Vec<u8>> = marks.iter().filter_map(|&at| decode(&text[at..])).collect();
    // A reply may quote the same game.
    codes.dedup();
    let mut starts = marks.iter().filter_map(|&at| {
        let letters = text[at..]
            .split(|c: char| !c.is_ascii_alphanumeric())
            .next()?;
        (text[..at].ends_with(MARK) && !letters.is_empty()).then(|| [MARK, letters].concat())
    });
    match &codes[..] {
        [] => starts.next().map(|_| Err(phrase!("share-damaged"))),
        [bytes] => {
            // A shortened copy of the same code, as in a link's preview, hides no other game.
            let whole = MARK.to_owned() + &letters::encode(bytes);
            let has_other = starts.any(|start| !whole.contains(&start));
            Some(packing::unpack(bytes).map(|record| Opened {
                warnings: Vec::from_iter(has_other.then(|| other_code_damaged(&record))),
                record,
                is_shared: true,
            }))
        }
        _ => Some(Err(phrase!("share-two"))),
    }
}

fn decode(text: &str) -> Option<Vec<u8>> {
    let without = |ends: &&[&str]| letters::decode(&without_speakers(text, ends));
    letters::decode(text).or_else(|| SPEAKER_ENDS.iter().find_map(without))
}

fn other_code_damaged(Record { game, .. }: &Record) -> Phrase {
    phrase!(
        "share-one-damaged",
        kind = setup_name(game.setup().size(), game.setup().fours),
        score = grouped(game.score()),
        moves = move_count(game.move_count()),
    )
}

/// Where the mark that starts at `start` ends. A line may have been broken inside it.
fn end_of_mark(text: &str, start: usize) -> Option<usize> {
    let mut found = letters::within(&text[start..]);
    let mut end = start;
    for wanted in MARK.bytes() {
        end = start + found.next().filter(|&(_, letter)| letter == wanted)?.0 + 1;
    }
    Some(end)
}

/// The text with each line but the first cut after the last of `ends` that it has.
fn without_speakers(text: &str, ends: &[&str]) -> String {
    let mut lines = text.split_inclusive('\n');
    let first = lines.next();
    let spoken = lines.map(|line| {
        let after = |end: &&str| line.rfind(end).map(|at| at + end.len());
        &line[ends.iter().filter_map(after).max().unwrap_or(0)..]
    });
    first.into_iter().chain(spoken).collect()
}
