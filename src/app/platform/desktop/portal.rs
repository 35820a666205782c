//! The light or dark setting on Linux, from the desktop portal.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::prelude::*;
use zbus::blocking::{Connection, Proxy};
use zbus::zvariant::{OwnedValue, Value};

use crate::app::frame::Phase;
use crate::app::services::Waker;
use crate::app::ui::theme::SystemIsDark;

const SETTING: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");
const PREFERS_DARK: u32 = 1;

pub(super) fn plugin(app: &mut App) {
    let is_dark = Arc::new(AtomicBool::new(false));
    let (reported, waker) = (
        Arc::clone(&is_dark),
        app.world().resource::<Waker>().clone(),
    );
    // Without a portal, the theme stays light.
    std::thread::spawn(move || {
        watch(|scheme| {
            reported.store(prefers_dark(scheme), Ordering::Relaxed);
            waker.wake();
        })
    });
    let apply = move |mut system: ResMut<SystemIsDark>| {
        system.set_if_neq(SystemIsDark(is_dark.load(Ordering::Relaxed)));
    };
    app.add_systems(Update, apply.in_set(Phase::Input));
}

fn watch(report: impl Fn(&Value)) -> zbus::Result<()> {
    let settings = Proxy::new(
        &Connection::session()?,
        "org.freedesktop.portal.Desktop",
        "/org/freedesktop/portal/desktop",
        "org.freedesktop.portal.Settings",
    )?;
    let changes =
        settings.receive_signal_with_args("SettingChanged", &[(0, SETTING.0), (1, SETTING.1)])?;
    report(&*settings.call::<_, _, OwnedValue>("Read", &SETTING)?);
    for change in changes {
        let (_, _, scheme): (String, String, OwnedValue) = change.body().deserialize()?;
        report(&scheme);
    }
    Ok(())
}

fn prefers_dark(scheme: &Value) -> bool {
    match scheme {
        // `Read` wraps its answer twice.
        Value::Value(inner) => prefers_dark(inner),
        other => *other == Value::U32(PREFERS_DARK),
    }
}
