//! How far a review has come, and a way to stop it.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

#[derive(Debug, Default)]
pub(crate) struct Progress {
    is_cancelled: AtomicBool,
    /// The bits of an `f32`.
    fraction: AtomicU32,
}

impl Progress {
    pub fn cancel(&self) {
        self.is_cancelled.store(true, Relaxed);
    }

    /// How much is done, from 0 to 1.
    pub fn fraction(&self) -> f32 {
        f32::from_bits(self.fraction.load(Relaxed))
    }

    /// Records `done` steps of a phase that fills `span` of the whole, and pauses. `None` if
    /// cancelled.
    pub(super) async fn reach(&self, span: Range<f32>, done: usize, steps: usize) -> Option<()> {
        let fraction = span.start + (span.end - span.start) * done as f32 / steps as f32;
        self.fraction.store(fraction.to_bits(), Relaxed);
        futures_lite::future::yield_now().await;
        (!self.is_cancelled.load(Relaxed)).then_some(())
    }
}
