//! The shape of the window, for any size from 320×480 to 4K. Bevy's layout does the rest.
//!
//! Screens are written in layout units. A unit is one logical pixel in a small
//! window and grows with a large one, so a 44-unit button is never too small.

use bevy::prelude::*;

use crate::app::services::Storage;
use crate::rules::Direction;

/// A window nearer to square than this is laid out as a portrait.
const LANDSCAPE_RATIO: f32 = 1.15;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Layout>()
        .init_resource::<SafeArea>()
        .init_resource::<SystemTextSize>();
}

/// In percent, where the system has such a setting.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct SystemTextSize(pub Option<u16>);

/// The part of the window, in physical pixels, that notches and system bars leave free.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct SafeArea(pub Option<Rect>);

#[derive(Resource, Clone, Default, PartialEq)]
pub(crate) struct Layout {
    /// What notches and system bars take from each side.
    pub insets: UiRect,
    /// What is left free inside those.
    pub margin: f32,
    /// The room that remains for a screen.
    pub size: Vec2,
    pub pixels_per_unit: f32,
    /// From 1 to 2.
    pub text_scale: f32,
}

impl Layout {
    pub fn is_landscape(&self) -> bool {
        self.size.x > self.size.y * LANDSCAPE_RATIO
    }

    /// The room for a screen, as if its text had the usual size.
    pub fn text_room(&self) -> Vec2 {
        self.size / self.text_scale
    }

    /// Whether words can stand in two columns.
    pub fn is_wide(&self) -> bool {
        self.is_landscape() && self.text_room().x >= 440.0
    }

    /// Whether a line holds only a few words, so that pictures beside them have to go.
    pub fn is_narrow(&self) -> bool {
        self.text_room().x < 270.0
    }

    /// Whether only a few rows of buttons fit.
    pub fn is_short(&self) -> bool {
        self.text_room().y < 440.0
    }

    /// Whether a square board leaves height to spare, for larger type and buttons.
    pub fn is_tall(&self) -> bool {
        match self.is_landscape() {
            true => !self.is_short(),
            false => self.size.y - self.size.x > 385.0 * self.text_scale,
        }
    }

    /// One of two values, by whether it is wider than high.
    pub fn if_landscape<T>(&self, landscape: T, portrait: T) -> T {
        if self.is_landscape() {
            landscape
        } else {
            portrait
        }
    }

    /// One of two values, by whether it [is tall](Self::is_tall).
    pub fn if_tall<T>(&self, tall: T, otherwise: T) -> T {
        if self.is_tall() { tall } else { otherwise }
    }
}

/// A node that covers exactly `rect` of its parent.
pub(crate) fn placed_at(rect: Rect) -> Node {
    Node {
        position_type: PositionType::Absolute,
        left: px(rect.min.x),
        top: px(rect.min.y),
        width: px(rect.width()),
        height: px(rect.height()),
        ..default()
    }
}

/// Logical pixels in a unit. It is under 1 only in a window too small for the screens to fit.
fn unit_size(window: Vec2) -> f32 {
    let is_wide = window.x > window.y * LANDSCAPE_RATIO;
    let least = if is_wide {
        Vec2::new(480.0, 320.0)
    } else {
        Vec2::new(320.0, 480.0)
    };
    let roomy = (window.min_element() / 500.0).min(window.max_element() / 760.0);
    let size = roomy.max(1.0).min((window / least).min_element());
    // Coarse steps, because each new size of type costs a glyph atlas.
    (size * 8.0).floor().max(1.0) / 8.0
}

pub(super) fn follow_window(
    window: Single<&Window>,
    safe_area: Res<SafeArea>,
    storage: Res<Storage>,
    system_text_size: Res<SystemTextSize>,
    mut layout: ResMut<Layout>,
    mut ui_scale: ResMut<UiScale>,
) {
    let whole = Rect::from_corners(Vec2::ZERO, window.physical_size().as_vec2());
    let safe = safe_area.0.map(|safe| safe.intersect(whole));
    let safe = safe.filter(|safe| !safe.is_empty()).unwrap_or(whole);
    if safe.is_empty() {
        return; // Minimised.
    }

    let logical = safe.size() / window.scale_factor();
    let scale = unit_size(logical);
    let pixels_per_unit = scale * window.scale_factor();
    let [before, after] = [safe.min, whole.max - safe.max].map(|inset| inset / pixels_per_unit);
    let room = safe.size() / pixels_per_unit;
    let margin = (room.min_element() * 0.0375).min(20.0);
    let text_size = storage.settings().text_size.or(system_text_size.0);
    if layout.set_if_neq(Layout {
        insets: UiRect::px(before.x, after.x, before.y, after.y),
        margin,
        size: room - 2.0 * margin,
        pixels_per_unit,
        text_scale: f32::from(text_size.unwrap_or(100).clamp(100, 200)) / 100.0,
    }) {
        ui_scale.0 = scale;
    }
}

/// A direction as a unit vector on screen.
pub(crate) fn heading(direction: Direction) -> Vec2 {
    match direction {
        Direction::Left => Vec2::NEG_X,
        Direction::Right => Vec2::X,
        Direction::Up => Vec2::NEG_Y,
        Direction::Down => Vec2::Y,
    }
}

/// The direction that an offset on screen mostly points in.
pub(crate) fn direction_of(offset: Vec2) -> Direction {
    match (
        offset.x.abs() >= offset.y.abs(),
        offset.x > 0.0,
        offset.y > 0.0,
    ) {
        (true, true, _) => Direction::Right,
        (true, false, _) => Direction::Left,
        (false, _, true) => Direction::Down,
        (false, _, false) => Direction::Up,
    }
}
