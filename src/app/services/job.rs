//! Work that takes longer than a frame, and wakes the window when it is done.
//!
//! A job is a future. Where there are threads, each gets its own. A web page has none, so long work
//! pauses often, and the platform runs it in slices between frames.

use std::sync::{Arc, Mutex};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::capabilities::Capabilities;
use super::redraw::Waker;

pub(crate) struct Job<T>(Arc<Mutex<Option<T>>>);

impl<T> Job<T> {
    /// The result, once.
    pub fn take(&self) -> Option<T> {
        self.0.lock().ok()?.take()
    }
}

#[derive(SystemParam)]
pub(crate) struct Jobs<'w> {
    waker: Res<'w, Waker>,
    pub capabilities: Res<'w, Capabilities>,
}

impl Jobs<'_> {
    pub fn start<T: Send + 'static>(
        &self,
        work: impl AsyncFnOnce() -> T + Send + 'static,
    ) -> Job<T> {
        let slot = Arc::new(Mutex::new(None));
        let (result, waker) = (Arc::clone(&slot), self.waker.clone());
        (self.capabilities.host.run)(Box::new(move || {
            Box::pin(async move {
                let value = work().await;
                if let Ok(mut result) = result.lock() {
                    *result = Some(value);
                }
                waker.wake();
            })
        }));
        Job(slot)
    }

    /// The same, once the coach has its weights.
    pub fn ask_coach<T: Send + 'static>(
        &self,
        work: impl AsyncFnOnce() -> T + Send + 'static,
    ) -> Job<T> {
        let wait_for_coach = self.capabilities.host.wait_for_coach;
        self.start(async move || {
            wait_for_coach().await;
            work().await
        })
    }
}
