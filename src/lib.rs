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
