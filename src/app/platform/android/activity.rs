//! The parts of the activity's life that winit does not pass on.

use std::ffi::c_void;
use std::sync::OnceLock;

use bevy::android::ANDROID_APP;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::{WindowBackendScaleFactorChanged, WindowFocused, WindowResized};
use ndk_sys::ANativeActivity;

use super::java::{self, native};
use super::{intents, picker, talkback};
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
    _: *mut c_void,
    state_length: usize,
) {
    // SAFETY: Android passes a live activity, and calls its callbacks only on this thread.
    let callbacks = unsafe {
        _ = java::connect(&*activity);
        ANativeActivity_onCreate(activity, std::ptr::null_mut(), 0);
        &mut *(*activity).callbacks
    };
    USUAL_ON_PAUSE.get_or_init(|| callbacks.onPause);
    callbacks.onPause = Some(on_pause);
    callbacks.onSaveInstanceState = Some(on_save_state);
    callbacks.onDestroy = Some(on_destroy);

    // SAFETY: each function has its method's types.
    java::attempt(|java, activity| unsafe {
        let class = java.get_object_class(activity)?;
        let methods = [
            native!(
                "onNewIntent",
                "(Landroid/content/Intent;)V",
                intents::on_new_intent
            ),
            native!(
                "onActivityResult",
                "(IILandroid/content/Intent;)V",
                picker::on_activity_result
            ),
        ];
        java.register_native_methods(&class, &methods)
    });
    java::attempt(talkback::install);
    if state_length == 0 {
        intents::take_first();
    }
}

/// Saves one byte. An activity that is given it back has already taken its first intent.
unsafe extern "C" fn on_save_state(_: *mut ANativeActivity, length: *mut usize) -> *mut c_void {
    // SAFETY: Android passes a place for the length, and frees the state.
    unsafe {
        let state = libc::calloc(1, 1);
        *length = usize::from(!state.is_null());
        state
    }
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

/// Tells a system when to ask Java for the phone's settings, which is too slow for every frame.
#[derive(SystemParam)]
pub(super) struct Configuration<'w, 's> {
    /// winit sends this for every change of configuration.
    changes: MessageReader<'w, 's, WindowBackendScaleFactorChanged>,
    /// A player comes back from the phone's settings.
    focus_changes: MessageReader<'w, 's, WindowFocused>,
    was_asked: Local<'s, bool>,
}

impl Configuration<'_, '_> {
    /// Since this system last asked.
    pub fn may_have_changed(&mut self) -> bool {
        let news = self.changes.read().count() + self.focus_changes.read().count();
        !std::mem::replace(&mut *self.was_asked, true) || news > 0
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
