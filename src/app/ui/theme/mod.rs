//! Colours. Widgets name a [`Paint`], and the theme says what that looks like.

#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use bevy::prelude::*;
use serde::{Deserialize, Deserializer, de};

use crate::app::services::{Notice, Storage};
use crate::locale::{Phrase, phrase};
use crate::rules::Tile;
use crate::store::Settings;

/// A new theme is a file in `assets/themes`, and a row here with its id in `settings.json`.
const THEMES: &[(&str, &str)] = &[
    (
        "light",
        include_str!("../../../../assets/themes/light.toml"),
    ),
    ("dark", include_str!("../../../../assets/themes/dark.toml")),
    ("warm", include_str!("../../../../assets/themes/warm.toml")),
    (
        "meadow",
        include_str!("../../../../assets/themes/meadow.toml"),
    ),
    (
        "high-contrast",
        include_str!("../../../../assets/themes/high-contrast.toml"),
    ),
];

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<SystemIsDark>()
        .insert_resource(Theme::of_system(false));
}

#[derive(Resource, Default, PartialEq)]
pub(crate) struct SystemIsDark(pub bool);

/// What a colour is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Paint {
    Clear,
    Background,
    /// Buttons and boxes.
    Surface,
    /// Dialogs.
    Card,
    Board,
    Slot,
    Text,
    Muted,
    Accent,
    OnAccent,
    Warning,
    /// The area under a graph.
    Chart,
    /// Dims what lies under a dialog.
    Scrim,
    Tile(Tile),
    OnTile(Tile),
}

/// A file in `assets/themes`.
#[derive(Resource, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Theme {
    #[serde(skip)]
    pub id: &'static str,
    /// In English. A language's `theme-name` may translate it.
    name: String,
    background: Hex,
    surface: Hex,
    card: Hex,
    board: Hex,
    slot: Hex,
    text: Hex,
    muted: Hex,
    accent: Hex,
    on_accent: Hex,
    warning: Hex,
    scrim: Hex,
    /// A tile's number takes whichever of these stands out more.
    numbers: [Hex; 2],
    /// From 2 upwards. Past the last, the colours start again from 4096's.
    tiles: [Hex; 18],
}

#[derive(Clone, Copy, PartialEq)]
struct Hex(Color);

impl<'de> Deserialize<'de> for Hex {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let colour = Srgba::hex(String::deserialize(deserializer)?);
        colour
            .map(|colour| Self(colour.into()))
            .map_err(de::Error::custom)
    }
}

impl Theme {
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Theme>> = LazyLock::new(|| {
            let read = |&(id, source)| Theme {
                id,
                ..toml::from_str(source).expect("the tests read every embedded theme")
            };
            THEMES.iter().map(read).collect()
        });
        &ALL
    }

    pub fn load(id: &str) -> Option<Self> {
        Self::all().iter().find(|theme| theme.id == id).cloned()
    }

    fn of_system(is_dark: bool) -> Self {
        Self::load(system_id(is_dark)).expect("the tests load both themes of the system")
    }

    pub fn name(&self) -> Phrase {
        phrase!("theme-name", id = self.id, name = self.name.as_str())
    }

    /// Whether dark marks stand out more on its background than light ones.
    #[allow(dead_code, reason = "only some platforms have bars to match")]
    pub fn is_light(&self) -> bool {
        contrast(self.background.0, Color::BLACK) > contrast(self.background.0, Color::WHITE)
    }

    /// The side of a button with this face. One that is nearly black can only get lighter.
    pub fn lip(&self, face: Color) -> Color {
        match face.luminance() < 0.05 {
            true => face.mix(&Color::WHITE, 0.11),
            false => face.mix(&self.board.0.darker(0.45), 0.25).darker(0.04),
        }
    }

    pub fn colour(&self, paint: Paint) -> Color {
        match paint {
            Paint::Clear => Color::NONE,
            Paint::Background => self.background.0,
            Paint::Surface => self.surface.0,
            Paint::Card => self.card.0,
            Paint::Board => self.board.0,
            Paint::Slot => self.slot.0,
            Paint::Text => self.text.0,
            Paint::Muted => self.muted.0,
            Paint::Accent => self.accent.0,
            Paint::OnAccent => self.on_accent.0,
            Paint::Warning => self.warning.0,
            Paint::Chart => self.background.0.mix(&self.accent.0, 0.3),
            Paint::Scrim => self.scrim.0,
            Paint::Tile(tile) => {
                const REPEAT_FROM: usize = 11;
                let place = usize::from(tile.rank() - 1);
                let repeated =
                    || REPEAT_FROM + (place - REPEAT_FROM) % (self.tiles.len() - REPEAT_FROM);
                self.tiles
                    .get(place)
                    .unwrap_or_else(|| &self.tiles[repeated()])
                    .0
            }
            Paint::OnTile(tile) => {
                let face = self.colour(Paint::Tile(tile));
                let [Hex(first), Hex(second)] = self.numbers;
                if contrast(face, first) >= contrast(face, second) {
                    first
                } else {
                    second
                }
            }
        }
    }
}

/// The WCAG contrast ratio, from 1 to 21.
fn contrast(one: Color, other: Color) -> f32 {
    let (one, other) = (one.luminance() + 0.05, other.luminance() + 0.05);
    one.max(other) / one.min(other)
}

fn system_id(is_dark: bool) -> &'static str {
    if is_dark { "dark" } else { "light" }
}

pub(super) fn choose_theme(
    mut storage: ResMut<Storage>,
    system_is_dark: Res<SystemIsDark>,
    mut theme: ResMut<Theme>,
    mut clear_colour: ResMut<ClearColor>,
    mut commands: Commands,
) {
    let wanted = match storage.settings().theme.as_str() {
        Settings::SYSTEM_THEME => system_id(system_is_dark.0),
        id => id,
    };
    if theme.id != wanted {
        *theme = Theme::load(wanted).unwrap_or_else(|| {
            let unknown = storage.settings().theme.as_str();
            commands.trigger(Notice(phrase!("no-such-theme", name = unknown)));
            storage.change_settings(|settings| settings.theme = Settings::SYSTEM_THEME.into());
            Theme::of_system(system_is_dark.0)
        });
    }
    let background = theme.colour(Paint::Background);
    if clear_colour.0 != background {
        clear_colour.0 = background;
    }
}
