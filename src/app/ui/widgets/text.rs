//! Words, figures and icons.

use bevy::prelude::*;

use super::boxes::{column, pill, square, stack};
use crate::app::ui::Space::*;
use crate::app::ui::style::TypeSize;
use crate::app::ui::words::{Content, Spoken, Words};
use crate::app::ui::{Decoration, Ink, Paint, Radius, TextStyle, View, views};
use crate::locale::{Argument, Language, Phrase, grouped};

#[track_caller]
fn text(words: Words) -> View {
    let mut view = View::new(default());
    view.is_one_line =
        words.breaks == LineBreak::NoWrap && !matches!(words.content, Content::Icon(_));
    view.with(words).ink(Paint::Text)
}

/// Words on one line.
#[track_caller]
pub(crate) fn label(phrase: Phrase, style: TextStyle) -> View {
    text(Words::new(Content::Phrase(phrase), style))
}

/// Words that wrap.
#[track_caller]
pub(crate) fn paragraph(phrase: Phrase, style: TextStyle) -> View {
    wrapping(phrase, style, Justify::Left, LineBreak::WordBoundary)
}

/// Words that wrap, with each line in the middle.
#[track_caller]
pub(crate) fn centred(phrase: Phrase, style: TextStyle) -> View {
    wrapping(phrase, style, Justify::Center, LineBreak::WordBoundary)
}

/// Words that may hold a path or a code, and so break anywhere if they must.
#[track_caller]
pub(crate) fn message(phrase: Phrase, style: TextStyle) -> View {
    wrapping(phrase, style, Justify::Left, LineBreak::WordOrCharacter)
}

#[track_caller]
fn wrapping(phrase: Phrase, style: TextStyle, justify: Justify, breaks: LineBreak) -> View {
    text(Words {
        justify,
        breaks,
        ..Words::new(Content::Phrase(phrase), style)
    })
}

/// In its own script.
#[track_caller]
pub(crate) fn language_name(language: Language, style: TextStyle) -> View {
    let breaks = LineBreak::WordBoundary;
    text(Words {
        breaks,
        ..Words::new(Content::LanguageName(language), style)
    })
}

/// Digits and signs.
#[track_caller]
pub(crate) fn figure(figure: impl Into<Argument>, style: TextStyle) -> View {
    text(Words::new(Content::Figure(figure.into()), style))
}

/// A number, in a style in which it fits where one of six digits does.
#[track_caller]
pub(crate) fn number(value: u64, usual: TextStyle) -> View {
    let smaller = match usual {
        TextStyle::Poster | TextStyle::Display => TextStyle::Heading,
        _ => TextStyle::Caption,
    };
    match value {
        0..1_000_000 => figure(grouped(value), usual),
        1_000_000..1_000_000_000 => figure(grouped(value), smaller),
        _ => figure(format!("{value:.3e}"), smaller),
    }
}

#[track_caller]
pub(crate) fn icon(icon: impl Into<char>) -> View {
    sized_icon(icon, TypeSize::ICON)
}

/// As high as a caption.
#[track_caller]
pub(crate) fn small_icon(icon: impl Into<char>) -> View {
    sized_icon(icon, TypeSize::SMALL_ICON)
}

#[track_caller]
fn sized_icon(icon: impl Into<char>, size: TypeSize) -> View {
    let words = Words::new(Content::Icon(icon.into()), TextStyle::Body);
    text(Words {
        size,
        weight: FontWeight::NORMAL,
        ..words
    })
    .style(|node| node.flex_shrink = 0.0)
    .marked(Decoration)
}

/// A value under its name. It shares its row equally.
#[track_caller]
pub(crate) fn fact(name: Phrase, value: View) -> View {
    stack([centred(name, TextStyle::Caption).muted(), value])
        .share()
        .style(|node| node.min_width = auto())
}

/// A headline beside an icon, with a remark under it. A screen reader is told of both.
pub(crate) fn news(symbol: View, headline: Phrase, remark: Option<Phrase>) -> View {
    let disc = square(32.0, symbol.ink(Paint::OnAccent))
        .rounded(Radius::Full)
        .fill(Paint::Accent);
    let remark = remark.map(|remark| paragraph(remark, TextStyle::Caption).muted().spoken());
    let lines = column(views![
        paragraph(headline, TextStyle::Body).spoken(),
        remark
    ]);
    pill([disc, lines.gap(Zero)]).gap(Usual)
}

impl View {
    /// Gives this paint to all the text in it.
    pub fn ink(mut self, paint: Paint) -> Self {
        self.children = Vec::from_iter(self.children.into_iter().map(|child| child.ink(paint)));
        if self.has::<Words>() {
            self.with(Ink(paint))
        } else {
            self
        }
    }

    pub fn muted(self) -> Self {
        self.ink(Paint::Muted)
    }

    pub fn spoken(self) -> Self {
        self.marked(Spoken)
    }
}
