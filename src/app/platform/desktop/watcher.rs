//! Watches the data folder while the player is in another window, which may be another copy.

use std::path::Path;

use bevy::prelude::*;
use notify::{Config, Event, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};

use crate::app::frame::Phase;
use crate::app::platform::other_copies::{is_worth_a_refresh, post_refresh};
use crate::app::services::{Inbox, Storage};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, watch_while_unfocused.in_set(Phase::Receive));
}

/// A failure is kept too, so that it is not tried again in every frame.
fn watch_while_unfocused(
    window: Single<&Window>,
    storage: Res<Storage>,
    inbox: Res<Inbox>,
    mut watcher: Local<Option<notify::Result<RecommendedWatcher>>>,
) {
    if window.focused {
        *watcher = None;
    } else if let (None, Some(folder)) = (&*watcher, storage.folder()) {
        let started = watch(folder, inbox.clone());
        *watcher =
            Some(started.inspect_err(|error| warn!("cannot watch the data folder: {error}")));
    }
}

fn watch(folder: &Path, inbox: Inbox) -> notify::Result<RecommendedWatcher> {
    let hear = move |event: notify::Result<Event>| {
        if let Ok(event) = event
            && (event.need_rescan() || event.paths.iter().any(|path| is_worth_a_refresh(path)))
        {
            post_refresh(&inbox);
        }
    };
    // This leaves out reads.
    let changes = Config::default().with_event_kinds(EventKindMask::CORE);
    let mut watcher = RecommendedWatcher::new(hear, changes)?;
    // Before the first save there is no folder to watch.
    let games = folder.join("games");
    std::fs::create_dir_all(&games)?;
    for path in [folder, &games] {
        watcher.watch(path, RecursiveMode::NonRecursive)?;
    }
    Ok(watcher)
}
