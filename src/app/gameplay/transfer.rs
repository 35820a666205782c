//! Games coming in and going out: dialogs, dropped files and the clipboard.

use bevy::prelude::*;
use bevy::window::FileDragAndDrop;

use crate::app::action::Action;
use crate::app::frame::Phase;
use crate::app::gameplay::replay::Replay;
use crate::app::gameplay::session::{BeginGame, Session};
use crate::app::services::job::Job;
use crate::app::services::notice::Notice;
use crate::app::services::redraw::Waker;
use crate::app::state::Overlay;
use crate::formats::{self, Opened, Origin, Record};
use crate::locale::{Phrase, phrase};
use crate::store::{unwritable, write_atomically};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Transfers>()
        .add_observer(start_transfer)
        .add_systems(
            Update,
            (open_dropped_files, finish_transfers)
                .chain()
                .in_set(Phase::Receive),
        );
}

/// What the platform offers. Each function may block, so each runs on its own thread.
#[derive(Resource, Clone, Copy)]
pub(crate) struct Capabilities {
    pub read_clipboard: fn() -> Result<String, Phrase>,
    pub write_clipboard: fn(String) -> Result<(), Phrase>,
    /// Without them, the buttons that need them are hidden.
    pub dialogs: Option<FileDialogs>,
}

/// Both give `None` when the player cancels.
#[derive(Clone, Copy)]
pub(crate) struct FileDialogs {
    pub open: fn() -> Result<Option<std::path::PathBuf>, Phrase>,
    pub save: fn(&str) -> Result<Option<std::path::PathBuf>, Phrase>,
}

enum Outcome {
    Imported(Box<Opened>),
    Done(Phrase),
    Cancelled,
}

#[derive(Resource, Default)]
pub(crate) struct Transfers(Vec<Job<Result<Outcome, Phrase>>>);

/// Makes a game that was read from outside the current one.
pub(crate) fn take_in(opened: Opened, commands: &mut Commands) {
    for warning in opened.warnings {
        commands.write_message(Notice(warning));
    }
    commands.trigger(BeginGame::new(opened.record));
}

fn imported(read: Result<Opened, Phrase>) -> Result<Outcome, Phrase> {
    let mut opened = read.map_err(|cause| phrase!("transfer-refused", cause = cause))?;
    opened.record.details.origin = Origin::Imported;
    Ok(Outcome::Imported(Box::new(opened)))
}

fn start_transfer(
    action: On<Action>,
    capabilities: Res<Capabilities>,
    waker: Res<Waker>,
    session: Res<Session>,
    replay: Option<Res<Replay>>,
    mut transfers: ResMut<Transfers>,
    mut commands: Commands,
) {
    let capabilities = *capabilities;
    let game_in_view = || {
        let record = replay
            .as_ref()
            .map_or(&session.saved.record, |replay| replay.whole());
        Record {
            game: record.game.branch(),
            details: record.details.clone(),
        }
    };
    let job = match (*action, capabilities.dialogs) {
        (Action::Paste, _) => Job::start(&waker, move || {
            imported(formats::read((capabilities.read_clipboard)()?.as_bytes()))
        }),
        (Action::Copy, _) => {
            let record = game_in_view();
            Job::start(&waker, move || {
                (capabilities.write_clipboard)(formats::to_text(&record))?;
                Ok(Outcome::Done(phrase!("transfer-copied")))
            })
        }
        (Action::Open, Some(dialogs)) => Job::start(&waker, move || match (dialogs.open)()? {
            Some(path) => imported(formats::read_path(&path)),
            None => Ok(Outcome::Cancelled),
        }),
        (Action::Export, Some(dialogs)) => {
            let record = game_in_view();
            Job::start(&waker, move || export(&record, dialogs))
        }
        _ => return,
    };
    transfers.0.push(job);
    commands.trigger(Action::Show(Overlay::None));
}

fn export(record: &Record, dialogs: FileDialogs) -> Result<Outcome, Phrase> {
    let Some(path) = (dialogs.save)(&format!("game-{}.2048", record.game.score()))? else {
        return Ok(Outcome::Cancelled);
    };
    write_atomically(&path, formats::to_text(record).as_bytes())
        .map_err(|error| unwritable(&path, &error))?;
    Ok(Outcome::Done(phrase!("transfer-exported")))
}

fn open_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    waker: Res<Waker>,
    mut transfers: ResMut<Transfers>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            let path = path_buf.clone();
            transfers.0.push(Job::start(&waker, move || {
                imported(formats::read_path(&path))
            }));
        }
    }
}

fn finish_transfers(mut transfers: ResMut<Transfers>, mut commands: Commands) {
    transfers.0.retain(|job| {
        match job.take() {
            None => return true,
            Some(Ok(Outcome::Imported(opened))) => take_in(*opened, &mut commands),
            Some(Ok(Outcome::Done(phrase)) | Err(phrase)) => {
                _ = commands.write_message(Notice(phrase))
            }
            Some(Ok(Outcome::Cancelled)) => {}
        }
        false
    });
}
