//! Frames are drawn only while something happens. At rest the loop sleeps.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

/// The first frame after a sleep would otherwise skip a whole tween.
const LONGEST_FRAME: Duration = Duration::from_millis(25);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Time::<Virtual>::from_max_delta(LONGEST_FRAME))
        .init_resource::<Alarm>()
        .add_systems(First, |mut alarm: ResMut<Alarm>| alarm.0 = None);
}

/// Asks for one frame, this long after the present one. Each frame has to set it anew.
#[derive(Resource, Default)]
pub(crate) struct Alarm(pub Option<Duration>);

/// They decide whether there will be another frame.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct RedrawSystems;

pub(crate) trait KeepDrawing {
    /// Asks for another frame whenever a frame ends with `condition` true. It is checked last, so
    /// whatever the frame has started, in any phase, gets its frames.
    fn keep_drawing_while<M>(&mut self, condition: impl SystemCondition<M>) -> &mut Self;
}

impl KeepDrawing for App {
    fn keep_drawing_while<M>(&mut self, condition: impl SystemCondition<M>) -> &mut Self {
        self.add_systems(Last, request_redraw.run_if(condition).in_set(RedrawSystems))
    }
}

fn request_redraw(mut redraws: MessageWriter<RequestRedraw>) {
    redraws.write(RequestRedraw);
}

/// Lets another thread ask for a frame. Without a window it does nothing.
#[derive(Resource, Clone, Default)]
pub(crate) struct Waker(Arc<OnceLock<Box<dyn Fn() + Send + Sync>>>);

impl Waker {
    pub fn connect(&self, wake: impl Fn() + Send + Sync + 'static) {
        self.0.get_or_init(|| Box::new(wake));
    }

    pub fn wake(&self) {
        if let Some(wake) = self.0.get() {
            wake();
        }
    }
}
