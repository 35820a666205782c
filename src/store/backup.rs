//! All of a player's games, records and progress as one file, and merging one into a data folder.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::io;

use serde::{Deserialize, Serialize};

use super::folder::{BESTS, Folder, PRACTICE, ReadFault, game_file};
use super::game_files::fingerprint;
use super::{Bests, GameId, PracticeProgress, document};
use crate::formats;
use crate::locale::{Phrase, phrase};
use crate::rules::Game;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Backup {
    /// It tells a backup from other JSON.
    backup: Mark,
    format: u64,
    pub(super) bests: Bests,
    pub practice: PracticeProgress,
    /// The text of each game file.
    games: BTreeMap<GameId, String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Mark {
    #[serde(rename = "twenty48")]
    Ours,
}

impl Backup {
    /// It starts with the games that are in no file yet.
    pub(super) fn new(
        bests: Bests,
        practice: PracticeProgress,
        games: BTreeMap<GameId, String>,
    ) -> Self {
        Self {
            backup: Mark::Ours,
            format: document::FORMAT,
            bests,
            practice,
            games,
        }
    }

    pub(super) fn parse(text: &str) -> Result<Self, Phrase> {
        Ok(document::parse(text)?)
    }

    /// Adds what the folder has, and gives the text of the whole.
    pub(super) fn into_text(mut self, folder: &Folder) -> Result<String, Phrase> {
        for (id, text) in stored_games(folder)? {
            match self
                .games
                .get(&id)
                .map(|unwritten| compare(unwritten, &text))
            {
                None => _ = self.games.insert(id, text),
                Some(Kinship::Apart | Kinship::Shorter) => {
                    _ = self.games.insert(id.variant(&text), text)
                }
                Some(Kinship::Same | Kinship::Longer) => {}
            }
        }
        // Another running copy may know more.
        self.bests.merge(
            &document::read(folder, BESTS)
                .ok()
                .flatten()
                .unwrap_or_default(),
        );
        self.practice.merge(
            &document::read(folder, PRACTICE)
                .ok()
                .flatten()
                .unwrap_or_default(),
        );
        serde_json::to_string_pretty(&self)
            .map_err(|error| phrase!("file-unwritable", cause = error.to_string()))
    }

    /// Writes the games that the folder lacks, and says how it went. No move on either side is lost.
    pub(super) fn restore_games(&self, folder: &Folder) -> Phrase {
        let stored = match stored_games(folder) {
            Ok(stored) => stored,
            Err(cause) => return phrase!("backup-not-restored", cause = cause),
        };
        let known: HashSet<u64> = stored.iter().map(|(_, text)| fingerprint(text)).collect();
        let mut families: HashMap<String, Vec<GameId>> = HashMap::new();
        for (id, _) in stored {
            families.entry(id.family().to_owned()).or_default().push(id);
        }

        let mut added = 0usize;
        for (id, text) in self
            .games
            .iter()
            .filter(|(_, text)| !known.contains(&fingerprint(text)))
        {
            match add_game(
                folder,
                id,
                text,
                families.entry(id.family().to_owned()).or_default(),
            ) {
                Ok(is_new) => added += usize::from(is_new),
                Err(error) => {
                    return phrase!(
                        "backup-partly-restored",
                        added = added,
                        cause = error.to_string()
                    );
                }
            }
        }
        phrase!("backup-restored", added = added)
    }
}

/// A file that is not text is no game, and is left out.
fn stored_games(folder: &Folder) -> Result<Vec<(GameId, String)>, Phrase> {
    let mut games = Vec::new();
    for (id, _) in folder.list_games()? {
        match folder.read(game_file(&id)) {
            Ok(text) => games.extend(text.map(|text| (id, text))),
            Err(ReadFault::NotText(_)) => {}
            Err(refused) => return Err(folder.in_file(game_file(&id), refused)),
        }
    }
    Ok(games)
}

/// `family` is the stored games that began as this one. Says whether it wrote anything.
fn add_game(
    folder: &Folder,
    id: &GameId,
    text: &str,
    family: &mut Vec<GameId>,
) -> io::Result<bool> {
    let _lock = folder.lock()?;
    let kinship = |file: &GameId| {
        folder
            .game_text(file)
            .map_or(Kinship::Apart, |stored| compare(text, &stored))
    };
    let kinships = Vec::from_iter(family.iter().map(kinship));
    if kinships
        .iter()
        .any(|kinship| matches!(kinship, Kinship::Same | Kinship::Shorter))
    {
        return Ok(false);
    }
    let file = match kinships
        .iter()
        .position(|kinship| matches!(kinship, Kinship::Longer))
    {
        Some(index) => family[index].clone(),
        None => {
            family.push(if folder.is_missing(game_file(id)) {
                id.clone()
            } else {
                id.variant(text)
            });
            family[family.len() - 1].clone()
        }
    };
    folder
        .write(game_file(&file), text.as_bytes())
        .map(|()| true)
}

/// How one game's moves stand to another's, undone moves included.
enum Kinship {
    Same,
    Shorter,
    Longer,
    Apart,
}

fn compare(one: &str, other: &str) -> Kinship {
    let (Ok(one), Ok(other)) = (formats::read_save(one), formats::read_save(other)) else {
        return Kinship::Apart;
    };
    let (one, other) = (one.game, other.game);
    let up_to = |game: &Game, count| {
        let mut game = game.clone();
        game.seek(count);
        game.branch()
    };
    let shared = one.recorded_count().min(other.recorded_count());
    match one.recorded_count().cmp(&other.recorded_count()) {
        _ if up_to(&one, shared) != up_to(&other, shared) => Kinship::Apart,
        std::cmp::Ordering::Less => Kinship::Shorter,
        std::cmp::Ordering::Equal => Kinship::Same,
        std::cmp::Ordering::Greater => Kinship::Longer,
    }
}
