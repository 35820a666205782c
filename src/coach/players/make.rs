//! How good a simulated player is, and in what way.

use super::style::Style;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "simulate", derive(clap::ValueEnum))]
pub(crate) enum Level {
    Beginner,
    Novice,
    Casual,
    Club,
    Expert,
}

impl Level {
    /// How many spawns ahead it looks.
    pub(super) fn lookahead(self) -> u8 {
        [0, 0, 1, 1, 2][self as usize]
    }

    /// The share of its moves that are made by habit.
    pub(super) fn haste(self) -> f32 {
        [0.5, 0.3, 0.2, 0.04, 0.01][self as usize]
    }

    /// The share of its moves that are a wrong key.
    pub(super) fn slips(self) -> f32 {
        [0.05, 0.02, 0.015, 0.003, 0.0005][self as usize]
    }
}

/// What tells two players of one level apart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::coach) struct Make {
    pub style: Style,
    /// Factors on the level's haste and slips.
    pub haste: f32,
    pub slips: f32,
    /// By habit it takes either move towards its corner, and not always the same one first.
    pub rocks: bool,
}

impl Make {
    /// The guides learn from these, and the coach is tuned on them.
    pub const WATCHED: [Self; 6] = [
        Self::new(Style::Snake, 1.0, 1.0, false),
        Self::new(Style::Slope, 1.3, 2.0, true),
        Self::new(Style::Tidy, 1.0, 1.0, false),
        Self::new(Style::Greedy, 0.8, 2.0, false),
        Self::new(Style::Wedge, 1.2, 0.5, true),
        Self::new(Style::Pairs, 1.2, 1.5, false),
    ];
    /// These set the par. Their styles only add and multiply, which gives the same on every device.
    pub const PORTABLE: [Self; 3] = [Self::WATCHED[0], Self::WATCHED[2], Self::WATCHED[5]];
    /// These serve only to measure it.
    pub const HELD_BACK: [Self; 4] = [
        Self::new(Style::Chain, 1.0, 1.0, false),
        Self::new(Style::Smooth, 1.0, 1.0, true),
        Self::new(Style::Rows, 1.33, 2.5, false),
        Self::new(Style::Huddle, 0.8, 1.5, true),
    ];

    const fn new(style: Style, haste: f32, slips: f32, rocks: bool) -> Self {
        Self {
            style,
            haste,
            slips,
            rocks,
        }
    }
}
