//! The coach's hint for the board in play.

use bevy::prelude::*;

use super::session::{Session, SessionWriter};
use crate::app::action::AskForHint;
use crate::app::frame::Phase;
use crate::app::services::job::Job;
use crate::app::services::redraw::Waker;
use crate::app::state::Scene;
use crate::coach::{self, Advice, Effort};
use crate::rules::{Board, Game};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hint>()
        .add_observer(ask_for_hint)
        .add_systems(OnExit(Scene::Playing), |mut hint: ResMut<Hint>| {
            *hint = default()
        })
        .add_systems(
            Update,
            update_hint.in_set(HintUpdate).in_set(Phase::Advance),
        );
}

/// The hint is checked against the board after every system that can move it.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct HintUpdate;

/// The coach's advice on one board, worked out on another thread.
pub(super) struct AdviceRequest {
    board: Board,
    job: Job<Vec<Advice>>,
}

impl AdviceRequest {
    pub fn start(game: &Game, waker: &Waker) -> Self {
        let (board, fours) = (*game.board(), game.setup().fours);
        let job = Job::start(waker, move || coach::advise(&board, fours, Effort::Normal));
        Self { board, job }
    }

    pub fn is_about(&self, game: &Game) -> bool {
        self.board == *game.board()
    }

    pub fn take_answer(&self) -> Option<Vec<Advice>> {
        self.job.take()
    }
}

#[derive(Resource, Default)]
pub(crate) struct Hint {
    request: Option<AdviceRequest>,
    advice: Vec<Advice>,
}

impl Hint {
    /// The legal moves, best first. Empty while no hint is showing.
    pub fn advice(&self) -> &[Advice] {
        &self.advice
    }
}

fn ask_for_hint(
    _: On<AskForHint>,
    waker: Res<Waker>,
    mut hint: ResMut<Hint>,
    mut session: SessionWriter,
) {
    if !(hint.request.as_ref()).is_some_and(|request| request.is_about(session.game())) {
        session.mark_assisted();
        *hint = Hint {
            request: Some(AdviceRequest::start(session.game(), &waker)),
            advice: Vec::new(),
        };
    }
}

/// Takes the answer when it comes, and withdraws it when the board changes.
fn update_hint(session: Res<Session>, mut hint: ResMut<Hint>) {
    let Some(request) = &hint.request else {
        return;
    };
    if !request.is_about(session.game()) {
        *hint = default();
    } else if let Some(advice) = request.take_answer() {
        hint.advice = advice;
    }
}
