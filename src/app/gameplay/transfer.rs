//! The clipboard, file dialogs, dropped files and the share sheet. Each use of one is a job, since
//! the system can take long to answer.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::FileDragAndDrop;

use super::arrival::arrive;
use crate::app::action::Destination;
use crate::app::frame::Phase;
use crate::app::services::capabilities::{Answer, FileDialogs, Pixels};
use crate::app::services::{Jobs, Notice, Storage, Today, Translator};
use crate::formats::{self, Record, Sender};
use crate::locale::{Phrase, phrase};
use crate::store::Incoming;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<IsDialogOpen>()
        .add_observer(start_transfer)
        .add_observer(send_game)
        .add_observer(send_picture)
        .add_observer(
            |made: On<BackupMade>, today: Res<Today>, mut transfers: Transfers| {
                let (name, text) = (format!("2048-backup-{}.json", today.date), made.0.clone());
                transfers.save(
                    |dialogs| (dialogs.save)(name, text),
                    phrase!("backup-saved"),
                );
            },
        )
        .add_systems(Update, open_dropped_files.in_set(Phase::Input));
}

#[derive(Event, Clone, Copy)]
pub(crate) enum Transfer {
    Open,
    Paste,
    /// Exports every game, record, setting and puzzle as one file.
    BackUp,
}

/// Shares, copies or exports a game, without its undone moves.
#[derive(Event, Clone)]
pub(crate) struct SendGame(pub Record, pub Destination);

/// With a name for its file.
#[derive(Event, Clone)]
pub(crate) struct SendPicture(pub Pixels, pub String, pub Destination);

#[derive(Event)]
struct BackupMade(String);

#[derive(Resource, Default)]
struct IsDialogOpen(bool);

enum Outcome {
    Read(Result<Incoming, Phrase>),
    Done(Phrase),
    /// It was cancelled, or the system has shown the result.
    Silent,
}

fn finish(world: &mut World, outcome: Result<Outcome, Phrase>) {
    match outcome {
        Ok(Outcome::Read(read)) => arrive(world, read),
        Ok(Outcome::Done(words)) | Err(words) => world.trigger(Notice(words)),
        Ok(Outcome::Silent) => {}
    }
}

#[derive(SystemParam)]
struct Transfers<'w> {
    jobs: Jobs<'w>,
    is_dialog_open: ResMut<'w, IsDialogOpen>,
}

impl Transfers<'_> {
    fn start(&self, work: impl AsyncFnOnce() -> Result<Outcome, Phrase> + Send + 'static) {
        self.jobs.start(work, finish);
    }

    /// Does nothing while a dialog is open, so that they cannot stack up.
    fn start_with_dialog(
        &mut self,
        work: impl AsyncFnOnce(FileDialogs) -> Result<Outcome, Phrase> + Send + 'static,
    ) {
        if !std::mem::replace(&mut self.is_dialog_open.0, true) {
            let dialogs = self.jobs.capabilities.file_dialogs;
            self.jobs.start(
                async move || work(dialogs).await,
                |world, outcome| {
                    world.insert_resource(IsDialogOpen(false));
                    finish(world, outcome);
                },
            );
        }
    }

    fn save(
        &mut self,
        save: impl FnOnce(FileDialogs) -> Answer<Option<()>> + Send + 'static,
        done: Phrase,
    ) {
        self.start_with_dialog(async move |dialogs| {
            let saved = save(dialogs).await?;
            Ok(saved.map_or(Outcome::Silent, |()| Outcome::Done(done)))
        });
    }
}

fn start_transfer(transfer: On<Transfer>, storage: Res<Storage>, mut transfers: Transfers) {
    let read = transfers.jobs.capabilities.clipboard.read;
    match *transfer {
        Transfer::Paste => transfers
            .start(async move || Ok(Outcome::Read(Incoming::read(read().await?.as_bytes())))),
        Transfer::Open => transfers.start_with_dialog(async |dialogs| {
            Ok((dialogs.open)()
                .await
                .transpose()
                .map_or(Outcome::Silent, Outcome::Read))
        }),
        Transfer::BackUp => storage.back_up(transfers.jobs.inbox.reply(|world, made| match made {
            Ok(text) => world.trigger(BackupMade(text)),
            Err(cause) => world.trigger(Notice(cause)),
        })),
    }
}

fn send_game(
    send: On<SendGame>,
    translator: Res<Translator>,
    storage: Res<Storage>,
    mut transfers: Transfers,
) {
    let SendGame(mut record, destination) = send.clone();
    let daily = record.details.first_daily_try();
    let mut sender = Sender {
        streak: daily.map_or(0, |date| storage.bests().dailies.streak_until(date)),
        ..translator.locale.clone().into()
    };
    sender.address = sender
        .address
        .or(transfers.jobs.capabilities.address.clone());
    record.game = record.game.branch();
    let write = transfers.jobs.capabilities.clipboard.write;
    let share = transfers.jobs.capabilities.share;
    match destination {
        Destination::Friend => transfers.start(async move || {
            let text = formats::share_text(&record, sender);
            match share {
                Some(share) => share(text).await.map(|()| Outcome::Silent),
                None => write(text)
                    .await
                    .map(|()| Outcome::Done(phrase!("transfer-shared"))),
            }
        }),
        Destination::Clipboard => transfers.start(async move || {
            write(formats::to_text(&record)).await?;
            Ok(Outcome::Done(phrase!("transfer-copied")))
        }),
        Destination::File => {
            let name = format!("game-{}.2048", record.game.score());
            transfers.save(
                move |dialogs| (dialogs.save)(name, formats::to_text(&record)),
                phrase!("transfer-exported"),
            );
        }
    }
}

fn send_picture(send: On<SendPicture>, mut transfers: Transfers) {
    let (SendPicture(pixels, name, destination), pictures) =
        (send.clone(), transfers.jobs.capabilities.pictures);
    match (destination, pictures.share, pictures.copy) {
        (Destination::Friend, Some(share), _) => {
            transfers.start(async move || share(pixels).await.map(|()| Outcome::Silent));
        }
        (Destination::Clipboard, _, Some(copy)) => transfers.start(async move || {
            copy(pixels).await?;
            Ok(Outcome::Done(phrase!("share-picture-copied")))
        }),
        _ => transfers.save(
            move |_| (pictures.save)(name, pixels),
            phrase!("share-picture-saved"),
        ),
    }
}

fn open_dropped_files(mut drops: MessageReader<FileDragAndDrop>, jobs: Jobs) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            let path = path_buf.clone();
            jobs.start(async move || Incoming::read_path(&path), arrive);
        }
    }
}
