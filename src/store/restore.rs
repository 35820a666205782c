//! Reads what the last run left. Nothing that is found here can stop the start.

use super::folder::{Current, Folder};
use super::index::Index;
use super::shelf::Shelf;
use super::{Bests, Saved, Settings, document};
use crate::locale::{Message, message};

pub(crate) struct Restored {
    pub current: Option<Saved>,
    pub settings: Settings,
    pub bests: Bests,
    pub notices: Vec<Message>,
}

pub(super) fn restore(shelf: &mut Shelf) -> Restored {
    let mut notices = Vec::new();
    let current = current(shelf).unwrap_or_else(|cause| {
        notices.push(message!("store-game-not-restored", cause = cause));
        None
    });
    let settings = document::restore(&shelf.folder.settings()).unwrap_or_else(|cause| {
        notices.push(message!("store-settings-not-restored", cause = cause));
        None
    });
    let bests = document::restore(&shelf.folder.bests()).unwrap_or_else(|cause| {
        notices.push(message!("store-bests-not-restored", cause = cause));
        Some(bests_of_all_games(&shelf.folder, &mut notices))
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

fn current(shelf: &mut Shelf) -> Result<Option<Saved>, Message> {
    let Some(Current { game: id }) = document::restore(&shelf.folder.current())? else {
        return Ok(None);
    };
    let text = shelf.text(&id)?;
    let record = shelf.folder.replay(&id, &text)?;
    shelf.continue_from(&id, &text);
    Ok(Some(Saved { id, record }))
}

fn bests_of_all_games(folder: &Folder, notices: &mut Vec<Message>) -> Bests {
    let (games, notice) = Index::load(folder).refresh(folder);
    notices.extend(notice);
    let mut bests = Bests::default();
    games.iter().for_each(|game| bests.note_summary(game));
    bests
}
