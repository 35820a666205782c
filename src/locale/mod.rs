//! Everything that a player reads, in each language.

mod conventions;
mod language;
mod translate;

use std::fmt;
use std::sync::LazyLock;

use jiff::civil::Date;

pub(crate) use conventions::DateStyle;
pub(crate) use language::Language;
pub(crate) use translate::Locale;

/// Words that have not been put into a language yet. Make one with [`phrase!`].
/// It displays in English, as the command line does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Phrase {
    pub id: &'static str,
    pub arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Argument {
    /// A tile, or a place in an order. Its digits are never grouped.
    Number(u64),
    Grouped(u64),
    /// Digits such as `05.3`.
    Decimal(String),
    Date(Date, DateStyle),
    Text(String),
    Phrase(Phrase),
}

/// `phrase!("tile-at", row = 2u8, tile = "8")`. The id is always a literal,
/// so that a test can find every use.
macro_rules! phrase {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::locale::Phrase {
            id: $id,
            arguments: vec![$((stringify!($name), $crate::locale::Argument::from($value))),*],
        }
    };
}
pub(crate) use phrase;

/// A score or another amount, such as `1,234,567` or `1.234.567`.
pub(crate) fn grouped(number: u64) -> Argument {
    Argument::Grouped(number)
}

impl Phrase {
    /// Two short facts on one line.
    pub fn and(self, second: Self) -> Self {
        phrase!("both", first = self, second = second)
    }

    /// A figure, a date or a name, where a phrase is wanted.
    pub fn verbatim(text: impl Into<Argument>) -> Self {
        phrase!("verbatim", text = text.into())
    }

    #[cfg(test)]
    pub fn in_language(&self, language: Language) -> String {
        Locale::from(language).translate(self)
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        static ENGLISH: LazyLock<Locale> = LazyLock::new(|| Language::ENGLISH.into());
        f.write_str(&ENGLISH.translate(self))
    }
}

impl std::error::Error for Phrase {}

macro_rules! arguments_from {
    ($($source:ty => |$value:ident| $argument:expr;)*) => {$(
        impl From<$source> for Argument {
            fn from($value: $source) -> Self {
                $argument
            }
        }
    )*};
}

arguments_from! {
    u8 => |number| Self::Number(number.into());
    u32 => |number| Self::Number(number.into());
    u64 => |number| Self::Number(number);
    usize => |number| Self::Number(number as u64);
    &str => |text| Self::Text(text.to_owned());
    String => |text| Self::Text(text);
    Phrase => |inner| Self::Phrase(inner);
}

#[cfg(test)]
mod tests;
