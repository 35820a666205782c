//! The device last used. It decides which prompts and controls are shown.

use bevy::input_focus::InputFocusVisible;
use bevy::prelude::*;

use super::pad::{Brand, ButtonNames, Pad};
use crate::app::services::Capabilities;

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Device {
    Keyboard,
    #[default]
    Mouse,
    Touch,
    Gamepad(Pad),
}

impl Device {
    pub fn pad(self) -> Option<Pad> {
        match self {
            Self::Gamepad(pad) => Some(pad),
            Self::Keyboard | Self::Mouse | Self::Touch => None,
        }
    }

    pub fn button_names(self) -> Option<ButtonNames> {
        self.pad()?.brand.button_names()
    }

    /// Whoever uses a mouse has a keyboard too.
    pub fn is_keyboard_near(self) -> bool {
        matches!(self, Self::Keyboard | Self::Mouse)
    }

    pub fn is_remote(self) -> bool {
        self.pad().is_some_and(|pad| pad.brand == Brand::Remote)
    }
}

pub(super) fn guess_device(capabilities: Res<Capabilities>, mut device: ResMut<Device>) {
    if capabilities.is_touch_first {
        *device = Device::Touch;
    }
}

pub(super) fn show_focus_for_device(
    device: Res<Device>,
    mut is_visible: ResMut<InputFocusVisible>,
) {
    is_visible.0 = matches!(*device, Device::Keyboard | Device::Gamepad(_));
}
