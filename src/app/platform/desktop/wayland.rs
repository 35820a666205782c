//! winit takes `WAYLAND_DISPLAY` at its word, and does not go on to X11 when nothing answers there.

use std::env;
use std::os::unix::net::UnixStream;
use std::path::PathBuf;

pub(super) fn forget_stale_display() {
    let Some(name) = env::var_os("WAYLAND_DISPLAY") else {
        return;
    };
    // A name that is a whole path replaces the folder.
    let socket = PathBuf::from(env::var_os("XDG_RUNTIME_DIR").unwrap_or_default()).join(name);
    if env::var_os("WAYLAND_SOCKET").is_none() && UnixStream::connect(socket).is_err() {
        // SAFETY: this runs before the program starts a second thread.
        unsafe { env::remove_var("WAYLAND_DISPLAY") };
    }
}
