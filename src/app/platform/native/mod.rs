//! What every installed program has, and a web page has not: threads, files and drivers.

mod failure;
mod graphics;
mod speaker;

use std::collections::HashMap;
use std::path::PathBuf;
use std::time::Duration;

use bevy::app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::winit::{EventLoopProxy, WinitUserEvent};
use futures_lite::future::block_on;

use crate::app::services::capabilities::{Host, Work};

pub(super) use failure::explain_failed_start;

pub(crate) fn host(installed_fonts: fn() -> HashMap<String, Vec<PathBuf>>) -> Host {
    Host {
        run: run_on_thread,
        wait_for_coach: || Box::pin(async {}),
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

pub(super) fn engine_parts() -> PluginGroupBuilder {
    DefaultPlugins
        .build()
        .disable::<RenderPlugin>()
        .add_after::<RenderPlugin>(graphics::plugin)
        // It acts only in the next frame, which a sleeping game never draws.
        .disable::<TerminalCtrlCHandlerPlugin>()
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((failure::plugin, speaker::plugin));
}

fn run_on_thread(work: Work) {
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

/// For a job, which has a thread to itself.
pub(super) async fn sleep(time: Duration) {
    std::thread::sleep(time);
}

pub(super) fn wake(proxy: &EventLoopProxy<WinitUserEvent>) {
    _ = proxy.send_event(WinitUserEvent::WakeUp);
}
