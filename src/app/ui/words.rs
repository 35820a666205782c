//! Text, which follows the language.

use bevy::prelude::*;
use lucide_icons::Icon;

use super::fonts::{Fonts, ICON_FAMILY, TEXT_FAMILY};
use super::layout::Layout;
use super::style::{TextStyle, TypeSize};
use crate::app::services::Translator;
use crate::locale::{Argument, Language, Phrase, phrase};

const WORD_JOINER: char = '\u{2060}';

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
    /// Digits and signs, which keep their font and their order in every language.
    Figure(Argument),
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

    /// Its own, or the nearest that the language's font has.
    pub fn weight_in(&self, translator: &Translator) -> FontWeight {
        match self.content {
            Content::Phrase(_) => self.weight.max(translator.least_weight),
            _ => self.weight,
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
    mut texts: Query<(
        Ref<Words>,
        Ref<Node>,
        &mut Text,
        &mut TextFont,
        &mut TextLayout,
    )>,
) {
    let is_rescaled = std::mem::replace(&mut *last_scale, screen.text_scale) != screen.text_scale;
    for (words, node, mut text, mut font, mut layout) in &mut texts {
        // A figure is the same on a mirrored screen, and a tile's node changes often.
        let may_have_turned = node.is_changed() && !matches!(words.content, Content::Figure(_));
        if words.is_changed() || may_have_turned || translator.is_changed() || is_rescaled {
            let is_mirrored = node.direction == InlineDirection::Rtl;
            let translated = |phrase| {
                (
                    keep_words_whole(&translator.translate(phrase)),
                    translator.family.clone(),
                )
            };
            let (content, family) = match &words.content {
                Content::Phrase(phrase) => translated(phrase),
                Content::Figure(figure) => (translator.write(figure), TEXT_FAMILY.into()),
                &Content::Icon(icon) if is_mirrored => (mirrored(icon).into(), ICON_FAMILY.into()),
                &Content::Icon(icon) => (icon.into(), ICON_FAMILY.into()),
                &Content::LanguageName(language) => match fonts.family_for_name(language) {
                    Some(family) => (language.name().into(), family),
                    None => translated(&phrase!(
                        "language-without-font",
                        language = language.english_name()
                    )),
                },
            };
            text.set_if_neq(Text(content));
            font.set_if_neq(TextFont {
                font: family.as_str().into(),
                ..TextFont::from_font_size(words.size.at(screen.text_scale))
                    .with_font_weight(words.weight_in(&translator))
            });
            let justify = match words.justify {
                Justify::Left if is_mirrored => Justify::Right,
                justify => justify,
            };
            if (layout.justify, layout.linebreak) != (justify, words.breaks) {
                *layout = TextLayout::new(justify, words.breaks);
            }
        }
    }
}

/// What a text says, without the marks that only its layout needs.
pub(crate) fn plain_words(text: &Text) -> String {
    text.replace(WORD_JOINER, "")
}

/// Korean has spaces between its words, and Bevy would break a line after any of its syllables.
fn keep_words_whole(text: &str) -> String {
    let mut joined = String::with_capacity(text.len());
    for letter in text.chars() {
        if ('가'..='힣').contains(&letter) && joined.ends_with(|last: char| !last.is_whitespace())
        {
            joined.push(WORD_JOINER);
        }
        joined.push(letter);
    }
    joined
}

/// An icon that means back or onward points the other way on a mirrored screen.
fn mirrored(icon: char) -> char {
    let pairs = [
        [Icon::ArrowLeft, Icon::ArrowRight],
        [Icon::ChevronLeft, Icon::ChevronRight],
        [Icon::Undo2, Icon::Redo2],
    ];
    let opposite = |[one, other]: [char; 2]| {
        (icon == one)
            .then_some(other)
            .or((icon == other).then_some(one))
    };
    (pairs
        .into_iter()
        .find_map(|pair| opposite(pair.map(char::from))))
    .unwrap_or(icon)
}
