//! Games coming in and going out: dialogs, dropped files and the clipboard.

use bevy::prelude::*;
use bevy::window::FileDragAndDrop;

use super::replay::Replay;
use super::session::{BeginGame, Session};

use crate::app::action::{Destination, TransferAction};
use crate::app::frame::Phase;
use crate::app::services::capabilities::{Capabilities, FileDialogs};
use crate::app::services::job::Job;
use crate::app::services::language::ShownLanguage;
use crate::app::services::notice::Notice;
use crate::app::services::redraw::Waker;
use crate::app::state::{NextScreen, Overlay};
use crate::formats::{self, Opened, Origin, Record};
use crate::locale::{Phrase, phrase};
use crate::store::{unwritable, write_atomically};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Transfers>()
        .add_observer(start_transfer)
        .add_observer(send_game)
        .add_systems(
            Update,
            (open_dropped_files, finish_transfers)
                .chain()
                .in_set(Phase::Receive),
        );
}

/// Copies or exports a game, without its undone moves.
#[derive(Event)]
pub(crate) struct SendGame(pub Record, pub Destination);

/// A game has come in as a shared code.
#[derive(Event)]
pub(super) struct OpenShared(pub Record);

enum Outcome {
    Imported(Box<Opened>),
    Done(Phrase),
    /// It was cancelled, or the system has shown the result.
    Silent,
}

/// Each runs on a thread of its own, since a clipboard or a dialog can block.
#[derive(Resource, Default)]
struct Transfers(Vec<Transfer>);

struct Transfer {
    job: Job<Result<Outcome, Phrase>>,
    has_dialog: bool,
}

impl Transfers {
    fn start(
        &mut self,
        waker: &Waker,
        work: impl FnOnce() -> Result<Outcome, Phrase> + Send + 'static,
    ) {
        self.0.push(Transfer {
            job: Job::start(waker, work),
            has_dialog: false,
        });
    }

    /// Does nothing while a dialog is open, so that they cannot stack up.
    fn start_with_dialog(
        &mut self,
        waker: &Waker,
        dialogs: Option<FileDialogs>,
        work: impl FnOnce(FileDialogs) -> Result<Outcome, Phrase> + Send + 'static,
    ) {
        if let Some(dialogs) = dialogs
            && !self.0.iter().any(|transfer| transfer.has_dialog)
        {
            self.0.push(Transfer {
                job: Job::start(waker, move || work(dialogs)),
                has_dialog: true,
            });
        }
    }
}

/// Makes a game that was read from outside the current one, unless it was only shared.
pub(crate) fn begin_opened_game(opened: Opened, commands: &mut Commands) {
    for warning in opened.warnings {
        commands.write_message(Notice(warning));
    }
    if opened.is_shared {
        commands.trigger(OpenShared(opened.record));
    } else {
        commands.trigger(BeginGame::new(opened.record));
    }
}

fn imported(read: Result<Opened, Phrase>) -> Result<Outcome, Phrase> {
    let mut opened = read.map_err(|cause| phrase!("transfer-refused", cause = cause))?;
    opened.record.details.origin = Origin::Imported;
    Ok(Outcome::Imported(Box::new(opened)))
}

fn start_transfer(
    action: On<TransferAction>,
    capabilities: Res<Capabilities>,
    waker: Res<Waker>,
    session: Res<Session>,
    replay: Option<Res<Replay>>,
    mut transfers: ResMut<Transfers>,
    overlay: Res<State<Overlay>>,
    mut next_screen: NextScreen,
    mut commands: Commands,
) {
    match *action {
        TransferAction::Paste => {
            let read = capabilities.clipboard.read;
            let paste = move || imported(formats::read(read()?.as_bytes()));
            transfers.start(&waker, paste);
        }
        TransferAction::Open => {
            transfers.start_with_dialog(&waker, capabilities.file_dialogs, open)
        }
        TransferAction::Send(destination) => {
            let record = replay.as_deref().map_or(session.record(), Replay::record);
            commands.trigger(SendGame(record.clone(), destination));
        }
    }
    // The question before quitting stays, for its answer.
    if matches!(**overlay, Overlay::Pause | Overlay::Files) {
        next_screen.show(Overlay::None);
    }
}

fn send_game(
    send: On<SendGame>,
    language: Res<ShownLanguage>,
    capabilities: Res<Capabilities>,
    waker: Res<Waker>,
    mut transfers: ResMut<Transfers>,
) {
    let SendGame(record, destination) = &*send;
    let record = Record {
        game: record.game.branch(),
        details: record.details.clone(),
    };
    let (write, share) = (capabilities.clipboard.write, capabilities.share);
    let language = language.0;
    match destination {
        Destination::Friend => transfers.start(&waker, move || {
            let text = formats::share_text(&record, language);
            match share {
                Some(share) => share(text).map(|()| Outcome::Silent),
                None => write(text).map(|()| Outcome::Done(phrase!("transfer-shared"))),
            }
        }),
        Destination::Clipboard => transfers.start(&waker, move || {
            write(formats::to_text(&record))?;
            Ok(Outcome::Done(phrase!("transfer-copied")))
        }),
        Destination::File => {
            transfers.start_with_dialog(&waker, capabilities.file_dialogs, move |dialogs| {
                export(&record, dialogs)
            })
        }
        Destination::OtherApp => transfers.start(&waker, move || {
            share.ok_or(phrase!("share-failed"))?(formats::to_text(&record))?;
            Ok(Outcome::Silent)
        }),
    }
}

fn open(dialogs: FileDialogs) -> Result<Outcome, Phrase> {
    match (dialogs.open)()? {
        Some(path) => imported(formats::read_path(&path)),
        None => Ok(Outcome::Silent),
    }
}

fn export(record: &Record, dialogs: FileDialogs) -> Result<Outcome, Phrase> {
    let Some(path) = (dialogs.save)(&format!("game-{}.2048", record.game.score()))? else {
        return Ok(Outcome::Silent);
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
            let read = move || imported(formats::read_path(&path));
            transfers.start(&waker, read);
        }
    }
}

fn finish_transfers(mut transfers: ResMut<Transfers>, mut commands: Commands) {
    transfers.0.retain(|transfer| {
        match transfer.job.take() {
            None => return true,
            Some(Ok(Outcome::Imported(opened))) => begin_opened_game(*opened, &mut commands),
            Some(Ok(Outcome::Done(phrase)) | Err(phrase)) => {
                commands.write_message(Notice(phrase));
            }
            Some(Ok(Outcome::Silent)) => {}
        }
        false
    });
}
