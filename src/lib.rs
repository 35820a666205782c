//! The sliding-tile game 2048, on Bevy.
//!
//! Only `app` knows of Bevy. The window, the command line and the coach all
//! play by the same `rules`.

// Much of the library serves only the window, or only the command line.
#![cfg_attr(
    any(not(feature = "window"), target_family = "wasm"),
    allow(dead_code, unused_imports)
)]

#[cfg(feature = "window")]
mod app;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod coach;
mod formats;
mod locale;
mod rules;
mod store;

/// Runs the program with the arguments of this process.
pub fn run() -> std::process::ExitCode {
    cfg_select! {
        // A page has no process, and calls `start`.
        target_family = "wasm" => std::process::ExitCode::FAILURE,
        _ => cli::run(),
    }
}

/// The entry point of the Android activity.
#[cfg(all(target_os = "android", feature = "window"))]
#[unsafe(no_mangle)]
fn android_main(android: bevy::android::android_activity::AndroidApp) {
    let folder = android.internal_data_path().unwrap_or_default();
    _ = bevy::android::ANDROID_APP.set(android);
    let outcome = app::run(app::Launch {
        backend: store::Disk(folder),
        opened: None,
    });
    // winit cannot start twice in one process, so the next launch needs a new one.
    std::process::exit(outcome.is_err().into());
}

/// The entry point of the web page, for its own script alone.
#[cfg(all(target_family = "wasm", feature = "window"))]
mod page {
    use crate::app::platform::web::{Page, local_storage, take_address};
    use crate::app::{Launch, run};

    #[wasm_bindgen::prelude::wasm_bindgen]
    pub fn start(page: Page) -> Result<(), String> {
        page.adopt();
        run(Launch {
            backend: local_storage(),
            opened: take_address(),
        })
        .map_err(|cause| cause.to_string())
    }
}

/// For `scripts/fuzz` alone: no other build has it.
#[cfg(fuzzing)]
pub fn fuzz(parser: &str, bytes: &[u8]) {
    formats::fuzz::check(parser, bytes);
}
