//! The player's settings, as a resource. `storage.rs` saves them whenever they change.

use bevy::prelude::*;

use crate::store::Settings;

#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Preferences(pub Settings);
