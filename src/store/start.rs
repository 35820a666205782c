//! Reads what the last run left. Nothing that is found here can stop the start.

use super::current;
use super::document::{self, BESTS, PRACTICE, SETTINGS};
use super::folder::Folder;
use super::index::Index;
use super::{Bests, PracticeProgress, Saved, Settings};
use crate::locale::{Phrase, phrase};

/// All that is stored, apart from the list of games.
#[derive(Clone, Default)]
pub(super) struct Contents {
    /// The current game, and then those that are set aside.
    pub open: Vec<Saved>,
    pub settings: Settings,
    pub bests: Bests,
    pub progress: PracticeProgress,
}

pub(super) fn read(folder: &Folder, notify: impl Fn(Phrase)) -> Contents {
    let no_game = |cause| notify(phrase!("store-game-not-restored", cause = cause));
    let ids = current::recover(folder)
        .map_err(no_game)
        .unwrap_or_default();
    let mut open = Vec::new();
    if let Some((game, set_aside)) = ids.split_first() {
        open.extend(folder.expect_game(game).map_err(no_game));
        open.extend(set_aside.iter().filter_map(|id| folder.game(id).ok()?));
    }
    let settings = document::recover(folder, SETTINGS)
        .map_err(|cause| notify(phrase!("store-settings-not-restored", cause = cause)));
    let bests = document::recover(folder, BESTS)
        .map_err(|cause| notify(phrase!("store-bests-not-restored", cause = cause)));
    let progress = document::recover(folder, PRACTICE)
        .map_err(|cause| notify(phrase!("store-progress-not-restored", cause = cause)));

    let (mut bests, games) = match bests.ok().flatten() {
        // The game is written before the best scores, and a kill can come in between.
        Some(bests) => (bests, open.iter().map(Saved::summary).collect()),
        None => (
            Bests::default(),
            Index::default().list(folder, &notify).unwrap_or_default(),
        ),
    };
    games.iter().for_each(|game| bests.note(game));
    Contents {
        open,
        settings: settings.ok().flatten().unwrap_or_default(),
        bests,
        progress: progress.ok().flatten().unwrap_or_default(),
    }
}

/// Reads the current game, and changes nothing in the folder.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn read_current(path: &std::path::Path) -> Result<crate::formats::Record, Phrase> {
    let folder = Folder::new(super::Disk(path.to_owned()));
    let ids = current::read(&folder)
        .map_err(|fault| folder.in_file(super::Entry::Document(current::CURRENT), fault.into()))?;
    let none = || phrase!("store-no-current", folder = crate::formats::path_text(path));
    Ok(folder.expect_game(ids.first().ok_or_else(none)?)?.record)
}
