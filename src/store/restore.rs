//! Reads what the last run left. Nothing that is found here can stop the start.

use super::folder::{Current, Folder};
use super::game_files::GameFiles;
use super::index::Index;
use super::{Bests, Saved, Settings, document};
use crate::locale::{Phrase, phrase};

pub(crate) struct Restored {
    pub current: Option<Saved>,
    pub settings: Settings,
    pub bests: Bests,
    pub notices: Vec<Phrase>,
}

pub(super) fn restore(files: &mut GameFiles) -> Restored {
    let mut notices = Vec::new();
    let current = current(files).unwrap_or_else(|cause| {
        notices.push(phrase!("store-game-not-restored", cause = cause));
        None
    });
    let settings = document::restore(&files.folder.settings()).unwrap_or_else(|cause| {
        notices.push(phrase!("store-settings-not-restored", cause = cause));
        None
    });
    let bests = document::restore(&files.folder.bests()).unwrap_or_else(|cause| {
        notices.push(phrase!("store-bests-not-restored", cause = cause));
        Some(bests_of_all_games(&files.folder, &mut notices))
    });

    let (settings, mut bests) = (settings.unwrap_or_default(), bests.unwrap_or_default());
    // The game is written before the best scores, and a kill can come in between.
    if let Some(saved) = &current {
        bests.note(&saved.record);
    }
    Restored {
        current,
        settings,
        bests,
        notices,
    }
}

fn current(files: &mut GameFiles) -> Result<Option<Saved>, Phrase> {
    let Some(Current { game: id }) = document::restore(&files.folder.current())? else {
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
    games.iter().for_each(|game| bests.note_summary(game));
    bests
}
