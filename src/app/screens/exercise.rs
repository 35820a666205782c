//! What surrounds the board in a lesson or a puzzle.

use super::board_buttons::{arrows_height, board_buttons};
use super::dialogs::tools::Tools;
use super::practice::unit_name;
use crate::app::gameplay::practice::{ExerciseAction, Practice};
use crate::app::screens::prelude::*;
use crate::coach::move_name;
use crate::coach::practice::Standing;

impl Place for Practice {
    fn view(&self, cx: &Context) -> View {
        let (layout, board) = (cx.layout, *self.attempt.game().board());
        let (headline, paint, text) = words(self, cx);
        let place = phrase!(
            "exercise-place",
            name = unit_name(self.unit, self.attempt.turn()),
            number = self.index + 1,
            total = self.exercises.len()
        );
        let lines = [
            paragraph(place, Caption).muted(),
            paragraph(headline, layout.if_tall(Heading, Strong))
                .ink(paint)
                .spoken(),
            paragraph(text, Body).spoken(),
        ];
        let task = card(lines).grow().justify(JustifyContent::Center);
        let (above, below) = layout.if_tall((240.0, 112.0), (136.0, 58.0));
        let stage = Stage {
            head: vec![
                task.padding(layout.if_tall(Loose, Wide), Tight)
                    .gap(layout.if_tall(Usual, Tight)),
            ],
            board: live_board(board, self.marks()),
            foot: board_buttons(self.tools(cx), |to| ExerciseAction::Slide(to).into(), cx),
            size: board.size(),
            kept: (above, below + arrows_height(cx)),
            least_width: 232.0,
        };
        stage.view(layout, cx.scrolling)
    }

    fn input(&self, input: Input, cx: &Context) -> Option<Action> {
        let is_going = *self.attempt.standing() == Standing::Going;
        let action = match input {
            Input::Confirm if cx.device.is_remote() && is_going => return Some(show(Tools)),
            Input::Steer(_) if cx.device.is_remote() && !is_going => return None,
            Input::Steer(direction) | Input::Swipe(direction) => ExerciseAction::Slide(direction),
            Input::Hint => ExerciseAction::Hint,
            Input::Undo | Input::NewGame => ExerciseAction::Retry,
            Input::Redo => ExerciseAction::Next,
            _ => return None,
        };
        Some(action.into())
    }

    fn tools(&self, cx: &Context) -> Vec<Tool> {
        tools(self, cx)
    }
}

/// A headline in its paint, and what goes under it.
fn words(practice: &Practice, cx: &Context) -> (Phrase, Paint, Phrase) {
    let attempt = &practice.attempt;
    let comes_back = practice.comes_back(cx.library.progress());
    match attempt.standing() {
        Standing::Going => {
            let text = match (practice.hint, attempt.words()) {
                (Some(direction), _) => {
                    phrase!("reader-hint", direction = move_name(direction))
                }
                (None, Some(lesson)) => lesson.idea,
                (None, None) if attempt.game().move_count() > 0 => phrase!("exercise-go-on"),
                (None, None) => phrase!("exercise-one-answer"),
            };
            (attempt.task(), Paint::Text, text)
        }
        Standing::Done if comes_back => (
            phrase!("exercise-done"),
            Paint::Accent,
            phrase!("exercise-solved-with-help"),
        ),
        Standing::Done => (phrase!("exercise-done"), Paint::Accent, attempt.moral()),
        Standing::Failed(why) if comes_back => {
            (phrase!("exercise-failed-miss"), Paint::Warning, why.clone())
        }
        Standing::Failed(why) => (phrase!("exercise-failed"), Paint::Warning, why.clone()),
    }
}

fn tools(practice: &Practice, cx: &Context) -> Vec<Tool> {
    let (standing, pad) = (practice.attempt.standing(), cx.device.button_names());
    let is_done = *standing == Standing::Done;
    let is_failed = matches!(standing, Standing::Failed(_));
    let hint = Control::new(phrase!("play-hint"), ExerciseAction::Hint)
        .enabled_if(*standing == Standing::Going);
    let retry = Control::new(phrase!("exercise-retry"), ExerciseAction::Retry).lead_if(is_failed);
    let onward = if is_done {
        phrase!("exercise-next")
    } else {
        phrase!("exercise-skip")
    };
    let onward = Control::new(onward, ExerciseAction::Next).lead_if(is_done);
    vec![
        Tool::new(back(phrase!("back")), Icon::ArrowLeft, None),
        Tool::new(hint, Icon::Lightbulb, pad.map(|pad| pad.hint)),
        Tool::new(retry, Icon::RotateCcw, pad.map(|pad| pad.new_game)),
        Tool::new(onward, Icon::ArrowRight, pad.map(|pad| pad.redo)),
    ]
}
