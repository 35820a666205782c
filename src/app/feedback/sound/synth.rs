//! The sounds themselves: a few soft, bell-like notes each.

use std::f32::consts::TAU;

use super::Sound;
use crate::rules::Tile;

pub(crate) const SAMPLE_RATE: u32 = 44_100;

/// No sound is ever louder than this share of full scale.
pub(crate) const PEAK: f32 = 0.25;

/// A pentatonic scale, on which any notes that overlap agree.
const SCALE: [f32; 5] = [0.0, 2.0, 4.0, 7.0, 9.0];
const MIDDLE_C: f32 = 261.63;

#[derive(Clone, Copy)]
struct Note {
    semitones: f32,
    start: f32,
    length: f32,
}

impl Note {
    fn at(self, time: f32) -> f32 {
        let age = time - self.start;
        if !(0.0..self.length).contains(&age) {
            return 0.0;
        }
        let phase = TAU * MIDDLE_C * (self.semitones / 12.0).exp2() * age;
        // It rises from silence and returns to it, so it never clicks.
        let envelope = (age / 0.006).min(1.0) * (1.0 - age / self.length).powi(3);
        (phase.sin() + 0.2 * (2.0 * phase).sin()) * envelope
    }
}

/// In semitones from middle C: a tile's own note, or one some steps up the scale from it.
fn pitch(tile: Tile, steps_up: usize) -> f32 {
    let step = usize::from(tile.rank().saturating_sub(2)).min(15) + steps_up;
    SCALE[step % 5] + 12.0 * (step / 5) as f32
}

/// In seconds. A larger tile rings for longer.
fn ring(tile: Tile) -> f32 {
    0.12 + 0.025 * f32::from(tile.rank().min(12))
}

pub(crate) fn render(sound: Sound, volume: f32) -> Vec<f32> {
    let (pitches, spacing, length, loudness): (&[f32], f32, f32, f32) = match sound {
        Sound::Blocked => (&[-12.0], 0.0, 0.09, 0.5),
        Sound::Slide => (&[-5.0], 0.0, 0.06, 0.35),
        Sound::Merge(tile) if tile >= Tile::HEAVY => {
            (&[pitch(tile, 0), -12.0], 0.0, ring(tile), 0.95)
        }
        Sound::Merge(tile) => (
            &[pitch(tile, 0)],
            0.0,
            ring(tile),
            0.55 + 0.05 * f32::from(tile.rank()),
        ),
        Sound::NewTop(tile) => (
            &[-12.0, pitch(tile, 0), pitch(tile, 2), pitch(tile, 5)],
            0.055,
            0.35,
            1.0,
        ),
        Sound::NewBest => (&[19.0, 24.0, 19.0, 24.0], 0.07, 0.3, 0.9),
        Sound::GameOver => (&[7.0, 4.0, 0.0, -3.0], 0.14, 0.4, 0.8),
        Sound::Win => (&[12.0, 16.0, 19.0, 24.0], 0.09, 0.5, 1.0),
    };
    let note = |(place, &semitones): (usize, &f32)| Note {
        semitones,
        start: place as f32 * spacing,
        length,
    };
    let notes: Vec<Note> = pitches.iter().enumerate().map(note).collect();

    let seconds = (notes.len() - 1) as f32 * spacing + length;
    let times =
        (0..(seconds * SAMPLE_RATE as f32) as u32).map(|index| index as f32 / SAMPLE_RATE as f32);
    let wave: Vec<f32> = times
        .map(|time| notes.iter().map(|note| note.at(time)).sum())
        .collect();
    let peak = wave
        .iter()
        .fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
    wave.iter()
        .map(|sample| sample / peak * PEAK * loudness * volume)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn merge(rank: u8) -> Sound {
        Sound::Merge(Tile::from_rank(rank).unwrap())
    }

    #[test]
    fn sounds_are_short_and_soft_and_never_click() {
        for sound in [
            Sound::Blocked,
            Sound::Slide,
            merge(2),
            merge(37),
            Sound::NewTop(Tile::GOAL),
            Sound::NewBest,
            Sound::GameOver,
            Sound::Win,
        ] {
            let wave = render(sound, 1.0);
            assert!(wave.len() < SAMPLE_RATE as usize, "{sound:?}");
            assert!(wave.iter().all(|sample| sample.abs() <= PEAK), "{sound:?}");
            assert!(
                wave.iter().any(|sample| sample.abs() > PEAK / 4.0),
                "{sound:?}"
            );
            assert!(
                wave[0].abs() < 1e-4 && wave[wave.len() - 1].abs() < 1e-4,
                "{sound:?}"
            );
        }
    }

    #[test]
    fn a_merge_is_higher_longer_and_stronger_for_a_larger_tile() {
        let pitches = (2..=17)
            .filter_map(Tile::from_rank)
            .map(|tile| pitch(tile, 0));
        assert!(pitches.is_sorted_by(|low, high| low < high));
        let waves = [2, 4, 6, 9, 11].map(|rank| render(merge(rank), 1.0));
        let energies = waves
            .iter()
            .map(|wave| wave.iter().map(|it| it * it).sum::<f32>());
        assert!(waves.iter().map(Vec::len).is_sorted() && energies.take(3).is_sorted());
    }
}
