//! Printing. `println!` panics when its pipe has closed, and these do not.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use crate::locale::{Phrase, phrase};
use crate::rules::Board;

/// Prints a result and a line end. A reader that has had enough, as `head` does, is no error.
pub(super) fn print(result: impl Display) -> Result<(), Phrase> {
    print_while_read(result).map(drop)
}

/// The same, and says whether the reader is still there.
pub(super) fn print_while_read(result: impl Display) -> Result<bool, Phrase> {
    let mut output = io::stdout().lock();
    match writeln!(output, "{result}").and_then(|()| output.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(unprintable(error)),
        written => Ok(written.is_ok()),
    }
}

/// Prints a result as one line of JSON.
pub(super) fn print_json(result: &impl Serialize) -> Result<(), Phrase> {
    print(serde_json::to_string(result).map_err(unprintable)?)
}

fn unprintable(error: impl Display) -> Phrase {
    phrase!("output-failed", cause = error.to_string())
}

pub(super) fn warn(warning: &Phrase) {
    writeln!(io::stderr(), "warning: {warning}").ok();
}

pub(super) fn error(refusal: &Phrase) {
    writeln!(io::stderr(), "error: {refusal}").ok();
}

pub(super) fn progress_bar(length: u64, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).unwrap_or(ProgressStyle::default_bar());
    ProgressBar::new(length).with_style(style)
}

/// A board in aligned columns, with no last line end. It reads back as a typed grid.
pub(super) fn board_text(board: &Board) -> String {
    let width = board
        .top_tile()
        .map_or(1, |tile| tile.value().to_string().len());
    let cell = |&value: &u64| match value {
        0 => format!("{:>width$}", "."),
        _ => format!("{value:>width$}"),
    };
    let row = |row: &Vec<u64>| row.iter().map(cell).collect::<Vec<_>>().join("  ");
    board
        .values()
        .iter()
        .map(row)
        .collect::<Vec<_>>()
        .join("\n")
}
