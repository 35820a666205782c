//! Undo, hints and autoplay. Each makes a game one with help, so each is asked for in the same way.

use std::time::Duration;

use bevy::prelude::*;

use super::autoplay::{Autoplay, move_interval};
use super::session::{Session, SessionWriter};
use crate::app::action::Input;
use crate::app::services::{Jobs, KeepDrawing, Notice, Storage};
use crate::app::stack::InFront;
use crate::locale::phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask_for_help)
        .add_observer(give_help)
        .add_observer(|_: On<Input>, mut session: Single<&mut Session>| session.autoplay = None)
        .keep_drawing_while(|session: Single<&Session>| {
            session.is_autoplaying() && !session.waits_for_coach()
        });
}

/// The player's request.
#[derive(Event, Clone, Copy, PartialEq)]
pub(crate) enum Assist {
    Undo,
    Hint,
    /// The coach plays until any input takes the game back.
    Autoplay,
}

/// The help would end the game's chance of a record, so the player has to be asked first.
#[derive(Event)]
pub(crate) struct AssistNeedsConsent(pub Assist);

#[derive(Event, Clone)]
pub(crate) struct AssistGranted(pub Assist);

impl Assist {
    pub fn applies_to(self, session: &Session) -> bool {
        match self {
            Self::Undo => session.game().move_count() > 0,
            Self::Hint | Self::Autoplay => !session.is_over(),
        }
    }
}

fn ask_for_help(
    assist: On<Assist>,
    session: Single<&Session>,
    storage: Res<Storage>,
    mut commands: Commands,
) {
    let settings = storage.settings();
    if !settings.undo_and_hints {
        commands.trigger(Notice(phrase!("play-help-is-off")));
    } else if settings.ask_before_help
        && session.record().sets_records()
        && assist.applies_to(&session)
    {
        commands.trigger(AssistNeedsConsent(*assist));
    } else {
        commands.trigger(AssistGranted(*assist));
    }
}

fn give_help(granted: On<AssistGranted>, jobs: Jobs, mut game: SessionWriter) {
    let session = &mut **game.session;
    let position = session.game().clone();
    match granted.0 {
        assist if !assist.applies_to(session) => {}
        Assist::Undo => game.undo(),
        Assist::Hint => session.hint.ask(&position, &jobs),
        Assist::Autoplay => {
            session.autoplay = Some(Autoplay::think(&position, &jobs, Duration::ZERO))
        }
    }
}

/// A hint counts when it is shown. One that has to be downloaded first may never come.
pub(super) fn count_hint(mut game: SessionWriter) {
    if game.session.hint.advice(game.session.game()).is_some() {
        game.mark_assisted();
    }
}

pub(super) fn play_coach_move(
    mut game: SessionWriter,
    in_front: Query<(), (With<Session>, With<InFront>)>,
    time: Res<Time<Real>>,
    jobs: Jobs,
) {
    // A dialog, the game's end, or a move in another window stops it.
    let board = *game.session.game().board();
    let interval = move_interval(game.storage.settings());
    let autoplay = &mut game.session.autoplay;
    autoplay.take_if(|autoplay| in_front.is_empty() || board.is_over() || autoplay.board != board);
    if let Some((direction, waited)) = autoplay
        .as_mut()
        .and_then(|it| it.due_move(time.delta(), interval))
    {
        game.mark_autoplay();
        let goes_on = game.play(direction).is_ok_and(|turn| !turn.after.is_over());
        game.session.autoplay =
            goes_on.then(|| Autoplay::think(game.session.game(), &jobs, waited));
    }
}
