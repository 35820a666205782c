//! All that a player has as one file, and merging such a file into a data folder.

use std::collections::{BTreeMap, HashMap};
use std::io;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::folder::{Fault, Folder};
use super::reader::{Reader, Unwritten};
use super::versions::{self, Stored};
use super::writer::cause_of;
use super::{
    Bests, Entry, GameId, Library, PracticeProgress, Saved, Settings, Summary, current, document,
};
use crate::formats::{self, Origin};
use crate::locale::{Phrase, phrase};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Backup {
    /// It tells a backup from other JSON.
    backup: Mark,
    format: u64,
    pub(super) bests: Bests,
    pub(super) practice: PracticeProgress,
    /// Settings that this version cannot read must not cost the games.
    #[serde(default)]
    settings: Value,
    #[serde(default)]
    in_progress: Vec<GameId>,
    /// The text of each game file.
    games: BTreeMap<GameId, String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Mark {
    #[serde(rename = "twenty48")]
    Ours,
}

impl Backup {
    pub(super) fn without_games(library: &Library) -> Self {
        let settings = library
            .settings()
            .clone()
            .on_device_of(&Settings::default());
        Self {
            backup: Mark::Ours,
            format: document::FORMAT,
            bests: library.bests().clone(),
            practice: library.progress().clone(),
            settings: serde_json::to_value(settings).unwrap_or_default(),
            in_progress: library.in_progress().map(|game| game.id.clone()).collect(),
            games: BTreeMap::new(),
        }
    }

    pub(super) fn parse(text: &str) -> Result<Self, Phrase> {
        let is_cut_off = || serde_json::from_str::<IgnoredAny>(text).is_err_and(|it| it.is_eof());
        document::parse(text).map_err(|fault| match fault {
            Fault::Damaged(_) if is_cut_off() => phrase!("backup-cut-off"),
            Fault::Damaged(_) => phrase!("backup-damaged"),
            other => other.into(),
        })
    }

    pub(super) fn settings(&self) -> Option<Settings> {
        Settings::deserialize(&self.settings).ok()
    }

    /// Adds the games, and gives the text of the whole.
    pub(super) fn into_text(
        mut self,
        folder: &Folder,
        unwritten: &Unwritten,
    ) -> Result<String, Phrase> {
        for (id, _) in folder.games().map_err(formats::unreadable)? {
            match folder.text(Entry::Game(&id)) {
                Ok(text) => self.games.extend(text.map(|text| (id, text))),
                // A file that is not text is no game.
                Err(Fault::Damaged(_)) => {}
                Err(fault) => return Err(folder.in_file(Entry::Game(&id), fault.into())),
            }
        }
        for Saved { id, record } in &unwritten.games {
            let has_other_moves = self.games.get(id).is_some_and(|text| {
                !formats::read_save(text).is_ok_and(|old| record.game.starts_with(&old.game))
            });
            let id = if has_other_moves {
                id.variant()
            } else {
                id.clone()
            };
            self.games.insert(id, formats::to_text(record));
        }
        serde_json::to_string_pretty(&self)
            .map_err(|error| phrase!("file-unwritable", cause = error.to_string()))
    }

    /// Writes the games and the moves that the folder lacks, and says how it went.
    pub(super) fn restore_games(&self, reader: &mut Reader, unwritten: &Unwritten) -> Phrase {
        let listed = match reader.list(unwritten) {
            Ok(listed) => listed,
            Err(cause) => return phrase!("backup-not-restored", cause = cause),
        };
        let mut families: HashMap<&str, Vec<GameId>> = HashMap::new();
        for game in &listed {
            families
                .entry(game.id.family())
                .or_default()
                .push(game.id.clone());
        }
        let (mut added, mut updated) = (0usize, 0usize);
        for (id, text) in &self.games {
            let family = families.get(id.family()).cloned().unwrap_or_default();
            match restore_game(&reader.folder, id, text, family, &listed) {
                Ok(Some(true)) => added += 1,
                Ok(Some(false)) => updated += 1,
                Ok(None) => {}
                Err(error) => {
                    return phrase!(
                        "backup-partly-restored",
                        added = added,
                        cause = cause_of(&error)
                    );
                }
            }
        }
        match (added, updated) {
            (_, 0) => phrase!("backup-restored", added = added),
            (0, _) => phrase!("backup-updated", updated = updated),
            _ => phrase!("backup-added-and-updated", added = added, updated = updated),
        }
    }

    /// Has the menu offer them, after any that it offers already.
    pub(super) fn offer_games_in_progress(&self, Reader { folder, outbox, .. }: &Reader) {
        let _lock = folder.lock();
        let mut ids = current::read(folder).unwrap_or_default();
        ids.extend(
            self.in_progress
                .iter()
                .take(current::MOST_OPEN_GAMES)
                .cloned(),
        );
        ids.retain(|id| matches!(folder.game(id), Ok(Some(game)) if game.record.is_in_progress()));
        if !ids.is_empty() {
            // They are in History all the same.
            _ = current::write(folder, &ids, |notice| outbox.notify(notice));
        }
    }
}

/// Whether the game was new, or `None` if all of it was there.
fn restore_game(
    folder: &Folder,
    id: &GameId,
    text: &str,
    family: Vec<GameId>,
    listed: &[Summary],
) -> io::Result<Option<bool>> {
    let _lock = folder.lock();
    let has_text =
        |id: &GameId| matches!(folder.text(Entry::Game(id)), Ok(Some(old)) if old == text);
    if has_text(id) {
        return Ok(None);
    }
    let Ok(record) = formats::read_save(text) else {
        // A later version may be able to read it, so it is kept as it is.
        let is_free = folder.lacks(Entry::Game(id));
        if !is_free && versions::family_of(folder, id)?.iter().any(has_text) {
            return Ok(None);
        }
        let id = if is_free { id.clone() } else { id.variant() };
        return folder.write(Entry::Game(&id), text).map(|()| Some(true));
    };

    if Summary::new(id.clone(), &record).is_blank() {
        return Ok(None);
    }

    // The same game may be here under another name, as a copy that was opened from a file.
    let (game, is_copy) = (&record.game, record.details.origin == Origin::Imported);
    let others = (listed.iter())
        .filter(|other| other.may_have_setup(game.setup()) && other.id.family() != id.family())
        .filter_map(|other| folder.game(&other.id).ok()?);
    let mut outdated = Vec::new();
    for Saved { id, record: other } in others {
        let (has_ours, we_have_its) = (other.game.starts_with(game), game.starts_with(&other.game));
        let is_other_a_copy = other.details.origin == Origin::Imported;
        if has_ours && (is_copy || (we_have_its && !is_other_a_copy)) {
            return Ok(None);
        } else if we_have_its && is_other_a_copy && other.game.recorded_count() > 0 {
            outdated.push(id);
        }
    }
    let id = id.clone();
    let stored = versions::store(folder, &Saved { id, record }, None, || Ok(family))?;
    let (Stored::Added(heir) | Stored::Replaced(heir) | Stored::Known(heir)) = &stored;
    (outdated.iter()).try_for_each(|id| current::remove_game(folder, id, Some(&heir.id)))?;
    Ok(match stored {
        Stored::Added(_) => Some(outdated.is_empty()),
        Stored::Replaced(_) => Some(false),
        Stored::Known(_) => None,
    })
}
