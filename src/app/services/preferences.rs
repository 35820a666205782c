//! What the player can choose, and how each choice steps and reads.

use std::time::Duration;

use bevy::prelude::*;

use crate::app::action::{Action, Step};
use crate::locale::{Language, Phrase, phrase};
use crate::rules::{Fours, Size};
use crate::store::{AnimationSpeed, Settings, ThemeChoice};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<PlaybackSpeed>().add_observer(adjust);
}

#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Preferences(pub Settings);

/// Moves a second, in autoplay and replays.
#[derive(Resource, Clone, Copy, PartialEq)]
pub(crate) struct PlaybackSpeed(pub u32);

impl Default for PlaybackSpeed {
    fn default() -> Self {
        Self(5)
    }
}

impl PlaybackSpeed {
    pub fn interval(self) -> Duration {
        Duration::from_secs(1) / self.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Size,
    Mode,
    Theme,
    Language,
    Volume,
    Rumble,
    Animation,
    Fullscreen,
    PlaybackSpeed,
}

impl Setting {
    pub fn name(self) -> Phrase {
        match self {
            Self::Size => phrase!("choice-size"),
            Self::Mode => phrase!("choice-mode"),
            Self::Theme => phrase!("choice-theme"),
            Self::Language => phrase!("choice-language"),
            Self::Volume => phrase!("choice-volume"),
            Self::Rumble => phrase!("choice-rumble"),
            Self::Animation => phrase!("choice-animation"),
            Self::Fullscreen => phrase!("choice-fullscreen"),
            Self::PlaybackSpeed => phrase!("choice-pace"),
        }
    }
}

fn adjust(
    action: On<Action>,
    mut preferences: ResMut<Preferences>,
    mut pace: ResMut<PlaybackSpeed>,
) {
    let Action::Adjust(choice, step) = *action else {
        return;
    };
    let settings = &mut preferences.0;
    match choice {
        Setting::Size => {
            let sizes: Vec<Size> = (3..=8).filter_map(|side| Size::new(side, side)).collect();
            cycle(&mut settings.size, &sizes, step);
        }
        Setting::Mode => cycle(
            &mut settings.fours,
            &[Fours::CLASSIC, Fours::NONE, Fours::HALF],
            step,
        ),
        Setting::Theme => {
            use ThemeChoice::{Dark, HighContrast, Light, Meadow, System};
            cycle(
                &mut settings.theme,
                &[System, Light, Dark, Meadow, HighContrast],
                step,
            );
        }
        Setting::Language => {
            let languages = [None, Some(Language::English), Some(Language::Chinese)];
            cycle(&mut settings.language, &languages, step);
        }
        // Volume stops at its ends: going round would jump from silence to full.
        Setting::Volume => {
            settings.volume = settings
                .volume
                .saturating_add_signed(20 * step.sign() as i8)
                .min(100);
        }
        Setting::Rumble => settings.rumble ^= true,
        Setting::Animation => {
            use AnimationSpeed::{Fast, Normal, Off, Slow};
            cycle(&mut settings.animation, &[Slow, Normal, Fast, Off], step);
        }
        Setting::Fullscreen => settings.fullscreen ^= true,
        Setting::PlaybackSpeed => cycle(&mut pace.0, &[2, 5, 15, 60], step),
    }
}

fn cycle<T: Copy + PartialEq>(value: &mut T, values: &[T], step: Step) {
    *value = step.cycle(values, *value);
}
