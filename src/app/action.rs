//! The one ordered queue of what the player does, whatever the device.
//!
//! Devices add [`Input`]s, which mean different things on different screens. `screens/interpret.rs`
//! turns each into one of the other actions, and the owner of that action carries it out.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::app::frame::Phase;
use crate::app::services::redraw::KeepDrawing;
use crate::app::state::{Overlay, Scene, screen_is_changing};
use crate::rules::{Direction, Fours, Size};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ActionQueue>()
        .add_systems(Update, dispatch_actions.in_set(Phase::Resolve))
        .keep_drawing_while(|queue: Res<ActionQueue>| !queue.0.is_empty());
}

/// Declares [`Action`] with one variant for each owner's event.
macro_rules! actions {
    ($($(#[$doc:meta])* $variant:ident($event:ty),)*) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub(crate) enum Action {
            $($(#[$doc])* $variant($event),)*
        }

        impl Action {
            fn trigger(self, world: &mut World) {
                match self {
                    $(Self::$variant(event) => world.trigger(event),)*
                }
            }
        }

        $(impl From<$event> for Action {
            fn from(event: $event) -> Self {
                Self::$variant(event)
            }
        })*
    };
}

actions! {
    /// `screens/interpret.rs`
    Input(Input),
    /// `ui/widgets/focus.rs`
    Control(ControlAction),
    /// `gameplay/moves.rs`
    Move(MoveAction),
    /// `gameplay/start.rs`
    Start(StartAction),
    /// `gameplay/daily.rs`
    Daily(DailyAction),
    /// `gameplay/shared.rs`
    Shared(SharedAction),
    /// `gameplay/hint.rs`
    Hint(AskForHint),
    /// `gameplay/autoplay.rs`
    Autoplay(StartAutoplay),
    /// `gameplay/replay.rs`
    Replay(ReplayAction),
    /// `gameplay/quiz.rs`
    Quiz(QuizAction),
    /// `gameplay/practice.rs`
    Unit(OpenUnit),
    /// `gameplay/practice.rs`
    Exercise(ExerciseAction),
    /// `gameplay/transfer.rs`
    Transfer(TransferAction),
    /// `screens/navigation.rs`
    Navigation(Navigation),
    /// `screens/setting.rs`
    Adjust(Adjust),
    /// `screens/setting.rs`
    Choose(Choose),
    /// `screens/history/listing.rs`
    History(HistoryAction),
    /// `screens/history/scrolling.rs`
    Scroll(Scroll),
}

/// What a key, a button or a gesture asks for, before it is known which screen will get it.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Input {
    /// An arrow key, the D-pad or a stick.
    Steer(Direction),
    Swipe(Direction),
    Tab(Step),
    /// Enter, or the pad's bottom button.
    Confirm,
    /// Escape, or the pad's right button.
    Back,
    /// A phone's Back, which in the end leaves the game.
    SystemBack,
    /// The pad's Start.
    Pause,
    /// A click or a tap on a control.
    Press(Entity),
    /// A drag to a share of a slider's length.
    Slide(Entity, f32),
    Scroll(Scroll),
    /// Home or End.
    Leap(Step),
    Undo,
    Redo,
    NewGame,
    Hint,
    Help,
    Fullscreen,
    Open,
    Paste,
    Send(Destination),
    Quit,
    /// Anything else. It still stops autoplay and dismisses a notice.
    Activity,
}

impl Input {
    /// Whether holding its key or button repeats it. A move never repeats.
    pub fn repeats_in(self, scene: Scene) -> bool {
        match self {
            Self::Undo | Self::Redo | Self::Scroll(_) => true,
            Self::Steer(_) => matches!(scene, Scene::History | Scene::Timeline),
            _ => false,
        }
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) enum ControlAction {
    /// Moves the focus, or changes the stepper that has it.
    Steer(Direction),
    /// Moves the focus in reading order.
    Tab(Step),
    Focus(Entity),
    PressFocused,
    Press(Entity),
    Slide(Entity, f32),
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) enum MoveAction {
    Slide(Direction),
    /// Before a new game's first move, it goes back to the game that was left.
    Undo,
    Redo,
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) enum StartAction {
    Continue,
    /// A game of the size and mode that are chosen on the menu.
    New,
    /// A game of the same size and mode as the current one.
    Again,
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) enum DailyAction {
    /// Goes to today's first try, or to its result.
    Open,
    Practise,
    Review,
    Share,
}

/// What the player does with a game that someone has shared.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) enum SharedAction {
    /// Plays a game with the same new tiles.
    Play,
    Watch,
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) struct AskForHint;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) struct StartAutoplay;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) enum ReplayAction {
    ReviewCurrentGame,
    Seek(Seek),
    TogglePlay,
    PlayFromStart,
    /// Starts a new game from the move in view.
    PlayOn,
}

