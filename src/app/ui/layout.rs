//! Where things go, for any window from 320×480 to 4K.
//!
//! Screens are written in layout units. A unit is one logical pixel in a small
//! window and grows with a large one, so a 44-unit button is never too small.

use bevy::prelude::*;

use crate::app::frame::Phase;
use crate::app::state::Scene;
use crate::rules::{Direction, Size};

pub(crate) const GAP: f32 = 8.0;
/// A panel beside the board is tall from this height.
const TALL_PANEL: f32 = 420.0;
/// A window nearer to square than this is laid out as a portrait.
const LANDSCAPE_RATIO: f32 = 1.15;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Layout>()
        .init_resource::<SafeArea>()
        .init_resource::<TopStrip>()
        .add_systems(Update, follow_window.in_set(Phase::Adapt));
}

/// The part of the window, in physical pixels, that notches and system bars leave free.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct SafeArea(pub Option<Rect>);

/// The height, in layout units, that is kept free above every screen.
#[derive(Resource, Default)]
pub(crate) struct TopStrip(pub f32);

#[derive(Resource, Clone, Default, PartialEq)]
pub(crate) struct Layout {
    /// The safe part of the window, less a margin.
    pub area: Rect,
    pub top_strip: Rect,
    pub pixels_per_unit: f32,
}

/// The board, and the panel that holds everything else. In portrait the panel
/// runs behind the board, with its contents at the top and the bottom.
pub(crate) struct BoardLayout {
    pub board: Rect,
    pub panel: Rect,
    /// The height of the panel's upper part: above the board, or above the buttons beside it.
    pub head_height: f32,
    /// The height under the board, or of the lower part of the panel beside it.
    pub foot_height: f32,
    /// There is height to spare, for larger type and buttons.
    pub is_tall: bool,
}

impl BoardLayout {
    /// A column that fills the panel's upper part.
    pub fn head(&self) -> Node {
        Node {
            height: px(self.head_height),
            flex_direction: FlexDirection::Column,
            row_gap: px(GAP),
            flex_shrink: 0.0,
            ..default()
        }
    }
}

impl Layout {
    pub fn is_landscape(&self) -> bool {
        self.area.width() > self.area.height() * LANDSCAPE_RATIO
    }

    /// Whether only a few rows of buttons fit.
    pub fn is_short(&self) -> bool {
        self.area.height() < 440.0
    }

    /// Whether the panel stands beside a large board, and so has height to spare.
    pub fn is_roomy(&self) -> bool {
        self.is_landscape() && !self.is_short()
    }

    /// The area, no wider than reads well.
    pub fn page(&self) -> Rect {
        Rect::from_center_size(
            self.area.center(),
            self.area.size().with_x(self.area.width().min(600.0)),
        )
    }

    pub fn around_board(&self, scene: Scene, size: Size) -> BoardLayout {
        let (above, below, least_panel_width) = match scene {
            Scene::Timeline => (164.0, 152.0, 296.0),
            Scene::Exercise => (144.0, 66.0, 232.0),
            _ => (152.0, 66.0, 232.0),
        };
        let room = self.area.size();
        let shape = Vec2::new(size.columns() as f32, size.rows() as f32);
        let fit = |room: Vec2| shape * (room / shape).min_element().max(4.0);

        if self.is_landscape() {
            let gap = (room.x * 0.03).min(32.0);
            let panel_width = (room.x * 0.32).clamp(least_panel_width, 320.0);
            let board = fit(room - Vec2::X * (panel_width + gap));
            let panel = Vec2::new(panel_width, board.y.max(room.y.min(360.0)));
            let centre = self.area.center();
            BoardLayout {
                board: Rect::from_center_size(centre - Vec2::X * (panel.x + gap) / 2.0, board),
                panel: Rect::from_center_size(centre + Vec2::X * (board.x + gap) / 2.0, panel),
                head_height: panel.y
                    - if panel.y > TALL_PANEL {
                        2.0 * (68.0 + GAP)
                    } else {
                        2.0 * (54.0 + GAP)
                    },
                foot_height: panel.y * 0.44,
                is_tall: panel.y > TALL_PANEL,
            }
        } else {
            let least_height = above + below;
            let board = fit(room - Vec2::Y * least_height);
            // The panel takes the spare height, so that its buttons lie under the thumb.
            let spare = (room.y - board.y - least_height).clamp(0.0, 280.0);
            let is_tall = spare > 190.0;
            let below = below + spare * if scene == Scene::Timeline { 0.5 } else { 0.3 };
            let panel = Vec2::new(
                board.x.max(room.x.min(360.0)),
                (board.y + spare + least_height).min(room.y),
            );
            let panel = Rect::from_center_size(self.area.center(), panel);
            let board = Rect::from_center_size(
                panel.center().with_y(panel.max.y - below - board.y / 2.0),
                board,
            );
            let head_height = board.min.y - panel.min.y - if is_tall { 2.0 * GAP } else { GAP };
            BoardLayout {
                board,
                panel,
                head_height,
                foot_height: below - GAP,
                is_tall,
            }
        }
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

fn follow_window(
    window: Single<&Window>,
    safe_area: Res<SafeArea>,
    strip: Res<TopStrip>,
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
    let area = Rect::from_corners(safe.min / pixels_per_unit, safe.max / pixels_per_unit);
    let margin = (area.size().min_element() * 0.0375).min(20.0);

    let top_strip = Rect {
        max: area.max.with_y(area.min.y + strip.0),
        ..area
    };
    let mut area = area.inflate(-margin);
    area.min.y = area.min.y.max(top_strip.max.y + strip.0.min(GAP / 2.0));

    if layout.set_if_neq(Layout {
        area,
        top_strip,
        pixels_per_unit,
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
