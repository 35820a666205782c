//! What the player has chosen. It is the content of `settings.json`.

use std::num::NonZero;
use std::ops::RangeInclusive;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use super::document::size_as_keys;
use crate::rules::{Fours, Size};

/// No screen is larger, and nothing smaller can be played in.
const WINDOW_SIDES: RangeInclusive<u32> = 200..=8192;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    /// The id of a theme, or [`Self::SYSTEM_THEME`].
    pub theme: String,
    /// A language tag. `None` follows the system.
    pub language: Option<String>,
    /// In percent. `None` follows the system.
    pub text_size: Option<u16>,
    /// From 0 to 100.
    #[serde(deserialize_with = "percentage")]
    pub volume: u8,
    pub rumble: bool,
    pub animation: AnimationSpeed,
    /// Whether a game offers undo, hints and autoplay.
    pub undo_and_hints: bool,
    /// Whether to ask before a game's first undo or hint, which makes it a game with help.
    pub ask_before_help: bool,
    /// Whether a game shows its time and its next split.
    pub clock: bool,
    /// Whether a board that is slid has a button for each direction.
    pub direction_buttons: bool,
    /// Moves a second, in replays and autoplay.
    pub playback_speed: NonZero<u32>,
    pub fullscreen: bool,
    /// Width and height in logical pixels, when it is neither maximized nor full screen.
    #[serde(deserialize_with = "usable_window")]
    pub window: Option<(u32, u32)>,
    pub maximized: bool,
    #[serde(with = "size_as_keys")]
    pub size: Size,
    pub fours: Fours,
    /// Whether the player has been taught to slide and to merge.
    pub seen_help: bool,
    pub seen_tips: SeenTips,
    /// Whether the player has been told how to keep their games in this browser.
    pub seen_storage_advice: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum AnimationSpeed {
    Slow,
    #[default]
    Normal,
    Fast,
    Off,
}

/// Each of these is pointed out once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SeenTips {
    pub hint: bool,
    pub review: bool,
    pub daily: bool,
}

impl Settings {
    /// Follows the system's light or dark setting.
    pub const SYSTEM_THEME: &str = "system";
    pub const USUAL_PLAYBACK_SPEED: NonZero<u32> = NonZero::new(5).unwrap();

    /// These settings, with each one changed that differs between `before` and `after`.
    pub(super) fn with_changes(&self, before: &Self, after: &Self) -> Self {
        let [mut keys, before, after] = [self, before, after]
            .map(|settings| serde_json::to_value(settings).unwrap_or_default());
        for (key, value) in after.as_object().into_iter().flatten() {
            if before[key] != *value {
                keys[key] = Value::clone(value);
            }
        }
        serde_json::from_value(keys).unwrap_or_else(|_| self.clone())
    }

    /// A window's shape is its own, and does not follow another window's.
    pub(super) fn in_window_of(self, other: &Self) -> Self {
        Self {
            fullscreen: other.fullscreen,
            window: other.window,
            maximized: other.maximized,
            ..self
        }
    }

    /// What is true only of one device follows no backup.
    pub(super) fn on_device_of(self, other: &Self) -> Self {
        Self {
            seen_storage_advice: other.seen_storage_advice,
            ..self.in_window_of(other)
        }
    }

    /// Whether the player has yet to choose anything.
    pub(super) fn are_untouched(&self) -> bool {
        let (seen_help, seen_tips) = (self.seen_help, self.seen_tips);
        *self
            == Self {
                seen_help,
                seen_tips,
                ..Self::default()
            }
            .on_device_of(self)
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Self::SYSTEM_THEME.to_owned(),
            language: None,
            text_size: None,
            volume: 60,
            rumble: true,
            undo_and_hints: true,
            ask_before_help: true,
            clock: false,
            direction_buttons: false,
            playback_speed: Self::USUAL_PLAYBACK_SPEED,
            animation: AnimationSpeed::default(),
            fullscreen: false,
            window: None,
            maximized: false,
            size: Size::CLASSIC,
            fours: Fours::CLASSIC,
            seen_help: false,
            seen_tips: SeenTips::default(),
            seen_storage_advice: false,
        }
    }
}

fn percentage<'de, D: Deserializer<'de>>(input: D) -> Result<u8, D::Error> {
    match u8::deserialize(input)? {
        percent @ 0..=100 => Ok(percent),
        _ => Err(Error::custom("the volume must be from 0 to 100")),
    }
}

/// A minimised window reports odd sizes, so one is forgotten and not taken for damage.
fn usable_window<'de, D: Deserializer<'de>>(input: D) -> Result<Option<(u32, u32)>, D::Error> {
    let window: Option<(u32, u32)> = Deserialize::deserialize(input)?;
    Ok(window
        .filter(|(width, height)| WINDOW_SIDES.contains(width) && WINDOW_SIDES.contains(height)))
}
