//! Words, figures and icons.

use bevy::prelude::*;

use super::boxes::{column, each, pill, stack};
use super::paint::{Fill, Ink};
use crate::app::ui::fonts::{ICON_FAMILY, TEXT_FAMILY};
use crate::app::ui::language::Translator;
use crate::app::ui::theme::Paint;
use crate::locale::Phrase;

/// Text that follows the language.
#[derive(Component, PartialEq)]
#[require(Text)]
pub(crate) struct Localized(pub Phrase);

/// Text that a screen reader passes over.
#[derive(Component)]
pub(crate) struct Decoration;

/// Text that a screen reader is told of when it appears, without being asked.
#[derive(Component)]
pub(crate) struct Spoken;

/// A drawing, and what a screen reader says in its place.
#[derive(Component)]
pub(crate) struct Picture(pub Phrase);

/// The few styles of text. Each costs a glyph atlas.
#[derive(Clone, Copy)]
pub(crate) enum TextStyle {
    Caption,
    Body,
    Strong,
    Heading,
    Display,
    Poster,
}

impl TextStyle {
    pub fn font(self) -> TextFont {
        let (size, weight) = match self {
            Self::Caption => (12.0, FontWeight::SEMIBOLD),
            Self::Body => (14.0, FontWeight::MEDIUM),
            Self::Strong => (15.0, FontWeight::SEMIBOLD),
            Self::Heading => (22.0, FontWeight::BOLD),
            Self::Display => (42.0, FontWeight::BOLD),
            Self::Poster => (60.0, FontWeight::BOLD),
        };
        TextFont::from_font_size(size)
            .with_family(TEXT_FAMILY)
            .with_font_weight(weight)
    }
}

/// Words on one line.
pub(crate) fn label(phrase: Phrase, style: TextStyle, paint: Paint) -> impl Bundle {
    (
        Localized(phrase),
        style.font(),
        Ink(paint),
        TextLayout::no_wrap(),
    )
}

/// Words that wrap.
pub(crate) fn paragraph(phrase: Phrase, style: TextStyle, paint: Paint) -> impl Bundle {
    let wrapping = TextLayout::linebreak(LineBreak::WordOrCharacter);
    (Localized(phrase), style.font(), Ink(paint), wrapping)
}

/// Words that wrap, with each line in the middle.
pub(crate) fn centred(phrase: Phrase, style: TextStyle, paint: Paint) -> impl Bundle {
    let wrapping = TextLayout::new(Justify::Center, LineBreak::WordOrCharacter);
    (Localized(phrase), style.font(), Ink(paint), wrapping)
}

/// A value under its name. It shares its row equally.
pub(crate) fn fact(name: Phrase, value: impl Bundle) -> impl Bundle {
    (
        Node {
            row_gap: px(1),
            ..stack()
        },
        children![label(name, TextStyle::Caption, Paint::Muted), value],
    )
}

/// Text that is the same in every language.
pub(crate) fn figure<T: Into<String>>(
    text: T,
    style: TextStyle,
    paint: Paint,
) -> impl Bundle + use<T> {
    (
        Text::new(text),
        style.font(),
        Ink(paint),
        TextLayout::no_wrap(),
    )
}

pub(crate) fn icon<I: Into<char>>(icon: I, paint: Paint) -> impl Bundle + use<I> {
    let font = TextFont::from_font_size(20.0).with_family(ICON_FAMILY);
    let steady = Node {
        flex_shrink: 0.0,
        ..default()
    };
    (Text::new(icon.into()), font, Ink(paint), steady, Decoration)
}

pub(super) fn translate_text(
    translator: Res<Translator>,
    mut texts: Query<(Ref<Localized>, &mut Text, &mut TextFont)>,
) {
    for (localized, mut text, mut font) in &mut texts {
        if localized.is_changed() || translator.is_changed() {
            text.0 = translator.translate(&localized.0);
            font.font = translator.family.as_str().into();
        }
    }
}

/// A headline beside an icon, with a remark under it. A screen reader is told of both.
pub(crate) fn news(
    symbol: impl Into<char>,
    headline: Phrase,
    remark: Option<Phrase>,
) -> impl Bundle {
    let disc = Node {
        width: px(32),
        height: px(32),
        flex_shrink: 0.0,
        border_radius: BorderRadius::MAX,
        ..pill()
    };
    let mut lines = vec![(paragraph(headline, TextStyle::Body, Paint::Text), Spoken)];
    lines
        .extend(remark.map(|remark| (paragraph(remark, TextStyle::Caption, Paint::Muted), Spoken)));
    (
        Node {
            column_gap: px(10),
            ..pill()
        },
        children![
            (
                disc,
                Fill(Paint::Accent),
                children![icon(symbol.into(), Paint::OnAccent)]
            ),
            (
                Node {
                    row_gap: px(0),
                    min_width: px(0),
                    ..column()
                },
                each(lines)
            ),
        ],
    )
}
