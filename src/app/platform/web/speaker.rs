//! Sound through Web Audio. It is suspended in silence, because a running stream keeps a processor awake.

use std::cell::Cell;
use std::sync::mpsc::{Receiver, channel};

use bevy::prelude::*;
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsValue;
use web_sys::AudioContext;

use super::page::{is_shown, listen};
use crate::app::feedback::sound::synth::SAMPLE_RATE;
use crate::app::feedback::sound::voices::Voices;
use crate::app::feedback::sound::{Sound, Speaker};
use crate::app::services::Storage;

const SUSPEND_MS: u32 = 3000;

thread_local! {
    /// Opened on first use.
    static OUTPUT: Result<AudioContext, JsValue> = AudioContext::new();
    static SUSPEND_TIMER: Cell<Option<Timeout>> = const { Cell::new(None) };
    static IS_WANTED: Cell<bool> = const { Cell::new(false) };
}

pub(super) fn plugin(app: &mut App) {
    let (sender, requests) = channel();
    app.insert_resource(Speaker(sender))
        .insert_non_send(requests)
        .add_systems(Last, play_sounds)
        .add_systems(Last, open_output.run_if(is_shown.and_then(run_once)));
    // Safari starts sound only in the midst of such an event.
    for gesture in ["touchend", "click"] {
        listen(gesture, |_: &web_sys::Event| {
            _ = IS_WANTED.get().then(running_output)
        });
    }
}

/// That takes Chromium up to 100 ms, which would otherwise hold up the first move.
fn open_output(storage: Res<Storage>) {
    if storage.settings().volume > 0 {
        Timeout::new(0, suspend).forget();
    }
}

fn suspend() {
    _ = OUTPUT.with(Result::clone).map(|output| output.suspend());
}

fn running_output() -> Result<AudioContext, JsValue> {
    let output = OUTPUT.with(Result::clone)?;
    _ = output.resume();
    SUSPEND_TIMER.set(Some(Timeout::new(SUSPEND_MS, suspend)));
    Ok(output)
}

fn play_sounds(
    requests: NonSend<Receiver<(Sound, f32)>>,
    storage: Res<Storage>,
    mut voices: Local<Voices>,
) {
    IS_WANTED.set(storage.settings().volume > 0);
    for wave in requests
        .try_iter()
        .filter_map(|(sound, volume)| voices.start(sound, volume))
    {
        // Without sound, the game goes on.
        _ = play(&wave);
    }
}

fn play(wave: &[f32]) -> Result<(), JsValue> {
    let output = running_output()?;
    let buffer = output.create_buffer(1, wave.len() as u32, SAMPLE_RATE as f32)?;
    buffer.copy_to_channel(wave, 0)?;
    let source = output.create_buffer_source()?;
    source.set_buffer(Some(&buffer));
    source.connect_with_audio_node(&output.destination())?;
    source.start()
}
