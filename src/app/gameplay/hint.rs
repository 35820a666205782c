//! The coach's hint for the board in view, in play or in a replay.

use bevy::prelude::*;

use super::marks::Marks;
use super::replay::Replay;
use super::session::SessionWriter;
use crate::app::action::AskForHint;
use crate::app::frame::Phase;
use crate::app::services::job::{Job, Jobs};
use crate::app::services::notice::Notice;
use crate::app::services::preferences::Preferences;
use crate::app::state::Scene;
use crate::coach::{self, Advice};
use crate::locale::phrase;
use crate::rules::Board;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hint>()
        .add_observer(ask_for_hint)
        .add_systems(OnExit(Scene::Playing), withdraw_hint)
        .add_systems(OnExit(Scene::Timeline), withdraw_hint)
        .add_systems(
            Update,
            update_hint.after(super::Moves).in_set(Phase::Advance),
        );
}

#[derive(Resource, Default)]
pub(crate) struct Hint {
    /// The board that was asked about, and its job.
    request: Option<(Board, Job<Option<Advice>>)>,
    advice: Option<Advice>,
}

impl Hint {
    pub fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    pub fn waits_for_coach(&self) -> bool {
        self.request.is_some() && !coach::has_weights()
    }

    pub fn marks(&self) -> Option<Marks> {
        self.advice().map(|advice| Marks {
            good: Some(advice.direction),
            bad: advice.warning.as_ref().map(|&(way, _)| way),
            outlined: advice.cells.clone(),
        })
    }
}

fn ask_for_hint(
    _: On<AskForHint>,
    jobs: Jobs,
    replay: Option<Res<Replay>>,
    preferences: Res<Preferences>,
    mut hint: ResMut<Hint>,
    mut session: SessionWriter,
    mut notices: MessageWriter<Notice>,
) {
    let game = replay.as_deref().map_or(session.game(), Replay::game);
    let (board, fours) = (*game.board(), game.setup().fours);
    if board.is_over()
        || hint
            .request
            .as_ref()
            .is_some_and(|(asked, _)| *asked == board)
    {
        return;
    }
    // Also when a replay of the current game is the way to it.
    if board == *session.game().board() {
        if !preferences.undo_and_hints {
            notices.write(Notice(phrase!("play-help-is-off")));
            return;
        }
        // A hint that has to be downloaded first may never come, and counts when it does.
        if coach::has_weights() {
            session.mark_assisted();
        }
    }
    let job = jobs.ask_coach(async move || coach::advise(&board, fours));
    *hint = Hint {
        request: Some((board, job)),
        advice: None,
    };
}

/// Takes the answer when it comes, and withdraws it when the board changes.
pub(super) fn update_hint(
    mut session: SessionWriter,
    replay: Option<Res<Replay>>,
    mut hint: ResMut<Hint>,
) {
    let Some((asked, job)) = &hint.request else {
        return;
    };
    if asked
        != replay
            .as_deref()
            .map_or(session.game(), Replay::game)
            .board()
    {
        *hint = default();
    } else if let Some(advice) = job.take() {
        if asked == session.game().board() {
            session.mark_assisted();
        }
        hint.advice = advice;
    }
}

fn withdraw_hint(mut hint: ResMut<Hint>) {
    *hint = default();
}
