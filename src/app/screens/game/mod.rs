//! The game being played, and its ending. They are one place, so the board stays where it is.

mod clock;
mod ending;
mod playing;
mod result_words;
mod status;

use std::time::Duration;

use super::board_buttons::{arrows_height, board_buttons};
use super::dialogs::pause::{Pause, game_key};
use super::dialogs::tools::Tools;
use super::why::Why;
use crate::app::gameplay::{Assist, Marks, MoveAction, Session};
use crate::app::screens::prelude::*;
use crate::app::stack::Scene;
use crate::app::tiles::Cue;
use crate::formats::Record;

pub(crate) use playing::Readout;

/// Fast play runs on past the end of a game. Arrows that follow each other within this time do not
/// carry the focus off Play again.
const RUN_ON: Duration = Duration::from_millis(300);

impl Place for Session {
    fn view(&self, cx: &Context) -> View {
        let (head, foot) = match self.is_over() {
            true => (
                vec![ending::result_card(self, cx)],
                ending::buttons(self, cx),
            ),
            false => (
                playing::head(self, cx),
                board_buttons(self.tools(cx), |to| MoveAction::Slide(to).into(), cx),
            ),
        };
        let game = self.game();
        let (above, below) = cx.layout.if_tall((250.0, 112.0), (144.0, 58.0));
        let prompt = self.prompt(cx.settings).filter(|_| !self.is_autoplaying());
        let pair = prompt.clone().map(|it| Marks {
            outlined: it.pair,
            ..default()
        });
        let marks = self.hint.marks(game).or(pair).unwrap_or_default();
        let cue = Cue(prompt.map(|it| (*game.board(), it.direction, cx.device)));
        let stage = Stage {
            head,
            board: live_board(*game.board(), marks).with(cue),
            foot,
            size: game.board().size(),
            kept: (above, below + arrows_height(cx)),
            least_width: 232.0,
        };
        stage.view(cx.layout, cx.scrolling)
    }

    fn input(&self, input: Input, cx: &Context) -> Option<Action> {
        let now = cx.world.resource::<Time<Real>>().elapsed();
        let is_moving =
            !self.is_over() || self.last_slide_at.is_some_and(|time| now - time < RUN_ON);
        match input {
            Input::Steer(direction) | Input::Swipe(direction) if is_moving => {
                Some(MoveAction::Slide(direction).into())
            }
            Input::Back | Input::Pause if !self.is_over() => Some(show(Pause)),
            Input::Confirm if cx.device.is_remote() && !self.is_over() => Some(show(Tools)),
            Input::Hint if let Some(why) = self.hint.why(self.game()) => Some(show(Why::new(why))),
            Input::Hint => Some(Assist::Hint.into()),
            _ => game_key(input, self, cx),
        }
    }

    /// The key that went back to this game must not go on to undo its moves.
    fn repeats(&self, input: Input) -> bool {
        input == Input::Redo || (input == Input::Undo && self.is_undoing)
    }

    fn tools(&self, cx: &Context) -> Vec<Tool> {
        playing::tools(self, cx)
    }

    fn scene(&self) -> Scene {
        if self.is_over() {
            Scene::GameOver
        } else {
            Scene::Playing
        }
    }

    fn record(&self) -> Option<&Record> {
        Some(self.record())
    }
}
