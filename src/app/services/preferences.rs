//! What the player can choose, and how each choice steps and reads.

use std::time::Duration;

use bevy::prelude::*;

use crate::app::action::{Action, Way};
use crate::locale::{Language, Message as Sentence, message};
use crate::rules::{Fours, Size};
use crate::store::{AnimationSpeed, Settings, ThemeChoice};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Pace>().add_observer(adjust);
}

#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Preferences(pub Settings);

/// Moves a second, in autoplay and replays.
#[derive(Resource, Clone, Copy, PartialEq)]
pub(crate) struct Pace(pub u32);

impl Default for Pace {
    fn default() -> Self {
        Self(5)
    }
}

impl Pace {
    pub fn interval(self) -> Duration {
        Duration::from_secs(1) / self.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Size,
    Mode,
    Theme,
    Language,
    Volume,
    Rumble,
    Animation,
    Fullscreen,
    Pace,
}

impl Choice {
    pub fn name(self) -> Sentence {
        match self {
            Self::Size => message!("choice-size"),
            Self::Mode => message!("choice-mode"),
            Self::Theme => message!("choice-theme"),
            Self::Language => message!("choice-language"),
            Self::Volume => message!("choice-volume"),
            Self::Rumble => message!("choice-rumble"),
            Self::Animation => message!("choice-animation"),
            Self::Fullscreen => message!("choice-fullscreen"),
            Self::Pace => message!("choice-pace"),
        }
    }
}

fn adjust(action: On<Action>, mut preferences: ResMut<Preferences>, mut pace: ResMut<Pace>) {
    let Action::Adjust(choice, way) = *action else {
        return;
    };
    let settings = &mut preferences.0;
    match choice {
        Choice::Size => {
            let sizes: Vec<Size> = (3..=8).filter_map(|side| Size::new(side, side)).collect();
            step(&mut settings.size, &sizes, way);
        }
        Choice::Mode => step(
            &mut settings.fours,
            &[Fours::CLASSIC, Fours::NONE, Fours::HALF],
            way,
        ),
        Choice::Theme => {
            use ThemeChoice::{Dark, HighContrast, Light, Meadow, System};
            step(
                &mut settings.theme,
                &[System, Light, Dark, Meadow, HighContrast],
                way,
            );
        }
        Choice::Language => {
            let languages = [None, Some(Language::English), Some(Language::Chinese)];
            step(&mut settings.language, &languages, way);
        }
        // Volume stops at its ends: going round would jump from silence to full.
        Choice::Volume => {
            settings.volume = settings
                .volume
                .saturating_add_signed(20 * way.sign() as i8)
                .min(100);
        }
        Choice::Rumble => settings.rumble ^= true,
        Choice::Animation => {
            use AnimationSpeed::{Fast, Normal, Off, Slow};
            step(&mut settings.animation, &[Slow, Normal, Fast, Off], way);
        }
        Choice::Fullscreen => settings.fullscreen ^= true,
        Choice::Pace => step(&mut pace.0, &[2, 5, 15, 60], way),
    }
}

fn step<T: Copy + PartialEq>(value: &mut T, values: &[T], way: Way) {
    *value = way.cycle(values, *value);
}
