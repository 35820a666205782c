//! Jobs without threads.

use std::task::Poll;
use std::time::Duration;

use futures_lite::future::poll_fn;
use gloo_timers::future::TimeoutFuture;
use wasm_bindgen_futures::spawn_local;
use web_time::Instant;

use crate::app::services::capabilities::Work;

/// A job gives the page back at its first pause after this long.
const SLICE: Duration = Duration::from_millis(12);

pub(super) fn run_in_slices(work: Work) {
    spawn_local(async {
        let mut work = work();
        loop {
            let start = Instant::now();
            let slice = poll_fn(|context| match work.as_mut().poll(context) {
                Poll::Pending if start.elapsed() < SLICE => Poll::Pending,
                progress => Poll::Ready(progress),
            });
            if slice.await.is_ready() {
                return;
            }
            TimeoutFuture::new(0).await;
        }
    });
}
