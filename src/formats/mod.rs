//! Games as text: the game file, and the games and positions from elsewhere that open.

mod game_file;
mod gnome;
mod grid;
mod json;
mod link;
mod listed;
pub(crate) mod names;
mod open_fun;
pub(crate) mod options;
mod position;
mod position_code;
mod record;
mod share;
mod text;
mod times;
mod verse;

#[cfg(any(test, fuzzing))]
pub(crate) mod fuzz;
#[cfg(test)]
mod tests;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use self::text::no_game;
use crate::locale::{Phrase, phrase};

pub(crate) use game_file::{read_save, to_text};
pub(crate) use position::LARGEST_TILE_RANK;
pub(crate) use record::{Details, Help, Origin, Record};
pub(crate) use share::{Sender, share_text};
pub(crate) use text::{complaint, decode_pasted, decode_text, read_bytes, unreadable};
pub(crate) use times::{Times, seconds};

/// A game that was read, and what was odd about its file.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Opened {
    pub record: Record,
    pub warnings: Vec<Phrase>,
    /// It came as a shared code, to be looked at and not played on.
    pub is_shared: bool,
}

impl From<Record> for Opened {
    fn from(record: Record) -> Self {
        Self::with_warnings(record, Vec::new())
    }
}

impl Opened {
    fn with_warnings(record: Record, warnings: Vec<Phrase>) -> Self {
        Self {
            record,
            warnings,
            is_shared: false,
        }
    }
}

/// Reads any kind of game or position, telling the kind from the content.
#[cfg_attr(target_family = "wasm", allow(dead_code))]
pub(crate) fn read(input: impl Read) -> Result<Opened, Phrase> {
    read_whole(read_bytes(input).map_err(text::unreadable)?)
}

/// The same, for bytes that have been read.
pub(crate) fn read_whole(bytes: Vec<u8>) -> Result<Opened, Phrase> {
    if is_backup(&bytes) {
        return Err(phrase!("backup-is-no-game"));
    }
    text::check_file_size(&bytes)?;
    match verse::read(&bytes) {
        Some(Ok(replay)) => Ok(replay.into()),
        // `replay:` can also be the title of a typed grid or of a shared game.
        Some(Err(refusal)) => read_text(bytes).map_err(|_| refusal),
        None => read_text(bytes),
    }
}

fn read_text(bytes: Vec<u8>) -> Result<Opened, Phrase> {
    let text = decode_pasted(bytes).map_err(|_| no_game(phrase!("other-not-text")))?;
    (read_shared(&text).or_else(|| open_fun::read(&text))).unwrap_or_else(|| {
        if is_game_file(&text) {
            game_file::read(&text)
        } else {
            read_position(&text)
        }
    })
}

/// Whether it is JSON with a backup's mark, in any encoding, spacing and order of keys.
pub(crate) fn is_backup(bytes: &[u8]) -> bool {
    const AFTER_QUOTE: &[u8] = br#"backup":"twenty48""#;
    let mut letters = bytes.iter().filter(|byte| byte.is_ascii_graphic());
    if letters.clone().take(256).any(|&letter| letter == b'{') {
        while letters.any(|&letter| letter == b'"') {
            if letters.clone().take(AFTER_QUOTE.len()).eq(AFTER_QUOTE) {
                return true;
            }
        }
    }
    false
}

/// The game that an address of the web page asks for, if it asks for one.
#[cfg(any(test, target_os = "android", target_family = "wasm"))]
pub(crate) fn read_address(address: &str) -> Option<Result<Opened, Phrase>> {
    match address.split_once('#') {
        Some((_, code)) if !code.is_empty() => {
            read_shared(code).or(Some(Err(phrase!("share-damaged"))))
        }
        _ => link::read(address).map(|read| read.map(Opened::from)),
    }
}

/// A game file may have a code in a comment.
fn read_shared(text: &str) -> Option<Result<Opened, Phrase>> {
    share::read(text).filter(|_| !(game_file::has_key_line(text) && game_file::read(text).is_ok()))
}

fn is_game_file(text: &str) -> bool {
    let is_short = text::check_size(text.len()).is_ok();
    let is_other_assignment = || {
        let list = grid::assigned_list(text);
        list.is_some_and(|(name, rest)| {
            !game_file::is_game_key(name) && !game_file::has_key_line(&rest)
        })
    };
    game_file::has_key_line(text)
        && !(is_short && (json::read(text).is_some() || is_other_assignment()))
}

fn read_position(text: &str) -> Result<Opened, Phrase> {
    text::check_size(text.len()).map_err(|_| no_game(phrase!("other-too-long")))?;
    if text.trim().is_empty() {
        return Err(phrase!("file-empty"));
    }
    if let Some(record) = json::read(text).or_else(|| gnome::read(text)) {
        return record.map(Opened::from);
    }
    // As a grid, JSON under a prompt or a comment would lose its score.
    if let Some((above, object)) = text.find("\n{\"").map(|start| text.split_at(start))
        && let Some(record) = json::read(object)
    {
        return match grid::read(above) {
            Ok(_) => Err(position::two_boards()),
            Err(_) => record.map(Opened::from),
        };
    }
    match position_code::read(text) {
        Some(Ok(record)) => Ok(record.into()),
        // A link to the site can also be a remark beside a typed grid.
        Some(Err(refusal)) => grid::read(text).map_err(|_| refusal),
        None => link::read(text).map_or_else(|| grid::read(text), |read| read.map(Opened::from)),
    }
}

/// Like [`read`], with the file's name in every refusal.
#[cfg_attr(target_family = "wasm", allow(dead_code))]
pub(crate) fn read_path(path: &Path) -> Result<Opened, Phrase> {
    File::open(path)
        .map_err(text::unreadable)
        .and_then(read)
        .map_err(|cause| in_file(path, cause))
}

/// Says which file a refusal is about.
pub(crate) fn in_file(path: &Path, cause: Phrase) -> Phrase {
    phrase!("file-named", file = path_text(path), cause = cause)
}

pub(crate) fn path_text(path: &Path) -> String {
    text::printable(&path.to_string_lossy())
}
