//! The command line.

#[cfg(feature = "bench")]
mod bench;
mod coach;
mod launch;
#[cfg(feature = "manual")]
mod manual;
mod output;
mod show;
mod source;

use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};

use crate::formats::share_text;
use crate::locale::{Language, Phrase};

/// The sliding-tile game 2048, with autosave, replay and an offline coach.
///
/// With no argument the window opens on the menu. With a file, --seed, --size or --fours it opens
/// straight into that game. The subcommands need no display.
#[derive(Parser)]
#[command(
    name = "twenty48",
    bin_name = "twenty48",
    version,
    override_usage = "twenty48 [OPTIONS] [FILE]\n       twenty48 <COMMAND>"
)]
struct Arguments {
    #[command(flatten)]
    window: launch::Arguments,

    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Print a game's board and score
    Show(source::Query),
    /// Print a game as a few lines for a chat, with a code that holds all its moves
    Share(source::Source),

    #[command(flatten)]
    Coach(coach::Command),

    /// Write the manual pages and shell completions
    #[cfg(feature = "manual")]
    #[command(hide = true)]
    Manual {
        #[arg(value_name = "DIR")]
        folder: std::path::PathBuf,
    },

    /// Measure long games, long histories and oversized input
    #[cfg(feature = "bench")]
    #[command(subcommand)]
    Bench(bench::Command),
}

pub(crate) fn run() -> ExitCode {
    let Arguments { window, command } = Arguments::parse();
    let outcome = match command {
        None => launch::run(window),
        Some(_) if window.chooses_game() => Arguments::command()
            .error(
                ErrorKind::ArgumentConflict,
                "a subcommand comes first, before its file and options",
            )
            .exit(),
        Some(command) => command.run(),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(refusal) => {
            output::error(&refusal);
            ExitCode::FAILURE
        }
    }
}

impl Command {
    fn run(self) -> Result<(), Phrase> {
        match self {
            Self::Show(arguments) => show::run(arguments),
            Self::Share(source) => output::print(share_text(&source.read()?, Language::ENGLISH)),
            Self::Coach(command) => coach::run(command),
            #[cfg(feature = "manual")]
            Self::Manual { folder } => manual::write(Arguments::command(), &folder)
                .map_err(|error| crate::store::unwritable(&folder, &error)),
            #[cfg(feature = "bench")]
            Self::Bench(command) => bench::run(command),
        }
    }
}
