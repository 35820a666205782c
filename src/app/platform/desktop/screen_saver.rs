//! A desktop does not count a pad as activity, and would blank the screen in mid-game.

use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::time::Duration;

use bevy::prelude::*;

use crate::app::action::Input;
use crate::app::input::Device;

/// How long after a pad's last push the screen saver is held off. Its own delay follows.
const HOLD_TIME: Duration = Duration::from_secs(120);

pub(super) fn plugin(app: &mut App) {
    let note_push =
        |_: On<Input>, device: Res<Device>, mut holder: Local<Option<SyncSender<()>>>| {
            if device.pad().is_some() {
                _ = holder.get_or_insert_with(start_holder).try_send(());
            }
        };
    app.add_observer(note_push);
}

/// A thread of its own, because asking can block, and on Windows a hold belongs to its thread.
fn start_holder() -> SyncSender<()> {
    let (sender, pushes) = sync_channel(1);
    _ = std::thread::Builder::new().spawn(move || hold_while_pushed(&pushes));
    sender
}

fn hold_while_pushed(pushes: &Receiver<()>) {
    while pushes.recv().is_ok() {
        let _hold = keepawake::Builder::default()
            .display(true)
            .app_name("2048")
            .app_reverse_domain("org.twenty48.game")
            .reason("A gamepad is in use")
            .create();
        loop {
            #[cfg(target_os = "linux")]
            reset_x11_idle_time();
            std::thread::sleep(Duration::from_secs(10));
            if pushes.recv_timeout(HOLD_TIME).is_err() {
                break;
            }
        }
    }
}

/// For a plain X server, where no service takes the hold.
#[cfg(target_os = "linux")]
fn reset_x11_idle_time() {
    use x11rb::protocol::xproto::{ConnectionExt, ScreenSaver};
    if let Ok((connection, _)) = x11rb::connect(None) {
        _ = connection
            .force_screen_saver(ScreenSaver::RESET)
            .map(|request| request.check());
    }
}
