//! Where a subcommand's game comes from.

use std::io;
use std::path::{Path, PathBuf};

use super::output;
use crate::formats::{self, Record};
use crate::locale::Phrase;
use crate::store;

#[derive(clap::Args)]
pub(super) struct Source {
    /// A game or position, or - for standard input [default: the saved current game]
    file: Option<PathBuf>,

    /// Look for the current game here, not in the platform's data folder
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

// The arguments of a subcommand that reports on one game.
#[derive(clap::Args)]
pub(super) struct Query {
    #[command(flatten)]
    pub source: Source,

    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

impl Source {
    /// Reads the game and prints its warnings. Nothing in the data folder changes.
    pub fn read(&self) -> Result<Record, Phrase> {
        let Some(file) = &self.file else {
            return store::read_current(&data_folder(self.data_dir.as_deref())?);
        };
        let opened = if file == Path::new("-") {
            formats::read(io::stdin().lock())?
        } else {
            formats::read_path(file)?
        };
        opened.warnings.iter().for_each(output::warn);
        Ok(opened.record)
    }
}

pub(super) fn data_folder(chosen: Option<&Path>) -> Result<PathBuf, Phrase> {
    chosen.map_or_else(store::default_folder, |folder| Ok(folder.to_owned()))
}
