//! The few lines that Share copies, and the code in them. docs/files.md describes both.

mod letters;
mod message;
mod packing;
#[cfg(test)]
mod tests;

use super::Record;
use crate::locale::{Phrase, phrase};

pub(crate) use message::share_text;

/// Every code starts with this.
const MARK: &str = "tw48";
/// A text that is full of marks is not searched to its end.
const MOST_MARKS: usize = 16;

fn code(record: &Record) -> String {
    MARK.to_owned() + &letters::encode(&packing::pack(record))
}

/// The game whose code is somewhere in a text. `None` if the text has no code, sound or damaged.
pub(super) fn read(text: &str) -> Option<Result<Record, Phrase>> {
    let marks: Vec<usize> = text
        .match_indices('t')
        .filter_map(|(at, _)| end_of_mark(text, at))
        .take(MOST_MARKS)
        .collect();
    let decode = |&at: &usize| {
        letters::decode(&text[at..]).or_else(|| letters::decode(&without_speakers(&text[at..])))
    };
    let mut codes: Vec<Vec<u8>> = marks.iter().filter_map(decode).collect();
    // A reply may quote the same game.
    codes.dedup();
    match &codes[..] {
        [] => {
            let starts_code = |&at: &usize| {
                text[..at].ends_with(MARK)
                    && text[at..].starts_with(|next: char| next.is_ascii_alphanumeric())
            };
            marks
                .iter()
                .any(starts_code)
                .then(|| Err(phrase!("share-damaged")))
        }
        [code] => Some(packing::unpack(code)),
        _ => Some(Err(phrase!("share-two"))),
    }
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

/// Some chats put a name or a time before every line, as in `[12:30] Ann: `, `<ann> ` or `&gt; `.
fn without_speakers(text: &str) -> String {
    let spoken = |(number, line): (usize, &str)| {
        let after = |end: &str| line.rfind(end).map(|at| at + end.len());
        let start = [": ", "> ", "] ", "&gt;"]
            .into_iter()
            .filter_map(after)
            .max();
        line[start.filter(|_| number > 0).unwrap_or(0)..].to_owned()
    };
    text.split_inclusive('\n').enumerate().map(spoken).collect()
}
