//! Work on another thread that wakes the window when it is done.

use std::sync::{Arc, Mutex};
use std::thread;

use bevy::prelude::*;

use crate::app::services::redraw::Waker;

pub(crate) struct Job<T>(Arc<Mutex<Option<T>>>);

impl<T: Send + 'static> Job<T> {
    pub fn start(waker: &Waker, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let slot = Arc::new(Mutex::new(None));
        let (result, waker) = (Arc::clone(&slot), waker.clone());
        let started = thread::Builder::new().spawn(move || {
            let value = work();
            if let Ok(mut result) = result.lock() {
                *result = Some(value);
            }
            waker.wake();
        });
        if let Err(error) = started {
            error!("cannot start a thread: {error}");
        }
        Self(slot)
    }

    /// The result, once.
    pub fn take(&self) -> Option<T> {
        self.0.lock().ok()?.take()
    }
}
