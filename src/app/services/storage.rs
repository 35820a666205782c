//! What is stored, as a resource. Screens read it whenever they are drawn, and keep no copy.

use bevy::prelude::*;
use bevy::window::{AppLifecycle, WindowFocused};

use super::notice::{Notice, Notices};
use crate::app::frame::Phase;
use crate::locale::{Phrase, phrase};
use crate::store::{Library, News};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, poll.in_set(StorageSystems).in_set(Phase::Refresh))
        .add_systems(Last, write_changes);
}

/// Dropping it, as Bevy does on exit, writes whatever is still queued.
#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Storage(pub Library);

/// After these, [`Storage`] has what the store's workers have reported.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct StorageSystems;

fn poll(
    mut focus: MessageReader<WindowFocused>,
    mut storage: ResMut<Storage>,
    mut notices: ResMut<Notices>,
    mut about_saving: Local<Option<Phrase>>,
    mut commands: Commands,
) {
    // Another copy may have written while the player was away.
    if focus.read().filter(|change| change.focused).count() > 0 {
        storage.refresh();
    }
    let mut latest = None;
    for news in storage.poll() {
        match news {
            News::Notice(notice) => commands.trigger(Notice(notice)),
            News::Saving(failure) => {
                latest = Some(failure.unwrap_or(phrase!("store-saving-again")))
            }
        }
    }
    if let Some(latest) = latest {
        if let Some(outdated) = about_saving.replace(latest.clone()) {
            notices.withdraw(&outdated);
        }
        commands.trigger(Notice(latest));
    }
}

fn write_changes(mut lifecycle: MessageReader<AppLifecycle>, storage: Res<Storage>) {
    storage.workers().catch_up();
    // A phone may kill a suspended app without another word.
    if lifecycle
        .read()
        .any(|&stage| stage == AppLifecycle::Suspended)
    {
        storage.workers().flush();
    }
}
