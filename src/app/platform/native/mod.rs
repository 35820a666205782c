//! What every installed program has, and a web page has not: threads, files and drivers.

mod failure;
mod graphics;
mod speaker;

use std::collections::HashMap;
use std::path::PathBuf;
use std::time::Duration;

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, WinitPlugin, WinitUserEvent};
use futures_lite::future::block_on;

use crate::app::services::capabilities::{Host, Pixels, Work};
use crate::locale::{Phrase, phrase};

pub(super) use failure::explain_failed_start;

/// These warn of things that a player can do nothing about.
const QUIET_CRATES: &str =
    "wgpu=error,naga=error,bevy_render=error,winit=error,gilrs=error,icu_provider=off,rfd=off";

pub(crate) fn host(installed_fonts: fn() -> HashMap<String, Vec<PathBuf>>) -> Host {
    Host {
        run: run_on_thread,
        prepare_coach: |_, _| Box::pin(async {}),
        has_focus: |window| window.focused,
        own_fonts: || {
            vec![
                damascene_fonts_inter::INTER_VARIABLE.into(),
                lucide_icons::LUCIDE_FONT_BYTES.into(),
            ]
        },
        installed_fonts,
    }
}

pub(super) fn add_display(app: &mut App) {
    let log = LogPlugin {
        level: Level::WARN,
        filter: QUIET_CRATES.to_owned(),
        ..default()
    };
    app.add_plugins((log, WinitPlugin::default(), graphics::plugin));
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((failure::plugin, speaker::plugin));
}

pub(super) fn run_on_thread(work: Work) {
    if let Err(error) = std::thread::Builder::new().spawn(move || block_on(work())) {
        error!("cannot start a thread: {error}");
    }
}

/// The files of each font family that `find` lists.
pub(crate) fn families(find: fn(&mut fontdb::Database)) -> HashMap<String, Vec<PathBuf>> {
    let mut database = fontdb::Database::new();
    find(&mut database);
    let mut families: HashMap<String, Vec<PathBuf>> = HashMap::new();
    for face in database.faces() {
        if let (Some((family, _)), fontdb::Source::File(path)) =
            (face.families.first(), &face.source)
        {
            families
                .entry(family.clone())
                .or_default()
                .push(path.clone());
        }
    }
    families
}

pub(crate) fn to_png(pixels: &Pixels) -> Result<Vec<u8>, Phrase> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixels.width, pixels.height);
    encoder.set_color(png::ColorType::Rgba);
    (encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(&pixels.rgba)))
    .map_err(|error| phrase!("file-unwritable", cause = error.to_string()))?;
    Ok(bytes)
}

/// For a job, which has a thread to itself.
pub(super) async fn sleep(time: Duration) {
    std::thread::sleep(time);
}

pub(super) fn wake(proxy: &EventLoopProxy<WinitUserEvent>) {
    _ = proxy.send_event(WinitUserEvent::WakeUp);
}
