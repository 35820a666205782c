//! The sliding-tile game 2048, on Bevy.
//!
//! Only `app` knows of Bevy. The window, the command line and the coach all
//! play by the same `rules`.

// Much of the library serves only the window.
#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]

#[cfg(feature = "window")]
mod app;
mod cli;
mod coach;
mod formats;
mod locale;
mod rules;
mod store;

/// Runs the program with the arguments of this process.
pub fn run() -> std::process::ExitCode {
    cli::run()
}

/// The entry point of the Android activity.
#[cfg(all(target_os = "android", feature = "window"))]
#[unsafe(no_mangle)]
fn android_main(android: bevy::android::android_activity::AndroidApp) {
    let folder = android.internal_data_path().unwrap_or_default();
    _ = bevy::android::ANDROID_APP.set(android);
    let outcome = app::run(app::Launch {
        folder,
        opened: None,
    });
    // winit cannot start twice in one process, so the next launch needs a new one.
    std::process::exit(outcome.is_err().into());
}

/// For `scripts/fuzz` alone: no other build has it.
#[cfg(fuzzing)]
pub fn fuzz(parser: &str, bytes: &[u8]) {
    formats::fuzz::check(parser, bytes);
}
