//! Words, figures and icons.

use bevy::prelude::*;
use lucide_icons::Icon;

use super::boxes::pill;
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

/// The few styles of text. Each costs a glyph atlas.
#[derive(Clone, Copy)]
pub(crate) enum TextStyle {
    Caption,
    Body,
    Strong,
    Heading,
    Display,
}

impl TextStyle {
    pub fn font(self) -> TextFont {
        let (size, weight) = match self {
            Self::Caption => (12.0, FontWeight::SEMIBOLD),
            Self::Body => (14.0, FontWeight::MEDIUM),
            Self::Strong => (15.0, FontWeight::SEMIBOLD),
            Self::Heading => (22.0, FontWeight::BOLD),
            Self::Display => (42.0, FontWeight::BOLD),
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

pub(crate) fn icon(icon: Icon, paint: Paint) -> impl Bundle {
    let font = TextFont::from_font_size(20.0).with_family(ICON_FAMILY);
    let steady = Node {
        flex_shrink: 0.0,
        ..default()
    };
    (
        Text::new(char::from(icon)),
        font,
        Ink(paint),
        steady,
        Decoration,
    )
}

/// `1234567` as `1,234,567`.
pub(crate) fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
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

/// One line of news with an icon, such as the goal or the win.
pub(crate) fn banner(symbol: Icon, phrase: Phrase, fill: Paint, ink: Paint) -> impl Bundle {
    let node = Node {
        min_height: px(44),
        padding: UiRect::axes(px(10), px(4)),
        ..pill()
    };
    (
        node,
        Fill(fill),
        children![icon(symbol, ink), paragraph(phrase, TextStyle::Strong, ink)],
    )
}
