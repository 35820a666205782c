//! The canvas: its size, the part of it that a notch leaves free, and the failure of its graphics.

use bevy::prelude::*;
use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};
use bevy::window::WindowResized;

use super::page::{element, page};
use crate::app::frame::Phase;
use crate::app::ui::layout::SafeArea;
use crate::store::Settings;

/// Bevy's usual size, times a phone's pixel ratio, is more than many phones can draw.
pub(crate) fn first_window(_: &Settings) -> Window {
    Window {
        canvas: Some("#game".to_owned()),
        resolution: logical_size().as_uvec2().into(),
        fit_canvas_to_parent: true,
        // `keyboard` and `pointer` take the game's events, and the page's style stops scrolling.
        prevent_default_event_handling: false,
        ..default()
    }
}

pub(super) fn plugin(app: &mut App) {
    let measure = measure_safe_area.run_if(on_message::<WindowResized>.or_eager(run_once));
    app.insert_resource(RenderErrorHandler(|error, _, _| {
        page().graphics_failed(&error.description);
        RenderErrorPolicy::StopRendering
    }))
    .add_systems(Update, measure.in_set(Phase::Input));
}

fn logical_size() -> Vec2 {
    let main = element("main");
    IVec2::new(main.client_width(), main.client_height())
        .max(IVec2::ONE)
        .as_vec2()
}

/// Where an element is in the page.
pub(super) fn bounds(selector: &str) -> Rect {
    let rect = element(selector).get_bounding_client_rect();
    let [left, top, right, bottom] =
        [rect.left(), rect.top(), rect.right(), rect.bottom()].map(|edge| edge as f32);
    Rect::new(left, top, right, bottom)
}

/// A point of the page in the window's logical pixels. They differ where the canvas is stretched.
pub(super) fn in_window(point: Vec2) -> Vec2 {
    point * logical_size() / bounds("main").size().max(Vec2::ONE)
}

fn measure_safe_area(window: Single<&Window>, mut safe_area: ResMut<SafeArea>) {
    let (safe, whole) = (bounds("#safe-area"), bounds("main"));
    let physical = |inset| (in_window(inset) * window.scale_factor()).round();
    let far_corner = window.physical_size().as_vec2() - physical(whole.max - safe.max);
    safe_area.0 = Some(Rect::from_corners(physical(safe.min), far_corner));
}
