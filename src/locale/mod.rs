//! Everything that a player reads, in each language.

mod language;

use std::fmt;

use fluent_bundle::FluentArgs;

pub(crate) use language::Language;

/// Words that have not been put into a language yet. Make one with [`phrase!`].
/// It displays in English, as the command line does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Phrase {
    pub id: &'static str,
    pub arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Argument {
    Number(u64),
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

/// `1234567` as `1,234,567`.
pub(crate) fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

impl Phrase {
    /// Two short facts on one line.
    pub fn and(self, second: Self) -> Self {
        phrase!("both", first = self, second = second)
    }

    /// Text that is the same in every language, where a phrase is wanted.
    pub fn verbatim(text: impl Into<String>) -> Self {
        phrase!("verbatim", text = text.into())
    }

    pub fn in_language(&self, language: Language) -> String {
        let bundle = language.bundle();
        let Some(pattern) = bundle.get_message(self.id).and_then(|entry| entry.value()) else {
            return self.id.to_owned();
        };
        let mut arguments = FluentArgs::new();
        for (name, argument) in &self.arguments {
            match argument {
                // Fluent's numbers are floats, which round past 2^53.
                Argument::Number(number) if *number < 1 << 53 => arguments.set(*name, *number),
                Argument::Number(number) => arguments.set(*name, number.to_string()),
                Argument::Text(text) => arguments.set(*name, text.as_str()),
                Argument::Phrase(inner) => arguments.set(*name, inner.in_language(language)),
            }
        }
        bundle
            .format_pattern(pattern, Some(&arguments), &mut Vec::new())
            .into_owned()
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.in_language(Language::ENGLISH))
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
