//! The parts of the activity's life that winit does not pass on.

use std::ffi::c_void;
use std::sync::OnceLock;

use bevy::android::ANDROID_APP;
use bevy::prelude::*;
use bevy::window::WindowResized;
use ndk_sys::ANativeActivity;

use crate::app::frame::Phase;
use crate::app::services::Storage;
use crate::store::Workers;

type Callback = unsafe extern "C" fn(*mut ANativeActivity);

static STORE: OnceLock<Workers> = OnceLock::new();
static USUAL_ON_PAUSE: OnceLock<Option<Callback>> = OnceLock::new();

pub(super) fn plugin(app: &mut App) {
    STORE.get_or_init(|| app.world().resource::<Storage>().workers().clone());
    app.add_systems(Update, follow_native_size.in_set(Phase::Receive));
}

unsafe extern "C" {
    /// That of `android-activity`, which starts `android_main` on a thread.
    fn ANativeActivity_onCreate(activity: *mut ANativeActivity, state: *mut c_void, length: usize);
}

/// The entry point that the manifest names.
#[unsafe(no_mangle)]
unsafe extern "C" fn twenty48_on_create(
    activity: *mut ANativeActivity,
    state: *mut c_void,
    length: usize,
) {
    // SAFETY: Android passes a live activity, and calls its callbacks only on this thread.
    let callbacks = unsafe {
        ANativeActivity_onCreate(activity, state, length);
        &mut *(*activity).callbacks
    };
    USUAL_ON_PAUSE.get_or_init(|| callbacks.onPause);
    callbacks.onPause = Some(on_pause);
    callbacks.onDestroy = Some(on_destroy);
}

/// Once this returns, Android may kill the process without another word.
unsafe extern "C" fn on_pause(activity: *mut ANativeActivity) {
    if let Some(Some(usual)) = USUAL_ON_PAUSE.get() {
        // SAFETY: it is the callback that this one replaced.
        unsafe { usual(activity) };
    }
    flush();
}

/// The usual callback waits for ever for winit, which ignores it. And winit cannot start twice in
/// a process, so the next activity needs a new one anyway.
extern "C" fn on_destroy(_: *mut ANativeActivity) {
    flush();
    // SAFETY: unlike `exit`, it runs no destructors under the threads that are still going.
    unsafe { libc::_exit(0) }
}

fn flush() {
    if let Some(store) = STORE.get() {
        store.flush();
    }
}

/// winit drops a resize that comes while the activity is paused, as it does in split screen.
fn follow_native_size(
    window: Single<(Entity, &mut Window)>,
    mut resizes: MessageWriter<WindowResized>,
) {
    let (entity, mut window) = window.into_inner();
    let native = ANDROID_APP
        .get()
        .and_then(|android| android.native_window());
    let size = native.map(|native| IVec2::new(native.width(), native.height()));
    if let Some(size) = size
        .filter(|size| size.min_element() > 0)
        .map(|size| size.as_uvec2())
        && size != window.physical_size()
    {
        window.resolution.set_physical_resolution(size.x, size.y);
        resizes.write(WindowResized {
            window: entity,
            width: window.width(),
            height: window.height(),
        });
    }
}
