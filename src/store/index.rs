//! `index.json`, which spares History from replaying every game. The game files are the truth:
//! an entry counts only while its file is unchanged, and the index can be deleted at any time.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::folder::{Folder, INDEX};
use super::{GameId, Summary};
use crate::locale::{Phrase, phrase};

#[derive(PartialEq, Serialize, Deserialize)]
struct Entry {
    bytes: u64,
    stamp: u64,
    is_settled: bool,
    /// `None` for a file that cannot be read, of which the player has been told.
    summary: Option<Summary>,
}

pub(super) struct Index(HashMap<GameId, Entry>);

impl Index {
    pub fn load(folder: &Folder) -> Self {
        let bytes = folder
            .read_bytes(INDEX)
            .unwrap_or_default()
            .unwrap_or_default();
        Self(serde_json::from_slice(&bytes).unwrap_or_default())
    }

    /// Every game in the folder, under its file's name, and a notice if some are newly unreadable.
    pub fn refresh(&mut self, folder: &Folder) -> (Vec<Summary>, Option<Phrase>) {
        let files = match folder.list_games() {
            Ok(files) => files,
            Err(cause) => return (Vec::new(), Some(cause)),
        };

        let mut known = std::mem::take(&mut self.0);
        let mut faults = Vec::new();
        let mut has_changed = false;
        for (id, file) in files {
            let mut entry = Entry {
                bytes: file.bytes,
                stamp: file.stamp,
                is_settled: file.is_settled,
                summary: None,
            };
            let same = |old: &Entry| (old.bytes, old.stamp) == (entry.bytes, entry.stamp);
            match known.remove(&id).filter(same) {
                Some(old) if old.is_settled && old.summary.is_some() => entry = old,
                old => {
                    match folder
                        .game_text(&id)
                        .and_then(|text| folder.replay(&id, &text))
                    {
                        Ok(record) => entry.summary = Some(Summary::new(id.clone(), &record)),
                        Err(fault) if old.is_none() && !folder.is_missing(&file.file) => {
                            faults.push(fault)
                        }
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
            folder.write(INDEX, &json).ok();
        }
        let games = self.0.values().filter_map(|entry| entry.summary.clone());
        let count = faults.len();
        let notice = |first| phrase!("store-games-unreadable", count = count, cause = first);
        (games.collect(), faults.into_iter().next().map(notice))
    }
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
