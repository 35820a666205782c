//! The one way in for what comes from outside a frame: a paste, a link, a file, a finished job or
//! an answer from the store.

use std::sync::{Arc, Mutex};

use bevy::prelude::*;

use super::redraw::Waker;
use crate::app::frame::Phase;
use crate::store::locked;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Inbox>()
        .add_systems(Update, receive.in_set(Phase::Receive));
}

type Delivery = Box<dyn FnOnce(&mut World) + Send>;

/// Any thread can hold a clone.
#[derive(Resource, Clone)]
pub(crate) struct Inbox {
    deliveries: Arc<Mutex<Vec<Delivery>>>,
    waker: Waker,
}

impl FromWorld for Inbox {
    fn from_world(world: &mut World) -> Self {
        Self {
            deliveries: default(),
            waker: world.get_resource_or_init::<Waker>().clone(),
        }
    }
}

impl Inbox {
    /// Wakes the window, and runs `delivery` in its next [`Phase::Receive`].
    pub fn post(&self, delivery: impl FnOnce(&mut World) + Send + 'static) {
        locked(&self.deliveries).push(Box::new(delivery));
        self.waker.wake();
    }

    /// A callback for any thread, which brings its value to `receive`.
    pub fn reply<T, F>(&self, receive: F) -> impl FnOnce(T) + Send + use<T, F>
    where
        T: Send + 'static,
        F: FnOnce(&mut World, T) + Send + 'static,
    {
        let inbox = self.clone();
        move |value| inbox.post(move |world| receive(world, value))
    }

    #[cfg(test)]
    pub fn is_empty(&self) -> bool {
        locked(&self.deliveries).is_empty()
    }
}

fn receive(world: &mut World) {
    let deliveries = std::mem::take(&mut *locked(&world.resource::<Inbox>().deliveries));
    for delivery in deliveries {
        delivery(world);
        world.flush();
    }
}
