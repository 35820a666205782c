//! Text, which follows the language.

use bevy::prelude::*;

use super::fonts::{Fonts, ICON_FAMILY, TEXT_FAMILY};
use super::layout::Layout;
use super::style::{TextStyle, TypeSize};
use crate::app::services::Translator;
use crate::locale::{Language, Phrase, phrase};

#[derive(Component, Clone, PartialEq)]
#[require(Text)]
pub(crate) struct Words {
    pub content: Content,
    pub size: TypeSize,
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
    /// A language's name for itself, or else its English one if no font can show that.
    LanguageName(Language),
}

impl Words {
    /// On one line.
    pub fn new(content: Content, style: TextStyle) -> Self {
        let (size, weight) = style.size_and_weight();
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
    screen: Res<Layout>,
    mut last_scale: Local<f32>,
    mut fonts: Fonts,
    mut texts: Query<(Ref<Words>, &mut Text, &mut TextFont, &mut TextLayout)>,
) {
    let is_rescaled = std::mem::replace(&mut *last_scale, screen.text_scale) != screen.text_scale;
    for (words, mut text, mut font, mut layout) in &mut texts {
        if words.is_changed() || translator.is_changed() || is_rescaled {
            let translated = |phrase| (translator.translate(phrase), translator.family.clone());
            let (content, family) = match &words.content {
                Content::Phrase(phrase) => translated(phrase),
                Content::Figure(figure) => (figure.clone(), TEXT_FAMILY.into()),
                Content::Icon(icon) => (icon.to_string(), ICON_FAMILY.into()),
                &Content::LanguageName(language) => match fonts.family_for(language) {
                    Some(family) => (phrase!("language-name").in_language(language), family),
                    None => translated(&phrase!(
                        "language-without-font",
                        language = language.english_name()
                    )),
                },
            };
            text.0 = content;
            *font = TextFont::from_font_size(words.size.at(screen.text_scale))
                .with_font_weight(words.weight);
            font.font = family.as_str().into();
            *layout = TextLayout::new(words.justify, words.breaks);
        }
    }
}
