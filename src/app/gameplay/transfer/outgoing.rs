//! Sending a game or a backup out of the program.

use bevy::prelude::*;

use super::under_way::{Outcome, Transfers};
use crate::app::action::Destination;
use crate::app::services::calendar::Calendar;
use crate::app::services::job::Jobs;
use crate::app::services::language::ShownLanguage;
use crate::app::services::storage::BackupMade;
use crate::formats::{self, Record};
use crate::locale::{Phrase, phrase};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(send_game).add_observer(send_backup);
}

/// Shares, copies or exports a game, without its undone moves.
#[derive(Event)]
pub(crate) struct SendGame(pub Record, pub Destination);

fn send_game(
    send: On<SendGame>,
    language: Res<ShownLanguage>,
    jobs: Jobs,
    mut transfers: ResMut<Transfers>,
) {
    let SendGame(record, destination) = &*send;
    let record = Record {
        game: record.game.branch(),
        details: record.details.clone(),
    };
    let (write, share, language) = (
        jobs.capabilities.clipboard.write,
        jobs.capabilities.share,
        language.0,
    );
    match destination {
        Destination::Friend => transfers.start(&jobs, async move || {
            let text = formats::share_text(&record, language);
            match share {
                Some(share) => share(text).await.map(|()| Outcome::Silent),
                None => write(text)
                    .await
                    .map(|()| Outcome::Done(phrase!("transfer-shared"))),
            }
        }),
        Destination::Clipboard => transfers.start(&jobs, async move || {
            write(formats::to_text(&record)).await?;
            Ok(Outcome::Done(phrase!("transfer-copied")))
        }),
        Destination::File => {
            let name = format!("game-{}.2048", record.game.score());
            export(
                name,
                move || formats::to_text(&record),
                phrase!("transfer-exported"),
                &jobs,
                &mut transfers,
            );
        }
    }
}

fn send_backup(
    made: On<BackupMade>,
    calendar: Res<Calendar>,
    jobs: Jobs,
    mut transfers: ResMut<Transfers>,
) {
    let (name, text) = (
        format!("2048-backup-{}.json", calendar.today().date),
        made.0.clone(),
    );
    export(
        name,
        move || text,
        phrase!("backup-saved"),
        &jobs,
        &mut transfers,
    );
}

/// To a file, or where there is no dialog for that, to another app.
fn export(
    name: String,
    text: impl FnOnce() -> String + Send + 'static,
    done: Phrase,
    jobs: &Jobs,
    transfers: &mut Transfers,
) {
    match (jobs.capabilities.file_dialogs, jobs.capabilities.share) {
        (None, Some(share)) => transfers.start(jobs, async move || {
            share(text()).await.map(|()| Outcome::Silent)
        }),
        _ => transfers.start_with_dialog(jobs, async move |dialogs| {
            Ok((dialogs.save)(name, text())
                .await?
                .map_or(Outcome::Silent, |()| Outcome::Done(done)))
        }),
    }
}