/// A move to go to in a replay.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Seek {
    OneMove(Step),
    /// A fiftieth of the game.
    Skip(Step),
    End(Step),
    /// From 0 at the start to 1 at the end.
    Share(f32),
    TurningPoint(Step),
    /// To just before the move with this number.
    Before(usize),
}

/// What the player does at a turning point of a review.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) enum QuizAction {
    /// Goes to a move, and asks for a better one if it is a turning point.
    Ask(Seek),
    Try(Direction),
    Tell,
    ToggleBetterMove,
    Close,
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) struct OpenUnit(pub Unit);

/// A run of exercises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unit {
    Lesson(usize),
    Puzzles,
    /// The puzzles from the player's own games.
    Misses,
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) enum ExerciseAction {
    Slide(Direction),
    Hint,
    Retry,
    Next,
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) enum TransferAction {
    Open,
    Paste,
    /// Sends the game on the board.
    Send(Destination),
    /// Exports every game, record and puzzle as one file.
    BackUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Destination {
    /// A few lines for a chat, by the share sheet or the clipboard. The others get the game file.
    Friend,
    Clipboard,
    /// On a phone without file dialogs, the share sheet.
    File,
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Navigation {
    Go(Scene),
    Show(Overlay),
    /// To the dialog or scene before.
    Back,
    CloseDialogs,
    /// Asks first if a game is not saved.
    Quit,
    QuitUnsaved,
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Adjust(pub Setting, pub Step);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    UndoAndHints,
    Language,
    Volume,
    Rumble,
    Animation,
    Fullscreen,
    PlaybackSpeed,
}

/// Gives a setting one value, where [`Adjust`] steps it.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Choose {
    Size(Size),
    Mode(Fours),
    Theme(&'static str),
    Volume(u8),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum ListOrder {
    /// Every game.
    #[default]
    Latest,
    /// The games that the figures describe.
    Best,
}

/// A number is a game's row in History.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) enum HistoryAction {
    Replay(usize),
    Continue(usize),
    AskToDelete(usize),
    ConfirmDelete,
    SendFocused(Destination),
    /// To the figures of another set of games.
    StepSet(Step),
    Order(ListOrder),
}

/// Distances are in layout units, and positive towards the end of a list.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Scroll {
    By(f32),
    Drag(f32),
    /// The end of a drag.
    Release,
    Page(Step),
    End(Step),
}

/// One way along a list, or through a game's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Backward,
    Forward,
}

impl Step {
    pub fn sign(self) -> isize {
        match self {
            Self::Backward => -1,
            Self::Forward => 1,
        }
    }

    /// The item beside `current`, going round at the ends. If `current` is not listed, the first.
    pub fn cycle<T: Clone + PartialEq>(self, items: &[T], current: &T) -> Option<T> {
        let index = items.iter().position(|item| item == current);
        let next = index.map_or(0, |index| index as isize + self.sign());
        let next = next.checked_rem_euclid(items.len() as isize)?;
        items.get(next as usize).cloned()
    }
}

/// Actions that have not been carried out yet.
#[derive(Resource, Default)]
pub(crate) struct ActionQueue(VecDeque<Action>);

impl ActionQueue {
    pub fn push(&mut self, action: impl Into<Action>) {
        self.0.push_back(action.into());
    }

    /// Puts what an input or a control means in its place, ahead of everything that came later.
    pub fn push_meaning(&mut self, action: impl Into<Action>) {
        self.0.push_front(action.into());
    }
}

/// Carries out actions one by one. Those after a change of screen wait a frame, until the screen
/// that they are meant for has been laid out.
fn dispatch_actions(world: &mut World) {
    while !screen_is_changing(world)
        && let Some(action) = world.resource_mut::<ActionQueue>().0.pop_front()
    {
        action.trigger(world);
        world.flush();
    }
}
