//! Takes the events that winit would drop or misread out of the input queue, before it sees them.

use std::sync::LazyLock;

use ndk_sys::{AInputEvent, AInputQueue, AInputQueue_finishEvent};

use super::{gamepads, talkback};

type GetEvent = unsafe extern "C" fn(*mut AInputQueue, *mut *mut AInputEvent) -> i32;

/// The crates in this library call this function in place of Android's, since it has the same name.
#[unsafe(export_name = "AInputQueue_getEvent")]
unsafe extern "C" fn get_event(queue: *mut AInputQueue, event: *mut *mut AInputEvent) -> i32 {
    // SAFETY: the library is already loaded, so opening it runs nothing. `GetEvent` is the
    // function's type in the NDK.
    static ANDROIDS: LazyLock<Option<GetEvent>> = LazyLock::new(|| unsafe {
        let library = libc::dlopen(c"libandroid.so".as_ptr(), libc::RTLD_NOW);
        std::mem::transmute(libc::dlsym(library, c"AInputQueue_getEvent".as_ptr()))
    });
    let Some(get_next) = *ANDROIDS else {
        return -libc::ENOSYS;
    };
    loop {
        // SAFETY: the arguments are the caller's, and an event is valid until it is finished.
        unsafe {
            let status = get_next(queue, event);
            if status < 0 || !(gamepads::take(*event) || talkback::take_hover(*event)) {
                return status;
            }
            AInputQueue_finishEvent(queue, *event, 1);
        }
    }
}
