//! Sound through Web Audio. It is suspended in silence, because a running stream keeps a processor awake.

use std::cell::{Cell, RefCell};
use std::sync::mpsc::{Receiver, channel};

use bevy::prelude::*;
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsValue;
use web_sys::AudioContext;

use super::page::listen;
use crate::app::feedback::sound::synth::SAMPLE_RATE;
use crate::app::feedback::sound::voices::Voices;
use crate::app::feedback::sound::{Sound, Speaker};
use crate::app::services::preferences::Preferences;

const SUSPEND_MS: u32 = 3000;

thread_local! {
    /// With the timer that will suspend it.
    static OUTPUT: RefCell<Option<(AudioContext, Timeout)>> = const { RefCell::new(None) };
    static IS_WANTED: Cell<bool> = const { Cell::new(false) };
}

pub(super) fn plugin(app: &mut App) {
    let (sender, requests) = channel();
    app.insert_resource(Speaker(sender))
        .insert_non_send(requests)
        .add_systems(Last, play_sounds);
    // Safari starts sound only in the midst of such an event.
    for gesture in ["touchend", "click"] {
        listen(gesture, |_: &web_sys::Event| {
            _ = IS_WANTED.get().then(running_output)
        });
    }
}

fn running_output() -> Result<AudioContext, JsValue> {
    let context = OUTPUT
        .take()
        .map_or_else(AudioContext::new, |(context, _)| Ok(context))?;
    _ = context.resume();
    let idle = context.clone();
    OUTPUT.set(Some((
        context.clone(),
        Timeout::new(SUSPEND_MS, move || _ = idle.suspend()),
    )));
    Ok(context)
}

fn play_sounds(
    requests: NonSend<Receiver<(Sound, f32)>>,
    preferences: Res<Preferences>,
    mut voices: Local<Voices>,
) {
    IS_WANTED.set(preferences.volume > 0);
    for wave in requests
        .try_iter()
        .filter_map(|(sound, volume)| voices.start(sound, volume))
    {
        // Without sound, the game goes on.
        _ = play(&wave);
    }
}

fn play(wave: &[f32]) -> Result<(), JsValue> {
    let context = running_output()?;
    let buffer = context.create_buffer(1, wave.len() as u32, SAMPLE_RATE as f32)?;
    buffer.copy_to_channel(wave, 0)?;
    let source = context.create_buffer_source()?;
    source.set_buffer(Some(&buffer));
    source.connect_with_audio_node(&context.destination())?;
    source.start()
}
