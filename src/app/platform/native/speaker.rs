//! The sound device, on a thread of its own. It is open only while there is
//! something to hear, because a stream of silence keeps a processor awake.

use std::num::NonZero;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use rodio::buffer::SamplesBuffer;
use rodio::cpal::BufferSize;
use rodio::{DeviceSinkBuilder, DeviceSinkError, MixerDeviceSink};

use crate::app::feedback::sound::synth::SAMPLE_RATE;
use crate::app::feedback::sound::voices::Voices;
use crate::app::feedback::sound::{Sound, Speaker};

const CLOSE_AFTER: Duration = Duration::from_secs(3);
/// How soon a missing device is looked for again.
const RETRY_AFTER: Duration = Duration::from_secs(2);
/// About 11 ms. The default would make a sound up to 85 ms late.
const BUFFER_FRAMES: u32 = 512;

pub(super) fn plugin(app: &mut App) {
    let (sender, requests) = channel();
    match std::thread::Builder::new()
        .name("speaker".into())
        .spawn(move || serve(&requests))
    {
        Ok(_) => _ = app.insert_resource(Speaker(sender)),
        Err(error) => warn!("playing without sound: {error}"),
    }
}

fn serve(requests: &Receiver<(Sound, f32)>) {
    let mut failed_at: Option<Instant> = None;
    while let Ok(first) = requests.recv() {
        if failed_at.is_some_and(|time| time.elapsed() < RETRY_AFTER) {
            continue;
        }
        // ALSA would print eight lines for each try.
        #[cfg(target_os = "linux")]
        let _messages = alsa::Output::local_error_handler();
        match open_device() {
            Ok(device) => {
                let later = std::iter::from_fn(|| requests.recv_timeout(CLOSE_AFTER).ok());
                play_all(std::iter::once(first).chain(later), &device);
            }
            Err(error) => {
                if failed_at.replace(Instant::now()).is_none() {
                    warn!("playing without sound until a device appears: {error}");
                }
            }
        }
    }
}

fn open_device() -> Result<MixerDeviceSink, DeviceSinkError> {
    // A device that is unplugged reports an error for every buffer.
    let builder = DeviceSinkBuilder::from_default_device()?
        .with_buffer_size(BufferSize::Fixed(BUFFER_FRAMES))
        .with_error_callback(drop);
    let mut device = builder.open_sink_or_fallback()?;
    device.log_on_drop(false);
    Ok(device)
}

fn play_all(sounds: impl Iterator<Item = (Sound, f32)>, device: &MixerDeviceSink) {
    const RATE: NonZero<u32> = NonZero::new(SAMPLE_RATE).unwrap();
    let mut voices = Voices::default();
    for wave in sounds.filter_map(|(sound, volume)| voices.start(sound, volume)) {
        device
            .mixer()
            .add(SamplesBuffer::new(NonZero::<u16>::MIN, RATE, wave));
    }
}
