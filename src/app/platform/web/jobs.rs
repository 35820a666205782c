//! Jobs without threads, and fetching the coach's weights.

use std::cell::Cell;
use std::task::Poll;
use std::time::Duration;

use bevy::prelude::*;
use futures_lite::future::{BoxedLocal, poll_fn};
use gloo_timers::future::TimeoutFuture;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::js_sys::Uint8Array;
use web_time::Instant;

use super::page::{in_next_frame, is_shown, listen, page};
use crate::app::services::Notice;
use crate::app::services::capabilities::Work;
use crate::coach;
use crate::locale::phrase;

/// A job gives the page back at its first pause after this long.
const SLICE: Duration = Duration::from_millis(12);
/// How often a job that waits for the coach looks again, and how soon a failed download is retried.
const LOOK_MS: u32 = 100;
const RETRY_TIME: Duration = Duration::from_secs(10);

#[derive(Clone, Copy)]
enum Download {
    NotBegun,
    UnderWay,
    Failed { at: Instant },
}

thread_local! {
    static DOWNLOAD: Cell<Download> = const { Cell::new(Download::NotBegun) };
    static HAS_TOLD_FAILURE: Cell<bool> = const { Cell::new(false) };
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, download_weights.run_if(is_shown.and_then(run_once)));
    listen("online", |_: &web_sys::Event| download_weights());
}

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

fn download_weights() {
    if matches!(DOWNLOAD.replace(Download::UnderWay), Download::UnderWay) {
        return;
    }
    let download = async |file: &str| {
        Some(Uint8Array::new(&JsFuture::from(page().download(file)).await.ok()?).to_vec())
    };
    run_in_slices(Box::new(move || {
        Box::pin(async move {
            if coach::install_weights(download).await.is_none() {
                DOWNLOAD.set(Download::Failed { at: Instant::now() });
            }
        })
    }));
}

/// A failure is told only to a player who needs the coach, and only once.
pub(super) fn wait_for_coach() -> BoxedLocal<()> {
    Box::pin(async {
        // The frame that has asked is shown first.
        TimeoutFuture::new(0).await;
        let mut has_waited = false;
        while !coach::has_weights() {
            if let Download::Failed { at } = DOWNLOAD.get() {
                if !HAS_TOLD_FAILURE.replace(true) {
                    in_next_frame(|world| world.trigger(Notice(phrase!("web-coach-failed"))));
                }
                if !has_waited || at.elapsed() > RETRY_TIME {
                    download_weights();
                }
            }
            has_waited = true;
            TimeoutFuture::new(LOOK_MS).await;
        }
        if has_waited {
            // A review now has progress to show.
            in_next_frame(|_| ());
        }
    })
}
