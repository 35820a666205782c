//! The coach's hint for the board in play.

use bevy::prelude::*;

use crate::app::action::Action;
use crate::app::frame::Phase;
use crate::app::gameplay::session::{Session, SessionWriter};
use crate::app::services::job::Job;
use crate::app::services::redraw::Waker;
use crate::app::state::{CurrentScreen, Scene};
use crate::app::ui::widgets::Rebuild;
use crate::coach::{self, Advice, Effort};
use crate::rules::{Board, Game};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Hint>()
        .add_observer(ask)
        .add_systems(Update, follow_board.in_set(Phase::Adapt));
}

/// A question to the coach about one board.
pub(crate) struct AdviceRequest {
    board: Board,
    job: Job<Vec<Advice>>,
}

impl AdviceRequest {
    pub fn ask(game: &Game, waker: &Waker) -> Self {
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
    /// The legal moves, best first. Empty while no hint is showing.
    pub advice: Vec<Advice>,
}

fn ask(
    action: On<Action>,
    screen: CurrentScreen,
    waker: Res<Waker>,
    mut hint: ResMut<Hint>,
    mut session_writer: SessionWriter,
) {
    if *action == Action::Hint && screen.is(Scene::Playing) && hint.request.is_none() {
        session_writer.mark_assisted();
        hint.request = Some(AdviceRequest::ask(session_writer.game(), &waker));
    }
}

/// Shows the answer when it comes, and withdraws it when the board changes.
pub(crate) fn follow_board(
    session: Res<Session>,
    scene: Res<State<Scene>>,
    mut hint: ResMut<Hint>,

    mut rebuild: MessageWriter<Rebuild>,
) {
    let Some(request) = &hint.request else {
        return;
    };
    if !request.is_about(session.game()) || **scene != Scene::Playing {
        *hint = Hint::default();
    } else if let Some(advice) = request.take_answer() {
        hint.advice = advice;
    } else {
        return;
    }

    rebuild.write(Rebuild);
}
