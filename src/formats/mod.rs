//! Games as text: the game file, and the other positions that open.

mod game_file;
mod gnome;
mod grid;
mod moves;
mod position;
mod record;
mod text;
mod web;

#[cfg(test)]
mod tests;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::locale::{Phrase, phrase};

pub(crate) use game_file::to_text;
pub(crate) use record::{Details, Origin, Record};
pub(crate) use text::{complaint, read_text};

/// A game that was read, and what was odd about its file.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Opened {
    pub record: Record,
    pub warnings: Vec<Phrase>,
}

/// Reads any kind of game or position, telling the kind from the content.
pub(crate) fn read(input: impl Read) -> Result<Opened, Phrase> {
    let text = text::unpasted(read_text(input)?);
    let web_state = web::find(&text);
    if web_state.is_none() && game_file::has_key_line(&text) {
        return game_file::read(&text);
    }

    text::check_size(text.len())?;
    if text.trim().is_empty() {
        return Err(phrase!("file-empty"));
    }
    let save = web_state.map(|json| web::read(&json));
    let Some(record) = save.or_else(|| gnome::read(&text)).transpose()? else {
        return grid::read(&text);
    };
    let warnings = Vec::new();
    Ok(Opened { record, warnings })
}

/// Like [`read`], with the file's name in every refusal.
pub(crate) fn read_path(path: &Path) -> Result<Opened, Phrase> {
    File::open(path)
        .map_err(text::unreadable)
        .and_then(read)
        .map_err(|cause| in_file(path, cause))
}

/// Reads the text of a game that [`to_text`] wrote, and refuses it if it was cut off.
pub(crate) fn read_save(text: &str) -> Result<Record, Phrase> {
    game_file::read_whole(text)
}

/// Says which file a refusal is about.
pub(crate) fn in_file(path: &Path, cause: Phrase) -> Phrase {
    phrase!("file-named", file = path_text(path), cause = cause)
}

pub(crate) fn path_text(path: &Path) -> String {
    text::printable(&path.to_string_lossy())
}
