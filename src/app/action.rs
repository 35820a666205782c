//! What the player asks for, and what comes of it.
//!
//! Every device adds [`Input`]s to one ordered queue. The place in front turns each into an
//! [`Action`], in `screens/dispatch.rs`.

use std::collections::VecDeque;
use std::sync::Arc;

use bevy::prelude::*;

use crate::app::services::KeepDrawing;
use crate::rules::Direction;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<InputQueue>()
        .keep_drawing_while(|queue: Res<InputQueue>| queue.peek().is_some());
}

/// Something to do to the world. Any event converts into the action of triggering it.
#[derive(Clone)]
pub(crate) struct Action(Arc<dyn Fn(&mut World) + Send + Sync>);

impl Action {
    pub fn new(run: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        Self(Arc::new(run))
    }

    pub fn then(self, next: impl Into<Self>) -> Self {
        let next = next.into();
        Self::new(move |world| {
            self.perform(world);
            next.perform(world);
        })
    }

    pub fn perform(&self, world: &mut World) {
        (self.0)(world);
        world.flush();
    }
}

impl Default for Action {
    fn default() -> Self {
        Self::new(|_| ())
    }
}

impl<E> From<E> for Action
where
    E: Clone + for<'a> Event<Trigger<'a>: Default>,
{
    fn from(event: E) -> Self {
        Self::new(move |world| world.trigger(event.clone()))
    }
}

/// What a key, a button or a gesture asks for, before it is known which place will get it.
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
    /// A phone's or a browser's Back, which in the end leaves the game.
    SystemBack,
    /// The pad's Start.
    Pause,
    /// A click or a tap on a control.
    Press(Entity),
    /// A screen reader has moved to a control.
    Focus(Entity),
    /// A drag to a share of a slider's length.
    Slide(Entity, f32),
    /// A screen reader has moved a slider.
    Nudge(Entity, Step),
    Scroll(Scroll),
    Digit(u8),
    /// Backspace or Delete.
    Erase,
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

/// A node on which a drag is a swipe, even where the place around it scrolls.
#[derive(Component, Default)]
pub(crate) struct TakesSwipes;

/// A place where numbers are typed, so that the keypad does not steer.
#[derive(Component, Default)]
pub(crate) struct TakesDigits;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Destination {
    /// A few lines for a chat, by the share sheet or the clipboard. The others get the game file.
    Friend,
    Clipboard,
    File,
}

/// Distances are in layout units, and positive towards the end of a list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Scroll {
    By(f32),
    Drag(f32),
    /// The end of a drag.
    Release,
    Page(Step),
    /// Home or End.
    End(Step),
}

/// Backward or forward along a list, or through a game's moves.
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

/// Inputs that have not been carried out yet.
#[derive(Resource, Default)]
pub(crate) struct InputQueue {
    inputs: VecDeque<Queued>,
    holds: Arc<()>,
    /// The place in front has had no use for the repeats of the last input.
    pub is_repeat_refused: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Queued {
    pub input: Input,
    /// It comes from a key or a button that is being held.
    pub is_repeat: bool,
}

impl InputQueue {
    pub fn push(&mut self, input: Input) {
        self.is_repeat_refused = false;
        self.inputs.push_back(Queued {
            input,
            is_repeat: false,
        });
    }

    pub fn push_repeat(&mut self, input: Input) {
        self.inputs.push_back(Queued {
            input,
            is_repeat: true,
        });
    }

    /// The next input, unless the queue is held.
    pub fn peek(&self) -> Option<Queued> {
        (self.inputs.front().copied()).filter(|_| Arc::strong_count(&self.holds) == 1)
    }

    /// Whether nothing waits, and no game is loading.
    pub fn is_idle(&self) -> bool {
        self.inputs.is_empty() && Arc::strong_count(&self.holds) == 1
    }

    pub fn pop(&mut self) {
        self.inputs.pop_front();
    }

    /// Inputs wait until the result is dropped, so those meant for a game that is loading reach it.
    pub fn hold(&self) -> impl Send + use<> {
        Arc::clone(&self.holds)
    }
}
