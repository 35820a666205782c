//! The way to the [`Inbox`] from Java's main thread, which may call before there is one.

use std::sync::Mutex;

use bevy::prelude::*;

use crate::app::services::Inbox;
use crate::store::locked;

enum Mail {
    Early(Vec<Box<dyn FnOnce(&mut World) + Send>>),
    Open(Inbox),
}

static MAIL: Mutex<Mail> = Mutex::new(Mail::Early(Vec::new()));

pub(super) fn plugin(app: &mut App) {
    let (inbox, mut mail) = (app.world().resource::<Inbox>(), locked(&MAIL));
    if let Mail::Early(deliveries) = std::mem::replace(&mut *mail, Mail::Open(inbox.clone())) {
        for delivery in deliveries {
            inbox.post(delivery);
        }
    }
}

pub(super) fn post(delivery: impl FnOnce(&mut World) + Send + 'static) {
    match &mut *locked(&MAIL) {
        Mail::Early(deliveries) => deliveries.push(Box::new(delivery)),
        Mail::Open(inbox) => inbox.post(delivery),
    }
}
