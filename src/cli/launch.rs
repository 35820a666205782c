//! No subcommand: open the window.

use std::path::{Path, PathBuf};

use super::output;
use crate::formats::options;
use crate::locale::Phrase;
use crate::rules::{Fours, Setup, Size, fresh_seed};
use crate::store::Incoming;

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Arguments {
    /// A game, position or backup to open, or - for standard input
    #[arg(conflicts_with_all = ["seed", "size", "fours"])]
    file: Option<PathBuf>,

    /// Start a game with this seed, from 0 to 4294967295
    #[arg(long, value_name = "N", value_parser = options::seed, allow_negative_numbers = true)]
    seed: Option<u32>,

    /// Start a game on a board of this size, with sides from 2 to 10
    #[arg(long, value_name = "N|RxC", value_parser = options::size, allow_negative_numbers = true)]
    size: Option<Size>,

    /// Start a game in which this percentage of new tiles are fours
    #[arg(long, value_name = "P", value_parser = options::fours, allow_negative_numbers = true)]
    fours: Option<Fours>,

    /// Keep games and settings here, not in the platform's data folder
    #[arg(long, value_name = "DIR", global = true)]
    data_dir: Option<PathBuf>,
}

impl Arguments {
    pub fn chooses_game(&self) -> bool {
        self.file.is_some() || self.seed.is_some() || self.size.is_some() || self.fours.is_some()
    }

    fn opened(&self) -> Result<Option<Incoming>, Phrase> {
        if let Some(file) = &self.file {
            let incoming = if file == Path::new("-") {
                Incoming::read(std::io::stdin().lock())
            } else {
                Incoming::read_path(file)
            }?;
            if let Incoming::Game(opened) = &incoming {
                opened.warnings.iter().for_each(output::warn);
            }
            return Ok(Some(incoming));
        }
        let setup = Setup::fresh(
            self.size.unwrap_or(Size::CLASSIC),
            self.fours.unwrap_or(Fours::CLASSIC),
            self.seed.unwrap_or_else(fresh_seed),
        );
        Ok(self.chooses_game().then_some(Incoming::New(setup)))
    }
}

#[cfg(feature = "window")]
pub(super) fn run(arguments: Arguments) -> Result<(), Phrase> {
    crate::app::run(crate::app::Launch {
        opened: arguments.opened()?.map(Ok),
        backend: crate::store::Disk(super::source::data_folder(arguments.data_dir.as_deref())?),
    })
}

#[cfg(not(feature = "window"))]
pub(super) fn run(arguments: Arguments) -> Result<(), Phrase> {
    arguments.opened()?;
    Err(crate::locale::phrase!("no-window"))
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    fn opened(words: &[&str]) -> Option<Incoming> {
        let line = crate::cli::Arguments::parse_from(["twenty48"].iter().chain(words));
        line.window.opened().unwrap()
    }

    #[test]
    fn no_argument_opens_the_menu() {
        assert_eq!(opened(&[]), None);
        assert_eq!(opened(&["--data-dir", "elsewhere"]), None);
    }

    #[test]
    fn flags_ask_for_a_new_game() {
        let asked = opened(&["--seed", "7", "--size", "3x5", "--fours", "50"]);
        let setup = Setup::fresh(Size::new(3, 5).unwrap(), Fours::HALF, 7);
        assert_eq!(asked, Some(Incoming::New(setup)));
    }

    #[test]
    fn a_file_opens_as_its_game() {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, "seed = 42\nmoves = \"LURD\"").unwrap();
        let read = opened(&[file.path().to_str().unwrap()]);
        assert!(matches!(read, Some(Incoming::Game(it)) if it.record.game.score() == 8));
    }
}
