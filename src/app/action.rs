//! The one ordered stream of what the player wants, whatever the device.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use crate::app::frame::Phase;
use crate::app::services::preferences::Setting;
use crate::app::state::{Overlay, Scene};
use crate::rules::Direction;

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Action>()
        .init_resource::<ActionQueue>()
        .add_systems(Update, (enqueue, dispatch).chain().in_set(Phase::Resolve));
}

/// Devices write it as a message. [`dispatch`] then triggers it as an event,
/// and each module observes the actions that concern it.
#[derive(Message, Event, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Action {
    /// An arrow key, the D-pad or a stick: moves the tiles, or else the focus.
    Steer(Direction),
    /// Moves the tiles, and nothing else.
    Swipe(Direction),
    /// Moves the focus in reading order.
    Tab(Step),
    /// Presses the control that has the focus.
    Confirm,
    /// Escape, or the pad's east button.
    Back,
    /// Android's Back, which in the end leaves the game.
    SystemBack,
    /// Input that means nothing more than that the player is there.
    Activity,
    Scroll(Scroll),
    /// Home or End: goes to that end of a list or a replay.
    Leap(Step),

    Go(Scene),
    Show(Overlay),
    TogglePause,
    Quit,
    Adjust(Setting, Step),

    Continue,
    NewGame,
    Daily,
    Undo,
    Redo,
    Hint,
    Autoplay,
    Review,

    Open,
    Export,
    Copy,
    Paste,

    /// These three name a game by its place in History.
    Replay(usize),
    ContinueGame(usize),
    AskToDelete(usize),
    Delete,

    /// Goes to a share of the way through a replay.
    Scrub(f32),
    Skip(Step),
    ToggleReplay,
    /// Plays the replay from its start.
    Rewind,
    TurningPoint(Step),
    WorstPoint,
    PlayFromHere,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Backward,
    Forward,
}

/// Distances are in layout units, and positive towards the end of a list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Scroll {
    By(f32),
    Drag(f32),
    Release,
    Page(Step),
}

impl Step {
    pub fn sign(self) -> isize {
        match self {
            Self::Backward => -1,
            Self::Forward => 1,
        }
    }

    /// The neighbour of `current`, round the ends. A stranger gets the first item.
    pub fn cycle<T: Copy + PartialEq>(self, items: &[T], current: T) -> T {
        let place = items.iter().position(|&item| item == current);
        let next = place.map_or(0, |place| place as isize + self.sign());
        items[next.rem_euclid(items.len() as isize) as usize]
    }
}

impl Action {
    /// Whether holding its key or button repeats it. A move never repeats.
    pub fn repeats_in(self, scene: Scene) -> bool {
        match self {
            Self::Undo | Self::Redo | Self::Scroll(_) => true,
            Self::Steer(_) => matches!(scene, Scene::History | Scene::Timeline),
            _ => false,
        }
    }
}

/// Actions that have not been carried out yet.
#[derive(Resource, Default)]
pub(crate) struct ActionQueue(VecDeque<Action>);

impl ActionQueue {
    /// Hands an action to the screen that is about to appear.
    pub fn pass_on(&mut self, action: Action) {
        self.0.push_front(action);
    }
}

fn enqueue(mut actions: MessageReader<Action>, mut queue: ResMut<ActionQueue>) {
    queue.0.extend(actions.read());
}

/// Carries out actions one by one. Those after a change of screen wait a
/// frame, until the screen that they are meant for exists.
fn dispatch(world: &mut World) {
    while !screen_is_changing(world) {
        let Some(action) = world.resource_mut::<ActionQueue>().0.pop_front() else {
            return;
        };
        world.trigger(action);
        world.flush();
    }
    // Left to Bevy, the new screen would appear a frame late.
    world.run_schedule(StateTransition);
    world.write_message(RequestRedraw);
}

fn screen_is_changing(world: &World) -> bool {
    !matches!(world.resource::<NextState<Scene>>(), NextState::Unchanged)
        || !matches!(world.resource::<NextState<Overlay>>(), NextState::Unchanged)
}
