//! `index.json`, which spares History from replaying every game. The game files are the truth:
//! a line counts only while its file is unchanged, and the index can be deleted at any time.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::folder::Folder;
use super::{Entry, GameId, Stamp, Summary};
use crate::formats;
use crate::locale::{Phrase, phrase};

pub(super) const INDEX: Entry = Entry::Document("index.json");

#[derive(PartialEq, Serialize, Deserialize)]
struct Line {
    #[serde(flatten)]
    stamp: Stamp,
    /// `None` for a file that cannot be read, of which the player has been told.
    summary: Option<Summary>,
}

/// `None` until the first listing.
#[derive(Default)]
pub(super) struct Index(Option<HashMap<GameId, Line>>);

impl Index {
    /// Every game in the folder. `notify` hears of those that have newly become unreadable.
    pub fn list(
        &mut self,
        folder: &Folder,
        notify: impl FnOnce(Phrase),
    ) -> Result<Vec<Summary>, Phrase> {
        let files = folder.games().map_err(|error| {
            folder.in_file(Entry::Document("games"), formats::unreadable(error))
        })?;
        let is_first = self.0.is_none();
        let mut known = self.0.take().unwrap_or_else(|| {
            let bytes = folder.read(INDEX).ok().flatten().unwrap_or_default();
            serde_json::from_slice(&bytes).unwrap_or_default()
        });
        let (lines, mut faults, mut has_changed) = (self.0.insert(HashMap::new()), vec![], false);
        for (id, stamp) in files {
            let is_same =
                |old: &Line| (old.stamp.bytes, old.stamp.version) == (stamp.bytes, stamp.version);
            let line = match known.remove(&id).filter(is_same) {
                Some(old) if old.stamp.is_settled && old.summary.is_some() => old,
                old => {
                    let game = folder.game(&id).unwrap_or_else(|fault| {
                        let cause = || folder.in_file(Entry::Game(&id), fault.into());
                        faults.extend(old.is_none().then(cause));
                        None
                    });
                    let summary = game.map(|game| game.summary());
                    let line = Line { stamp, summary };
                    has_changed |= old.as_ref() != Some(&line);
                    line
                }
            };
            lines.insert(id, line);
        }

        // It serves the next start. Written at every listing, it would wake other running copies.
        if ((is_first && (has_changed || !known.is_empty())) || !faults.is_empty())
            && let Ok(json) = serde_json::to_string(lines)
        {
            // Without an index the next start is slower, and no worse.
            folder.write(INDEX, &json).ok();
        }
        if let Some(first) = faults.first() {
            let (count, cause) = (faults.len(), first.clone());
            notify(phrase!(
                "store-games-unreadable",
                count = count,
                cause = cause
            ));
        }
        let summaries = lines.values().filter_map(|line| line.summary.clone());
        Ok(summaries.collect())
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
