//! The transfers that have not ended. Each is a job, since a clipboard or a dialog can take long.

use bevy::prelude::*;
use bevy::window::FileDragAndDrop;

use super::incoming::Arrived;
use crate::app::frame::Phase;
use crate::app::services::capabilities::FileDialogs;
use crate::app::services::job::{Job, Jobs};
use crate::app::services::notice::Notice;
use crate::locale::Phrase;
use crate::store::Incoming;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Transfers>().add_systems(
        Update,
        (open_dropped_files, finish_transfers)
            .chain()
            .in_set(Phase::Receive),
    );
}

pub(super) enum Outcome {
    Read(Result<Incoming, Phrase>),
    Done(Phrase),
    /// It was cancelled, or the system has shown the result.
    Silent,
}

#[derive(Resource, Default)]
pub(super) struct Transfers(Vec<Transfer>);

struct Transfer {
    job: Job<Result<Outcome, Phrase>>,
    has_dialog: bool,
}

impl Transfers {
    pub fn start(
        &mut self,
        jobs: &Jobs,
        work: impl AsyncFnOnce() -> Result<Outcome, Phrase> + Send + 'static,
    ) {
        self.0.push(Transfer {
            job: jobs.start(work),
            has_dialog: false,
        });
    }

    /// Does nothing while a dialog is open, so that they cannot stack up.
    pub fn start_with_dialog(
        &mut self,
        jobs: &Jobs,
        work: impl AsyncFnOnce(FileDialogs) -> Result<Outcome, Phrase> + Send + 'static,
    ) {
        if let Some(dialogs) = jobs.capabilities.file_dialogs
            && !self.0.iter().any(|transfer| transfer.has_dialog)
        {
            self.0.push(Transfer {
                job: jobs.start(async move || work(dialogs).await),
                has_dialog: true,
            });
        }
    }
}

fn open_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    jobs: Jobs,
    mut transfers: ResMut<Transfers>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            let path = path_buf.clone();
            transfers.start(&jobs, async move || {
                Ok(Outcome::Read(Incoming::read_path(&path)))
            });
        }
    }
}

fn finish_transfers(mut transfers: ResMut<Transfers>, mut commands: Commands) {
    transfers.0.retain(|transfer| {
        match transfer.job.take() {
            None => return true,
            Some(Ok(Outcome::Read(read))) => commands.trigger(Arrived(read)),
            Some(Ok(Outcome::Done(phrase)) | Err(phrase)) => {
                _ = commands.write_message(Notice(phrase))
            }
            Some(Ok(Outcome::Silent)) => {}
        }
        false
    });
}
