//! The coach's hint for the board in play.

use bevy::prelude::*;

use crate::app::action::Action;
use crate::app::frame::Step;
use crate::app::gameplay::session::{Session, Table};
use crate::app::services::job::Job;
use crate::app::services::redraw::Waker;
use crate::app::state::{Place, Scene};
use crate::app::tiles::Arrows;
use crate::app::ui::widgets::Rebuild;
use crate::coach::{self, Advice, Effort};
use crate::rules::{Board, Game};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Hint>()
        .add_observer(ask)
        .add_systems(Update, follow_board.in_set(Step::Adapt));
}

/// A question to the coach about one board.
pub(crate) struct Question {
    board: Board,
    job: Job<Vec<Advice>>,
}

impl Question {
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
    question: Option<Question>,
    /// The legal moves, best first. Empty while no hint is showing.
    pub advice: Vec<Advice>,
}

fn ask(
    action: On<Action>,
    place: Place,
    waker: Res<Waker>,
    mut hint: ResMut<Hint>,
    mut table: Table,
) {
    if *action == Action::Hint && place.is(Scene::Playing) && hint.question.is_none() {
        table.mark_assisted();
        hint.question = Some(Question::ask(table.game(), &waker));
    }
}

/// Shows the answer when it comes, and withdraws it when the board changes.
pub(crate) fn follow_board(
    session: Res<Session>,
    scene: Res<State<Scene>>,
    mut hint: ResMut<Hint>,
    mut arrows: ResMut<Arrows>,
    mut rebuild: MessageWriter<Rebuild>,
) {
    let Some(question) = &hint.question else {
        return;
    };
    if !question.is_about(session.game()) || **scene != Scene::Playing {
        *hint = Hint::default();
    } else if let Some(advice) = question.take_answer() {
        hint.advice = advice;
    } else {
        return;
    }
    arrows.best = hint.advice.first().map(|best| best.direction);
    rebuild.write(Rebuild);
}
