//! The visual language: every size of type, space and corner that a screen may use. The roles of
//! colour are `Paint`, in `theme`.

use bevy::prelude::*;

/// The least that a finger can hit.
pub(crate) const TOUCH_SIZE: f32 = 44.0;

/// The dark edge under whatever can be pressed.
pub(crate) const LIP: f32 = 3.0;

/// A gap or a padding, in layout units.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Space {
    Zero = 0,
    Hair = 2,
    Tight = 4,
    Usual = 8,
    Wide = 12,
    Loose = 20,
}

#[derive(Clone, Copy)]
pub(crate) enum Radius {
    Sharp = 0,
    /// Chips, and keys that stand close together.
    Small = 6,
    Button = 12,
    Card = 20,
    /// A disc, or a bar with round ends.
    Full = 1000,
}

/// Each costs a glyph atlas.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum TextStyle {
    Caption,
    Body,
    Strong,
    Heading,
    Display,
    Poster,
}

/// A size of type, and what is added to it at a text size of 200%.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct TypeSize {
    pub usual: f32,
    pub growth: f32,
}

impl Space {
    pub fn units(self) -> f32 {
        f32::from(self as u8)
    }
}

impl TextStyle {
    /// Type that is large already grows less, or not at all.
    pub fn size_and_weight(self) -> (TypeSize, FontWeight) {
        let (usual, growth, weight) = match self {
            Self::Caption => (12.0, 12.0, FontWeight::SEMIBOLD),
            Self::Body => (14.0, 14.0, FontWeight::MEDIUM),
            Self::Strong => (15.0, 15.0, FontWeight::SEMIBOLD),
            Self::Heading => (22.0, 12.0, FontWeight::BOLD),
            Self::Display => (42.0, 0.0, FontWeight::BOLD),
            Self::Poster => (60.0, 0.0, FontWeight::BOLD),
        };
        (TypeSize { usual, growth }, weight)
    }
}

impl TypeSize {
    pub const ICON: Self = Self {
        usual: 20.0,
        growth: 6.0,
    };
    pub const SMALL_ICON: Self = Self::fixed(12.0);

    /// For type whose room cannot grow, such as a tile's.
    pub const fn fixed(usual: f32) -> Self {
        Self { usual, growth: 0.0 }
    }

    pub fn at(self, text_scale: f32) -> f32 {
        (self.usual + self.growth * (text_scale - 1.0)).round()
    }
}
