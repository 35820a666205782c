//! The sliding-tile game 2048, on Bevy.
//!
//! Only `app` knows of Bevy. The window, the command line and the coach all
//! play by the same `rules`.

#[cfg(feature = "window")]
mod app;
#[cfg(not(target_family = "wasm"))]
mod cli;

// Parts of these serve only the window. The usual build still finds code that nothing uses.
#[cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]
mod coach;
#[cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]
mod formats;
#[cfg_attr(not(feature = "window"), allow(dead_code))]
mod locale;
#[cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]
mod rules;
#[cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]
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
    use crate::app::platform::web::{LocalStorage, Page, take_address};
    use crate::app::{Launch, run};

    #[wasm_bindgen::prelude::wasm_bindgen]
    pub fn start(page: Page) -> Result<(), String> {
        page.adopt();
        run(Launch {
            backend: LocalStorage,
            opened: take_address(),
        })
        .map_err(|cause| cause.to_string())
    }
}

/// For `scripts/fuzz` alone: no other build has it.
#[cfg(fuzzing)]
pub fn fuzz(parser: &str, bytes: &[u8]) {
    match parser {
        "backup" => store::fuzz::check(bytes),
        _ => formats::fuzz::check(parser, bytes),
    }
}
