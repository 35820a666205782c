//! The sound device, on a thread of its own. It is open only while there is
//! something to hear, because a stream of silence keeps a processor awake.

use std::num::NonZero;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use rodio::buffer::SamplesBuffer;
use rodio::{DeviceSinkBuilder, DeviceSinkError, MixerDeviceSink};

use super::Sound;
use super::synth::{PEAK, SAMPLE_RATE, render};

const CLOSE_AFTER: Duration = Duration::from_secs(3);
const LEAST_SPACING: Duration = Duration::from_millis(45);
/// As many as can sound together without clipping.
const VOICES: usize = (1.0 / PEAK) as usize;

#[derive(Resource)]
pub(crate) struct Speaker(pub Sender<(Sound, f32)>);

impl Speaker {
    pub fn open() -> Self {
        let (sender, requests) = channel();
        std::thread::spawn(move || {
            if let Err(error) = serve(&requests) {
                // Once: with the thread gone, later sounds are dropped unheard.
                warn!("playing without sound: {error}");
            }
        });
        Self(sender)
    }

    pub(super) fn play(&self, sound: Sound, volume: f32) {
        _ = self.0.send((sound, volume));
    }
}

fn serve(requests: &Receiver<(Sound, f32)>) -> Result<(), DeviceSinkError> {
    let mut has_worked = false;
    while let Ok(first) = requests.recv() {
        let later = std::iter::from_fn(|| requests.recv_timeout(CLOSE_AFTER).ok());
        let burst = std::iter::once(first).chain(later);
        match open_device() {
            Ok(device) => {
                has_worked = true;
                play_all(burst, &device);
            }
            // Headphones come back. But a system without sound logs each try, so it gets only one.
            Err(_) if has_worked => burst.for_each(drop),
            Err(error) => return Err(error),
        }
    }
    Ok(())
}

fn open_device() -> Result<MixerDeviceSink, DeviceSinkError> {
    // A device that is unplugged reports an error for every buffer.
    let builder = DeviceSinkBuilder::from_default_device()?.with_error_callback(drop);
    let mut device = builder.open_sink_or_fallback()?;
    device.log_on_drop(false);
    Ok(device)
}

fn play_all(sounds: impl Iterator<Item = (Sound, f32)>, device: &MixerDeviceSink) {
    const RATE: NonZero<u32> = NonZero::new(SAMPLE_RATE).unwrap();
    let mut voices = Voices::default();
    for (sound, volume) in sounds {
        let wave = render(sound, volume);
        let length = Duration::from_secs(wave.len() as u64) / SAMPLE_RATE;
        if voices.admit(sound, Instant::now(), length) {
            let samples = SamplesBuffer::new(NonZero::<u16>::MIN, RATE, wave);
            device.mixer().add(samples);
        }
    }
}

/// When each sound that is playing started, and when it ends.
#[derive(Default)]
struct Voices(Vec<(Instant, Instant)>);

impl Voices {
    /// Fast play skips sounds rather than piling them up. One voice is kept for a game's end or win.
    fn admit(&mut self, sound: Sound, now: Instant, length: Duration) -> bool {
        self.0.retain(|&(_, end)| end > now);
        let is_spaced = self
            .0
            .last()
            .is_none_or(|&(start, _)| now - start >= LEAST_SPACING);
        let admitted = match sound {
            Sound::GameOver | Sound::Win => self.0.len() < VOICES,
            _ => is_spaced && self.0.len() < VOICES - 1,
        };
        if admitted {
            self.0.push((now, now + length));
        }
        admitted
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fast_play_never_clips_and_the_win_is_still_heard() {
        let (start, length) = (Instant::now(), Duration::from_millis(200));
        let mut voices = Voices::default();
        let moments = (0..500).map(|step| start + Duration::from_millis(2 * step));
        let heard = moments
            .filter(|&now| voices.admit(Sound::Slide, now, length))
            .count();
        assert_eq!(heard, 15);

        assert!(voices.admit(Sound::Win, start + Duration::from_millis(999), length));
        assert!(voices.0.len() as f32 * PEAK <= 1.0);
    }
}
