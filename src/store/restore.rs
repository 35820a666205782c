//! Reads what the last run left. Nothing that is found here can stop the start.

use std::path::Path;

use super::folder::{BESTS, CURRENT, Current, Folder, PRACTICE, SETTINGS};
use super::game_files::GameFiles;
use super::index::Index;
use super::{Bests, PracticeProgress, Saved, Settings, document};
use crate::formats::{Record, path_text};
use crate::locale::{Phrase, phrase};

pub(crate) struct Restored {
    pub current: Option<Saved>,
    pub settings: Settings,
    pub bests: Bests,
    pub progress: PracticeProgress,
    pub notices: Vec<Phrase>,
}

pub(super) fn restore(files: &mut GameFiles) -> Restored {
    let mut notices = Vec::new();
    let current = current(files).unwrap_or_else(|cause| {
        notices.push(phrase!("store-game-not-restored", cause = cause));
        None
    });
    let settings = document::restore(&files.folder, SETTINGS).unwrap_or_else(|cause| {
        notices.push(phrase!("store-settings-not-restored", cause = cause));
        None
    });
    let bests = document::restore(&files.folder, BESTS).unwrap_or_else(|cause| {
        notices.push(phrase!("store-bests-not-restored", cause = cause));
        None
    });
    let progress = document::restore(&files.folder, PRACTICE).unwrap_or_else(|cause| {
        notices.push(phrase!("store-progress-not-restored", cause = cause));
        None
    });
    let mut bests = bests.unwrap_or_else(|| bests_of_all_games(&files.folder, &mut notices));

    let settings = settings.unwrap_or_default();
    // The game is written before the best scores, and a kill can come in between.
    if let Some(saved) = &current {
        bests.note(&saved.summary());
    }
    Restored {
        current,
        settings,
        bests,
        progress: progress.unwrap_or_default(),
        notices,
    }
}

fn current(files: &mut GameFiles) -> Result<Option<Saved>, Phrase> {
    let Some(Current { game: id }) = document::restore(&files.folder, CURRENT)? else {
        return Ok(None);
    };
    let text = files.text(&id)?;
    let record = files.folder.replay(&id, &text)?;
    files.continue_from(&id, &text);
    Ok(Some(Saved { id, record }))
}

fn bests_of_all_games(folder: &Folder, notices: &mut Vec<Phrase>) -> Bests {
    let (games, notice) = Index::load(folder).refresh(folder);
    notices.extend(notice);
    let mut bests = Bests::default();
    games.iter().for_each(|game| bests.note(game));
    bests
}

/// Reads the current game, and changes nothing in the folder.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn read_current(path: &Path) -> Result<Record, Phrase> {
    let folder = Folder::new(super::Disk(path.to_owned()));
    let current =
        document::read(&folder, CURRENT).map_err(|fault| folder.in_file(CURRENT, fault))?;
    let Current { game } =
        current.ok_or_else(|| phrase!("store-no-current", folder = path_text(path)))?;
    folder.replay(&game, &folder.game_text(&game)?)
}
