//! What a screen reader is told that a control is, where it is more than a button.

use bevy::prelude::*;

use crate::locale::Phrase;

#[derive(Component, Clone, PartialEq)]
pub(crate) enum ReadAs {
    Switch,
    /// One of a few, of which one is chosen.
    Choice,
    /// What holds those, with its name.
    Choices(Phrase),
    Tab,
    Tabs,
    Slider(Amount),
    /// Words to say in place of all that it holds.
    Label(Phrase),
}

#[derive(Clone, PartialEq)]
pub(crate) struct Amount {
    pub name: Phrase,
    /// From 0 to `most`.
    pub value: usize,
    pub most: usize,
    /// The value in words.
    pub words: Phrase,
}
