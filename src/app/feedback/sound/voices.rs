//! Which sounds are heard, when they come faster than they end.

use std::time::Duration;

use web_time::Instant;

use super::Sound;
use super::synth::{PEAK, SAMPLE_RATE, render};

const LEAST_SPACING: Duration = Duration::from_millis(45);
/// As many as can sound together without clipping.
const VOICES: usize = (1.0 / PEAK) as usize;

/// When each sound that is playing started, and when it ends.
#[derive(Default)]
pub(crate) struct Voices(Vec<(Instant, Instant)>);

impl Voices {
    /// The samples to play now, unless this sound is skipped.
    pub fn start(&mut self, sound: Sound, volume: f32) -> Option<Vec<f32>> {
        let wave = render(sound, volume);
        let length = Duration::from_secs(wave.len() as u64) / SAMPLE_RATE;
        self.admit(sound, Instant::now(), length).then_some(wave)
    }

    /// Fast play skips sounds rather than piling them up. One voice is kept for a game's end or win.
    fn admit(&mut self, sound: Sound, now: Instant, length: Duration) -> bool {
        self.0.retain(|&(_, end)| end > now);
        let is_spaced = self
            .0
            .last()
            .is_none_or(|&(start, _)| now - start >= LEAST_SPACING);
        let admitted = match sound {
            Sound::GameOver | Sound::Win => self.0.len() < VOICES,
            Sound::NewTop(_) | Sound::NewBest => self.0.len() < VOICES - 1,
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
