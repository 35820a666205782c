//! The parts of an Android window that notches, system bars and system gestures leave free.

use bevy::android::ANDROID_APP;
use bevy::android::android_activity::AndroidApp;
use bevy::prelude::*;
use jni::errors::Result;
use jni::objects::JObject;
use jni::{Env, jni_sig, jni_str};

use super::activity::Configuration;
use super::java::{self, call};
use super::television::seen_part;
use crate::app::frame::Phase;
use crate::app::input::{DeviceSystems, SwipeArea};
use crate::app::ui::layout::SafeArea;

/// The first with gestures at the screen's edges.
const GESTURES_API: i32 = 29;
/// From Android 15 the content lies under the bars, so its rectangle no longer tells of them.
const EDGE_TO_EDGE_API: i32 = 35;

// The bits of `WindowInsets.Type`.
const SYSTEM_BARS: i32 = 1 | 2 | 4;
const SYSTEM_GESTURES: i32 = 16;
const DISPLAY_CUTOUT: i32 = 128;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        follow_insets.before(DeviceSystems).in_set(Phase::Input),
    );
}

fn follow_insets(
    mut configuration: Configuration,
    mut last_content: Local<IRect>,
    mut safe_area: ResMut<SafeArea>,
    mut swipe_area: ResMut<SwipeArea>,
) {
    let Some(content) = ANDROID_APP.get().map(AndroidApp::content_rect) else {
        return;
    };
    let content = IRect::new(content.left, content.top, content.right, content.bottom);
    let has_moved = std::mem::replace(&mut *last_content, content) != content;
    if !configuration.may_have_changed() && !has_moved {
        return;
    }
    let inside = |kinds, since_api| {
        let edges = (AndroidApp::sdk_version() >= since_api)
            .then(|| java::attempt(|java, activity| insets(java, activity, kinds)));
        let [left, top, right, bottom] = edges.flatten().unwrap_or_default();
        // A half turn moves the notch to the other side, and tells us nothing.
        let side = left.max(right);
        IRect::from_corners(
            content.min + IVec2::new(side, top),
            content.max - IVec2::new(side, bottom),
        )
        .as_rect()
    };
    let safe = inside(SYSTEM_BARS | DISPLAY_CUTOUT, EDGE_TO_EDGE_API)
        .intersect(seen_part(content.as_rect()));
    safe_area.0 = Some(safe);
    swipe_area.0 = Some(inside(SYSTEM_GESTURES, GESTURES_API).intersect(safe));
}

/// Left, top, right and bottom, in physical pixels.
fn insets(java: &mut Env, activity: &JObject, kinds: i32) -> Result<[i32; 4]> {
    let insets = if AndroidApp::sdk_version() == GESTURES_API {
        // Android 10 has no kinds yet, and is asked only for its gestures.
        let view = java::decor_view(java, activity)?;
        let all = call!(
            java,
            &view,
            "getRootWindowInsets",
            "()Landroid/view/WindowInsets;"
        )?
        .l()?;
        call!(
            java,
            &all,
            "getSystemGestureInsets",
            "()Landroid/graphics/Insets;"
        )?
    } else {
        let manager = call!(
            java,
            activity,
            "getWindowManager",
            "()Landroid/view/WindowManager;"
        )?
        .l()?;
        let metrics = call!(
            java,
            &manager,
            "getCurrentWindowMetrics",
            "()Landroid/view/WindowMetrics;"
        )?
        .l()?;
        let all = call!(
            java,
            &metrics,
            "getWindowInsets",
            "()Landroid/view/WindowInsets;"
        )?
        .l()?;
        call!(
            java,
            &all,
            "getInsets",
            "(I)Landroid/graphics/Insets;",
            kinds
        )?
    };
    let insets = insets.l()?;
    let mut edge = |name| java.get_field(&insets, name, jni_sig!("I"))?.i();
    Ok([
        edge(jni_str!("left"))?,
        edge(jni_str!("top"))?,
        edge(jni_str!("right"))?,
        edge(jni_str!("bottom"))?,
    ])
}
