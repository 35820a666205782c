//! Gamepads, on every platform. A driver reports what a pad does to [`Gamepads`], from any thread,
//! and the loop is woken only if that means something.

mod reader;
mod stick;
#[cfg(test)]
mod tests;

use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;

use self::reader::{Push, Reader};
use super::device::Device;
use super::pad::Pad;
use crate::app::action::{Input, InputQueue};
use crate::app::services::{Capabilities, Waker};

pub(crate) use reader::PadChange;

const REPEAT_DELAY: Duration = Duration::from_millis(400);
const REPEAT_INTERVAL: Duration = Duration::from_millis(70);

#[derive(Resource, Clone)]
pub(crate) struct Gamepads {
    shared: Arc<Mutex<Shared>>,
    waker: Waker,
    started: Instant,
}

#[derive(Default)]
struct Shared {
    reader: Reader,
    pushes: Vec<Push>,
    /// Unlike keys, a pad reports to every program, even one behind the game being played.
    is_focused: bool,
}

impl FromWorld for Gamepads {
    fn from_world(world: &mut World) -> Self {
        Self {
            shared: default(),
            waker: world.get_resource_or_init::<Waker>().clone(),
            started: Instant::now(),
        }
    }
}

impl Gamepads {
    /// The clock that reports are timed by.
    pub fn now(&self) -> Duration {
        self.started.elapsed()
    }

    pub fn report(&self, pad: Pad, change: PadChange, time: Duration) {
        let mut shared = self.lock();
        let pushes = shared.reader.read(pad, change, time);
        if shared.is_focused && (!pushes.is_empty() || shared.reader.is_waiting()) {
            shared.pushes.extend(pushes);
            self.waker.wake();
        }
    }

    fn lock(&self) -> MutexGuard<'_, Shared> {
        crate::store::locked(&self.shared)
    }
}

/// The last push, and when it next repeats if it is still held.
#[derive(Resource, Default)]
pub(super) struct Repeat(Option<(Push, Duration)>);

pub(super) fn read_gamepads(
    gamepads: Res<Gamepads>,
    mut repeat: ResMut<Repeat>,
    mut device: ResMut<Device>,
    mut queue: ResMut<InputQueue>,
    window: Single<&Window>,
    capabilities: Res<Capabilities>,
    // Virtual time, which a sleep before the push does not move on.
    time: Res<Time>,
) {
    let is_focused = (capabilities.host.has_focus)(&window);
    let mut shared = gamepads.lock();
    shared.is_focused = is_focused;
    let mut pushes = std::mem::take(&mut shared.pushes);
    pushes.extend(shared.reader.confirm(gamepads.now()));
    for push in pushes.into_iter().filter(|_| is_focused) {
        device.set_if_neq(Device::Gamepad(push.pad));
        queue.push(push.input);
        repeat.0 = Some((push, time.elapsed() + REPEAT_DELAY));
    }

    repeat.0.take_if(|(push, _)| {
        let may_repeat = matches!(
            push.input,
            Input::Steer(_) | Input::Undo | Input::Redo | Input::Scroll(_)
        );
        !(is_focused && shared.reader.is_held(push) && may_repeat) || queue.is_repeat_refused
    });
    if let Some((push, due)) = &mut repeat.0
        && time.elapsed() >= *due
    {
        *due = time.elapsed() + REPEAT_INTERVAL;
        queue.push_repeat(push.input);
    }
}

/// A pad sends nothing while it is held still, so frames have to look at the time.
pub(super) fn needs_frames(gamepads: Res<Gamepads>, repeat: Res<Repeat>) -> bool {
    repeat.0.is_some() || gamepads.lock().reader.is_waiting()
}
