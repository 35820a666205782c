//! Which pad it is, and what is printed on its buttons.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Pad {
    /// The driver's number for it.
    pub id: usize,
    pub brand: Brand,
}

/// The maker whose names a pad's buttons have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Brand {
    Xbox,
    PlayStation,
    Nintendo,
    /// A television's, with only a D-pad, OK and Back.
    #[allow(dead_code, reason = "only Android has one")]
    Remote,
    Unknown,
}

/// The buttons that do each job. They are in the same places on every pad.
#[derive(Clone, Copy)]
pub(crate) struct ButtonNames {
    pub undo: &'static str,
    pub redo: &'static str,
    pub hint: &'static str,
    pub new_game: &'static str,
    pub pause: &'static str,
}

impl Brand {
    /// From the USB vendor id, which Bluetooth pads report too.
    pub fn of_vendor(vendor: u16) -> Self {
        match vendor {
            // Microsoft, and Valve, whose Deck and virtual pads have its letters.
            0x045E | 0x28DE => Self::Xbox,
            0x054C => Self::PlayStation,
            0x057E => Self::Nintendo,
            _ => Self::Unknown,
        }
    }

    pub fn button_names(self) -> Option<ButtonNames> {
        let [undo, redo, hint, new_game, pause] = match self {
            Self::Xbox => ["LB", "RB", "Y", "X", "B"],
            Self::PlayStation => ["L1", "R1", "△", "□", "○"],
            Self::Nintendo => ["L", "R", "X", "Y", "+"],
            Self::Remote | Self::Unknown => return None,
        };
        Some(ButtonNames {
            undo,
            redo,
            hint,
            new_game,
            pause,
        })
    }
}
