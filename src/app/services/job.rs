//! Work that takes longer than a frame. Its result comes back through the [`Inbox`].
//!
//! A job is a future. Where there are threads, each gets its own. A web page has none, so long work
//! pauses often, and the platform runs it in slices between frames.

use std::sync::{Arc, OnceLock};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::capabilities::Capabilities;
use super::inbox::Inbox;

/// The answer to one question. It goes to whoever holds this, so a late answer cannot be taken for
/// that of a later question.
pub(crate) struct Pending<T>(Arc<OnceLock<T>>);

impl<T> Pending<T> {
    pub fn get(&self) -> Option<&T> {
        self.0.get()
    }
}

#[derive(SystemParam)]
pub(crate) struct Jobs<'w> {
    pub inbox: Res<'w, Inbox>,
    pub capabilities: Res<'w, Capabilities>,
}

impl Jobs<'_> {
    pub fn start<T: Send + 'static>(
        &self,
        work: impl AsyncFnOnce() -> T + Send + 'static,
        receive: impl FnOnce(&mut World, T) + Send + 'static,
    ) {
        let reply = self.inbox.reply(receive);
        (self.capabilities.host.run)(Box::new(move || {
            Box::pin(async move { reply(work().await) })
        }));
    }

    /// The same, once the coach has its weights.
    pub fn start_with_coach<T: Send + 'static>(
        &self,
        work: impl AsyncFnOnce() -> T + Send + 'static,
        receive: impl FnOnce(&mut World, T) + Send + 'static,
    ) {
        let wait_for_coach = self.capabilities.host.wait_for_coach;
        let work = async move || {
            wait_for_coach().await;
            work().await
        };
        self.start(work, receive);
    }

    pub fn ask_coach<T: Send + Sync + 'static>(
        &self,
        work: impl AsyncFnOnce() -> T + Send + 'static,
    ) -> Pending<T> {
        let slot = Arc::new(OnceLock::new());
        let answer = Arc::clone(&slot);
        self.start_with_coach(work, move |_, value| _ = answer.set(value));
        Pending(slot)
    }
}
