//! Text, which follows the language.

use bevy::prelude::*;

use super::fonts::{ICON_FAMILY, TEXT_FAMILY};
use crate::app::services::Translator;
use crate::locale::Phrase;

#[derive(Component, Clone, PartialEq)]
#[require(Text)]
pub(crate) struct Words {
    pub content: Content,
    pub size: f32,
    pub weight: FontWeight,
    pub justify: Justify,
    pub breaks: LineBreak,
}

#[derive(Clone, PartialEq)]
pub(crate) enum Content {
    Phrase(Phrase),
    /// It is the same in every language.
    Figure(String),
    Icon(char),
}

/// The few styles of text. Each costs a glyph atlas.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum TextStyle {
    Caption,
    Body,
    Strong,
    Heading,
    Display,
    Poster,
}

impl Words {
    /// On one line.
    pub fn new(content: Content, style: TextStyle) -> Self {
        let (size, weight) = match style {
            TextStyle::Caption => (12.0, FontWeight::SEMIBOLD),
            TextStyle::Body => (14.0, FontWeight::MEDIUM),
            TextStyle::Strong => (15.0, FontWeight::SEMIBOLD),
            TextStyle::Heading => (22.0, FontWeight::BOLD),
            TextStyle::Display => (42.0, FontWeight::BOLD),
            TextStyle::Poster => (60.0, FontWeight::BOLD),
        };
        Self {
            content,
            size,
            weight,
            justify: Justify::Left,
            breaks: LineBreak::NoWrap,
        }
    }
}

/// A node that a screen reader passes over, with all that it holds.
#[derive(Component)]
pub(crate) struct Decoration;

/// Text that a screen reader is told of when it appears, without being asked.
#[derive(Component)]
pub(crate) struct Spoken;

/// A drawing, and what a screen reader says in its place.
#[derive(Component, PartialEq)]
pub(crate) struct Picture(pub Phrase);

pub(super) fn write_text(
    translator: Res<Translator>,
    mut texts: Query<(Ref<Words>, &mut Text, &mut TextFont, &mut TextLayout)>,
) {
    for (words, mut text, mut font, mut layout) in &mut texts {
        if words.is_changed() || translator.is_changed() {
            let (content, family) = match &words.content {
                Content::Phrase(phrase) => {
                    (translator.translate(phrase), translator.family.as_str())
                }
                Content::Figure(figure) => (figure.clone(), TEXT_FAMILY),
                Content::Icon(icon) => (icon.to_string(), ICON_FAMILY),
            };
            text.0 = content;
            *font = TextFont::from_font_size(words.size).with_font_weight(words.weight);
            font.font = family.into();
            *layout = TextLayout::new(words.justify, words.breaks);
        }
    }
}
