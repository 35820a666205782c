//! `index.json`, which spares History from replaying every game. The game files are the truth:
//! an entry counts only while its file is unchanged, and the index can be deleted at any time.

use std::collections::HashMap;
use std::fs::{self, DirEntry};
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

use super::folder::{Folder, is_absence, is_older, write_atomically};
use super::{GameId, Summary};
use crate::formats::in_file;
use crate::locale::{Phrase, phrase};

/// File times can be this coarse, so a younger file may change again without a sign.
const SETTLING_TIME: Duration = Duration::from_secs(2);

#[derive(PartialEq, Serialize, Deserialize)]
struct Entry {
    bytes: u64,
    modified: Option<SystemTime>,
    is_settled: bool,
    /// `None` for a file that cannot be read, of which the player has been told.
    summary: Option<Summary>,
}

pub(super) struct Index(HashMap<GameId, Entry>);

impl Index {
    pub fn load(folder: &Folder) -> Self {
        let bytes = fs::read(folder.index()).unwrap_or_default();
        Self(serde_json::from_slice(&bytes).unwrap_or_default())
    }

    /// Every game in the folder, under its file's name, and a notice if some are newly unreadable.
    pub fn refresh(&mut self, folder: &Folder) -> (Vec<Summary>, Option<Phrase>) {
        let files = match fs::read_dir(folder.games()) {
            Ok(files) => files,
            Err(error) if is_absence(&error) => return (Vec::new(), None),
            Err(error) => {
                let cause = phrase!("file-unreadable", cause = error.to_string());
                return (Vec::new(), Some(in_file(&folder.games(), cause)));
            }
        };

        let mut known = std::mem::take(&mut self.0);
        let mut faults = Vec::new();
        let mut has_changed = false;
        for file in files.flatten() {
            let Some((id, mut entry)) = look_at(&file) else {
                continue;
            };
            let same = |old: &Entry| (old.bytes, old.modified) == (entry.bytes, entry.modified);
            match known.remove(&id).filter(same) {
                Some(old) if old.is_settled && old.summary.is_some() => entry = old,
                old => {
                    match folder
                        .game_text(&id)
                        .and_then(|text| folder.replay(&id, &text))
                    {
                        Ok(record) => entry.summary = Some(Summary::new(id.clone(), &record)),
                        Err(fault) if old.is_none() && file.path().exists() => faults.push(fault),
                        Err(_) => {}
                    }
                    has_changed |= old.as_ref() != Some(&entry);
                }
            }
            self.0.insert(id, entry);
        }

        if (has_changed || !known.is_empty())
            && let Ok(json) = serde_json::to_vec(&self.0)
        {
            // Without an index the next listing is slower, and no worse.
            write_atomically(&folder.index(), &json).ok();
        }
        let games = self.0.values().filter_map(|entry| entry.summary.clone());
        let count = faults.len();
        let notice = |first| phrase!("store-games-unreadable", count = count, cause = first);
        (games.collect(), faults.into_iter().next().map(notice))
    }
}

/// A game file's entry, as yet without a summary.
fn look_at(file: &DirEntry) -> Option<(GameId, Entry)> {
    let id = GameId::of_file(file.file_name().to_str()?)?;
    let metadata = fs::metadata(file.path())
        .ok()
        .filter(fs::Metadata::is_file)?;
    let entry = Entry {
        bytes: metadata.len(),
        modified: metadata.modified().ok(),
        is_settled: is_older(&metadata, SETTLING_TIME),
        summary: None,
    };
    Some((id, entry))
}

/// Stores a board as its width and its tiles' ranks.
pub(super) mod board_as_ranks {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::rules::{Board, Size, Tile};

    pub fn serialize<S: Serializer>(board: &Board, output: S) -> Result<S::Ok, S::Error> {
        (board.size().columns(), board.ranks()).serialize(output)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Board, D::Error> {
        let (columns, ranks): (usize, Vec<u8>) = Deserialize::deserialize(input)?;
        let size = Size::new(ranks.len() / columns.max(1), columns);
        let mut board = Board::empty(size.ok_or_else(|| Error::custom("not a board"))?);
        for (cell, rank) in board.size().cells().zip(ranks) {
            board.set(cell, Tile::from_rank(rank));
        }
        Ok(board)
    }
}
