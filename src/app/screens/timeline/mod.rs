//! One screen for replaying a game and reading the coach's review of it.

mod buttons;
mod graph;
mod list;
mod more;
mod verdict;

use super::why::Why;
use crate::app::action::Scroll;
use crate::app::gameplay::quiz::{self, QuizAction};
use crate::app::gameplay::{Replay, ReplayAction, Seek};
use crate::app::screens::prelude::*;
use crate::formats::Record;
use crate::rules::Direction::{Down, Left, Right, Up};

impl Place for Replay {
    fn view(&self, cx: &Context) -> View {
        let foot = [
            graph::graph(self, cx),
            buttons::lesser_buttons(self, cx),
            buttons::main_button(self),
        ];
        let stage = Stage {
            head: vec![title_bar(self), verdict::verdict_card(self, cx.layout)],
            board: live_board(self.board(), self.marks()),
            foot: vec![column(foot).gap(Tight)],
            size: self.board().size(),
            kept: cx.layout.if_tall((180.0, 200.0), (156.0, 144.0)),
            least_width: 296.0,
        };
        stage.view(cx.layout, cx.scrolling)
    }

    fn input(&self, input: Input, _: &Context) -> Option<Action> {
        let is_asking = self.quiz.stage == quiz::Stage::Asking;
        let action = match input {
            Input::Steer(direction) | Input::Swipe(direction) if is_asking => {
                ReplayAction::Quiz(QuizAction::Try(direction))
            }
            Input::Back | Input::SystemBack if is_asking => {
                ReplayAction::Quiz(QuizAction::Set(quiz::Stage::Closed))
            }
            Input::Undo | Input::Steer(Left) | Input::Swipe(Right) => {
                ReplayAction::Seek(Seek::OneMove(Step::Backward))
            }
            Input::Redo | Input::Steer(Right) | Input::Swipe(Left) => {
                ReplayAction::Seek(Seek::OneMove(Step::Forward))
            }
            Input::Scroll(Scroll::Page(step)) => ReplayAction::Seek(Seek::Skip(step)),
            Input::Scroll(Scroll::End(step)) => ReplayAction::Seek(Seek::End(step)),
            Input::Hint if let Some(why) = self.why() => return Some(show(Why::new(why))),
            Input::Hint => ReplayAction::Hint,
            // Sideways is taken, so up and down must reach every control.
            Input::Steer(Up) => return Some(tab(Step::Backward)),
            Input::Steer(Down) => return Some(tab(Step::Forward)),
            _ => return None,
        };
        Some(action.into())
    }

    fn repeats(&self, input: Input) -> bool {
        matches!(
            input,
            Input::Scroll(_) | Input::Steer(_) | Input::Undo | Input::Redo
        )
    }

    fn record(&self) -> Option<&Record> {
        Some(&self.record)
    }
}

fn title_bar(replay: &Replay) -> View {
    let game = replay.game();
    let place = match replay.turning_point() {
        Some(point) => phrase!("timeline-before", number = point.number),
        None => phrase!(
            "timeline-move",
            number = game.move_count(),
            total = game.recorded_count()
        ),
    };
    let score = phrase!("timeline-score", score = grouped(game.score()));
    let skill = replay.review().and_then(|review| review.skill);
    let skill = skill.map(|skill| phrase!("review-skill", skill = skill));
    let score = skill.into_iter().fold(score, Phrase::and);
    let more = Control::new(phrase!("more"), show(more::More));
    row([
        icon_button(back(phrase!("back")), Icon::ArrowLeft, Plain),
        column([paragraph(place, Strong), paragraph(score, Caption)])
            .gap(Zero)
            .share(),
        icon_button(more, Icon::Ellipsis, Plain),
    ])
}
