//! Games and backups coming in and going out: dialogs, dropped files and the clipboard.

mod incoming;
mod outgoing;
mod under_way;

use bevy::prelude::*;

use self::under_way::{Outcome, Transfers};
use super::replay::Replay;
use super::session::Session;
use crate::app::action::TransferAction;
use crate::app::services::job::Jobs;
use crate::app::services::storage::Storage;
use crate::app::state::{NextScreen, Overlay};
use crate::store::Incoming;

pub(crate) use incoming::Arrived;
pub(super) use incoming::OpenShared;
pub(crate) use outgoing::SendGame;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((incoming::plugin, outgoing::plugin, under_way::plugin))
        .add_observer(start_transfer);
}

fn start_transfer(
    action: On<TransferAction>,
    jobs: Jobs,
    storage: Res<Storage>,
    session: Res<Session>,
    replay: Option<Res<Replay>>,
    overlay: Res<State<Overlay>>,
    mut transfers: ResMut<Transfers>,
    mut next_screen: NextScreen,
    mut commands: Commands,
) {
    match *action {
        TransferAction::Paste => {
            let read = jobs.capabilities.clipboard.read;
            transfers.start(&jobs, async move || {
                Ok(Outcome::Read(Incoming::read(read().await?.as_bytes())))
            });
        }
        TransferAction::Open => transfers.start_with_dialog(&jobs, async |dialogs| {
            Ok((dialogs.open)()
                .await
                .transpose()
                .map_or(Outcome::Silent, Outcome::Read))
        }),
        TransferAction::Send(destination) => {
            let record = replay.as_deref().map_or(session.record(), Replay::record);
            commands.trigger(SendGame(record.clone(), destination));
        }
        TransferAction::BackUp => storage.request_backup(),
    }
    // The question before quitting stays, for its answer.
    if matches!(**overlay, Overlay::Pause | Overlay::Files) {
        next_screen.show(Overlay::None);
    }
}
