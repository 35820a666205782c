//! Downloads each of the coach's networks when it is first needed.

use std::cell::{Cell, RefCell};

use bevy::prelude::*;
use futures_lite::future::{BoxedLocal, or};
use gloo_timers::future::TimeoutFuture;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::js_sys::{Function, Promise, Uint8Array};

use super::jobs::run_in_slices;
use super::page::{in_next_frame, is_shown, listen, page};
use crate::app::services::{Demand, Notice};
use crate::coach::WeightsFile;
use crate::locale::phrase;

/// How soon a failed download is tried again, while the player waits for it.
const RETRY_MS: u32 = 10_000;

thread_local! {
    static IS_UNPACKING: Cell<bool> = const { Cell::new(false) };
    static HAS_TOLD_FAILURE: Cell<bool> = const { Cell::new(false) };
    /// Each wakes a job that waits for its next chance.
    static WAITING: RefCell<Vec<Function>> = const { RefCell::new(Vec::new()) };
}

pub(super) fn plugin(app: &mut App) {
    // A lesson consults the guide in the midst of a frame, and cannot wait for it.
    let fetch_guide = || {
        let guide = || prepare_coach(Some(WeightsFile::guide()), Demand::Unasked);
        run_in_slices(Box::new(guide));
    };
    app.add_systems(Last, fetch_guide.run_if(is_shown.and_then(run_once)));
    listen("online", |_: &web_sys::Event| give_chance());
}

/// Ends when another attempt is worth making.
pub(super) fn prepare_coach(missed: Option<WeightsFile>, demand: Demand) -> BoxedLocal<()> {
    Box::pin(async move {
        let Some(file) = missed else {
            // The frame that has asked is shown first.
            return TimeoutFuture::new(0).await;
        };
        match JsFuture::from(page().download(file.0, demand == Demand::Asked)).await {
            // Two at once would need twice the memory, and are most often the same file.
            Ok(_) if IS_UNPACKING.replace(true) => next_chance().await,
            Ok(bytes) => {
                file.install(&Uint8Array::new(&bytes).to_vec()).await;
                IS_UNPACKING.set(false);
                give_chance();
            }
            Err(_) if demand == Demand::Unasked => next_chance().await,
            Err(_) => {
                if !HAS_TOLD_FAILURE.replace(true) {
                    in_next_frame(|world| world.trigger(Notice(phrase!("web-coach-failed"))));
                }
                or(next_chance(), TimeoutFuture::new(RETRY_MS)).await;
            }
        }
    })
}

async fn next_chance() {
    let chance = Promise::new(&mut |wake, _| WAITING.with_borrow_mut(|all| all.push(wake)));
    _ = JsFuture::from(chance).await;
}

fn give_chance() {
    for wake in WAITING.take() {
        _ = wake.call0(&JsValue::NULL);
    }
}
