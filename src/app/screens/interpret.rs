//! Turns an [`Input`] into the action that it means on the screen in front.

use std::time::Duration;

use bevy::prelude::*;

use super::dialogs::pause;
use super::{exercise, game_over, history, menu, playing, timeline};
use crate::app::action::{
    Action, ActionQueue, Adjust, ControlAction, Input, MoveAction, Navigation, Setting, Step,
    TransferAction,
};
use crate::app::gameplay::quiz::Quiz;
use crate::app::gameplay::replay::Replay;
use crate::app::state::{CurrentScreen, Overlay, Scene};

/// Fast play runs on past the end of a game. Arrows that follow each other within this time do not
/// carry the focus off Play again.
const RUN_ON: Duration = Duration::from_millis(300);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(interpret_input);
}

fn interpret_input(
    input: On<Input>,
    screen: CurrentScreen,
    quiz: Res<Quiz>,
    replay: Option<Res<Replay>>,
    clock: Res<Time<Real>>,
    mut last_move_at: Local<Option<Duration>>,
    mut queue: ResMut<ActionQueue>,
) {
    let input = *input;
    if let Input::Steer(_) = input {
        let is_running_on = screen.is(Scene::GameOver)
            && last_move_at.is_some_and(|time| clock.elapsed() - time < RUN_ON);
        if is_running_on || screen.is(Scene::Playing) {
            *last_move_at = Some(clock.elapsed());
        }
        if is_running_on {
            return;
        }
    }
    // The card before the first game gives way to a move, which is then played.
    if let (Overlay::Welcome, Input::Steer(direction) | Input::Swipe(direction)) =
        (screen.overlay(), input)
    {
        queue.push_meaning(MoveAction::Slide(direction));
        return queue.push_meaning(Navigation::CloseDialogs);
    }

    let own_meaning = match (screen.overlay(), screen.scene()) {
        (Overlay::None, Scene::Menu) => menu::interpret(input),
        (Overlay::None, Scene::Playing) => playing::interpret(input),
        (Overlay::None, Scene::GameOver) => game_over::interpret(input),
        (Overlay::None, Scene::History) => history::interpret(input),
        (Overlay::None, Scene::Timeline) => timeline::interpret(input, &quiz, replay.as_deref()),
        (Overlay::None, Scene::Practice) => None,
        (Overlay::None, Scene::Exercise) => exercise::interpret(input),
        (Overlay::Pause, _) => pause::interpret(input),
        (
            Overlay::Files
            | Overlay::GameOptions
            | Overlay::DailyResult
            | Overlay::SharedGame
            | Overlay::Settings
            | Overlay::Help
            | Overlay::Welcome
            | Overlay::ConfirmDelete
            | Overlay::ConfirmQuit
            | Overlay::TurningPoints,
            _,
        ) => None,
    };
    if let Some(action) = own_meaning.or_else(|| usual_meaning(input)) {
        queue.push_meaning(action);
    }
}

/// What an input means on a screen that gives it no meaning of its own.
fn usual_meaning(input: Input) -> Option<Action> {
    Some(match input {
        Input::Steer(direction) => ControlAction::Steer(direction).into(),
        Input::Tab(step) => ControlAction::Tab(step).into(),
        Input::Confirm => ControlAction::PressFocused.into(),
        Input::Press(control) => ControlAction::Press(control).into(),
        Input::Slide(control, share) => ControlAction::Slide(control, share).into(),
        Input::Back | Input::SystemBack => Navigation::Back.into(),
        Input::Pause => Navigation::CloseDialogs.into(),
        Input::Help => Navigation::Show(Overlay::Help).into(),
        Input::Quit => Navigation::Quit.into(),
        Input::Fullscreen => Adjust(Setting::Fullscreen, Step::Forward).into(),
        Input::Open => TransferAction::Open.into(),
        Input::Paste => TransferAction::Paste.into(),
        Input::Send(destination) => TransferAction::Send(destination).into(),
        Input::Swipe(_)
        | Input::Scroll(_)
        | Input::Leap(_)
        | Input::Undo
        | Input::Redo
        | Input::NewGame
        | Input::Hint
        | Input::Activity => return None,
    })
}
