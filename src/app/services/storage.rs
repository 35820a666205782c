//! The bridge to the data folder, whose work happens on other threads, or at the end of a frame.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::window::AppLifecycle;

use crate::app::frame::Phase;
use crate::app::services::notice::{Notice, WithdrawNotice};
use crate::app::services::preferences::Preferences;
use crate::locale::Phrase;
use crate::store::{GameId, History, Saved, Store, StoreEvent};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, receive.in_set(Phase::Receive))
        .add_systems(
            Last,
            (
                save_preferences.run_if(
                    resource_changed::<Preferences>.and_then(not(resource_added::<Preferences>)),
                ),
                |storage: Res<Storage>| storage.catch_up(),
                flush_when_suspended,
            )
                .chain(),
        );
}

/// Dropping it, as Bevy does on exit, writes whatever is still queued.
#[derive(Resource, Deref)]
pub(crate) struct Storage(pub Store);

#[derive(Event)]
pub(crate) struct HistoryLoaded(pub Arc<History>);

/// Its text.
#[derive(Event)]
pub(crate) struct BackupMade(pub String);

#[derive(Event)]
pub(crate) struct GameLoaded(pub Saved);

#[derive(Event)]
pub(crate) struct DailyClaimed {
    pub is_first_try: bool,
}

/// Another running copy has played on in this first try at a daily game.
#[derive(Event)]
pub(crate) struct DailyTaken(pub GameId);

fn receive(storage: Res<Storage>, mut last_saving: Local<Option<Phrase>>, mut commands: Commands) {
    for event in storage.events() {
        match event {
            StoreEvent::Notice(phrase) => _ = commands.write_message(Notice(phrase)),
            StoreEvent::Saving(phrase) => {
                if let Some(outdated) = last_saving.replace(phrase.clone()) {
                    commands.write_message(WithdrawNotice(outdated));
                }
                commands.write_message(Notice(phrase));
            }
            StoreEvent::Daily { is_first_try } => commands.trigger(DailyClaimed { is_first_try }),
            StoreEvent::DailyTaken(id) => commands.trigger(DailyTaken(id)),
            StoreEvent::History(history) => commands.trigger(HistoryLoaded(history.into())),
            StoreEvent::Backup(text) => commands.trigger(BackupMade(text)),
            StoreEvent::Game(saved) => commands.trigger(GameLoaded(saved)),
        }
    }
}

fn save_preferences(storage: Res<Storage>, preferences: Res<Preferences>) {
    storage.save_settings(&preferences);
}

/// A phone may kill a suspended app without another word.
fn flush_when_suspended(mut lifecycle: MessageReader<AppLifecycle>, storage: Res<Storage>) {
    if lifecycle
        .read()
        .any(|&stage| stage == AppLifecycle::Suspended)
    {
        storage.flusher().flush_writes();
    }
}
