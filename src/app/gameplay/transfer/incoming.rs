//! What becomes of something that was opened.

use bevy::prelude::*;

use crate::app::gameplay::progress::CourseProgress;
use crate::app::gameplay::session::BeginGame;
use crate::app::services::notice::Notice;
use crate::app::services::storage::Storage;
use crate::formats::Record;
use crate::locale::{Phrase, phrase};
use crate::store::Incoming;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(take_in);
}

/// A file, a paste or a link has been read, or refused.
#[derive(Event)]
pub(crate) struct Arrived(pub Result<Incoming, Phrase>);

/// A game has come in as a shared code.
#[derive(Event)]
pub(crate) struct OpenShared(pub Record);

fn take_in(
    arrived: On<Arrived>,
    storage: Res<Storage>,
    mut progress: ResMut<CourseProgress>,
    mut commands: Commands,
) {
    match arrived.0.clone() {
        Ok(Incoming::Game(opened)) if opened.is_shared => {
            commands.trigger(OpenShared(opened.record))
        }
        Ok(Incoming::Game(opened)) => {
            for warning in opened.warnings {
                commands.write_message(Notice(warning));
            }
            commands.trigger(BeginGame::new(opened.record));
        }
        Ok(Incoming::Backup(backup)) => {
            progress.merge(&backup.practice);
            storage.restore(backup);
            storage.request_history();
        }
        Err(cause) => {
            _ = commands.write_message(Notice(phrase!("transfer-refused", cause = cause)))
        }
    }
}
