//! `twenty48 share`

use super::output;
use super::source::Source;
use crate::formats::share_text;
use crate::locale::{Language, Phrase};

pub(super) fn run(source: Source) -> Result<(), Phrase> {
    output::print(share_text(&source.read()?, Language::ENGLISH))
}
