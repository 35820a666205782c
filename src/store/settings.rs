//! What the player has chosen. It is the content of `settings.json`.

use std::ops::RangeInclusive;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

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
    /// From 0 to 100.
    #[serde(deserialize_with = "percentage")]
    pub volume: u8,
    pub rumble: bool,
    pub animation: AnimationSpeed,
    /// Whether a game offers undo, hints and autoplay.
    pub undo_and_hints: bool,
    pub fullscreen: bool,
    /// Width and height in logical pixels, when it is neither maximized nor full screen.
    #[serde(deserialize_with = "usable_window")]
    pub window: Option<(u32, u32)>,
    pub maximized: bool,
    #[serde(with = "size_as_keys")]
    pub size: Size,
    pub fours: Fours,
    pub seen_help: bool,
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

impl Settings {
    /// Follows the system's light or dark setting.
    pub const SYSTEM_THEME: &str = "system";
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Self::SYSTEM_THEME.to_owned(),
            language: None,
            volume: 60,
            rumble: true,
            undo_and_hints: true,
            animation: AnimationSpeed::default(),
            fullscreen: false,
            window: None,
            maximized: false,
            size: Size::CLASSIC,
            fours: Fours::CLASSIC,
            seen_help: false,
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
