//! What is different on a television.

use std::sync::LazyLock;

use bevy::android::ANDROID_APP;
use bevy::android::android_activity::ndk::configuration::UiModeType;
use bevy::prelude::*;

use crate::app::input::{Brand, Device, Pad};

/// The share of the picture that a set may cut off at each edge.
const OVERSCAN: f32 = 0.05;

pub(super) fn is_television() -> bool {
    static IS_ONE: LazyLock<bool> = LazyLock::new(|| {
        ANDROID_APP
            .get()
            .is_some_and(|android| android.config().ui_mode_type() == UiModeType::Television)
    });
    *IS_ONE
}

pub(super) fn plugin(app: &mut App) {
    if is_television() {
        app.insert_resource(Device::Gamepad(Pad {
            id: 0,
            brand: Brand::Remote,
        }));
    }
}

/// The part of the window that is sure to be seen.
pub(super) fn seen_part(window: Rect) -> Rect {
    let cut = if is_television() { OVERSCAN } else { 0.0 };
    Rect::from_center_size(window.center(), window.size() * (1.0 - 2.0 * cut))
}
