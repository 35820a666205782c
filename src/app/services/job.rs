//! Work that takes longer than a frame. Its result comes back through the [`Inbox`].
//!
//! A job is a future. Where there are threads, each gets its own. A web page has none, so long work
//! pauses often, and the platform runs it in slices between frames.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::capabilities::{Capabilities, Demand};
use super::inbox::Inbox;
use crate::coach;

/// The answer to one question. It goes to whoever holds this, so a late answer cannot be taken for
/// that of a later question.
pub(crate) struct Pending<T> {
    answer: Arc<OnceLock<T>>,
    is_downloading: Arc<AtomicBool>,
}

impl<T> Pending<T> {
    pub fn get(&self) -> Option<&T> {
        self.answer.get()
    }

    /// Whether the coach waits for weights that it needs for this answer.
    pub fn is_downloading(&self) -> bool {
        self.is_downloading.load(Relaxed)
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

    /// For work of the coach's whose result is wanted whatever is on screen by then.
    pub fn start_with_coach<T: Send + 'static>(
        &self,
        work: impl AsyncFn() -> T + Send + 'static,
        receive: impl FnOnce(&mut World, T) + Send + 'static,
    ) {
        let prepare = self.capabilities.host.prepare_coach;
        let work = async move || {
            let mut missed = None;
            loop {
                prepare(missed, Demand::Unasked).await;
                match coach::attempt(work()).await {
                    Ok(value) => return value,
                    Err(file) => missed = Some(file),
                }
            }
        };
        self.start(work, receive);
    }

    /// It stops trying to download once nobody holds the result.
    pub fn ask_coach<T: Send + Sync + 'static>(
        &self,
        demand: Demand,
        work: impl AsyncFn() -> T + Send + 'static,
    ) -> Pending<T> {
        let (answer, is_downloading) = (Arc::new(OnceLock::new()), Arc::<AtomicBool>::default());
        let (slot, flag) = (Arc::downgrade(&answer), Arc::clone(&is_downloading));
        let (prepare, inbox) = (self.capabilities.host.prepare_coach, self.inbox.clone());
        let work = async move || {
            let show_download = |is_under_way| {
                flag.store(is_under_way, Relaxed);
                inbox.post(|_| ());
            };
            prepare(None, demand).await;
            loop {
                match coach::attempt(work()).await {
                    Ok(value) => return Some((slot.upgrade()?, value)),
                    Err(_) if slot.strong_count() == 0 => return None,
                    Err(file) => {
                        show_download(true);
                        prepare(Some(file), demand).await;
                        show_download(false);
                    }
                }
            }
        };
        self.start(work, |_, result| {
            if let Some((slot, value)) = result {
                _ = slot.set(value);
            }
        });
        Pending {
            answer,
            is_downloading,
        }
    }
}
