//! The coach's subcommands.

mod autoplay;
mod hint;
mod puzzles;
mod review;
#[cfg(feature = "simulate")]
mod simulate;
mod summary;
#[cfg(feature = "train")]
mod train;

use super::source::Query;
use crate::locale::Phrase;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Print a move to play, why, and how the engine rates each move
    Hint(hint::Arguments),

    /// Print where a game went wrong, and how lucky it was
    Review(Query),

    /// Print the puzzles that were missed in a game, or the built-in ones
    Puzzles(puzzles::Arguments),

    /// Let the coach play whole games, and print how it did
    Autoplay(autoplay::Arguments),

    /// Try the coach on simulated players
    #[cfg(feature = "simulate")]
    #[command(subcommand)]
    Simulate(simulate::Command),

    /// Train one of the coach's networks, and write its weights
    #[cfg(feature = "train")]
    Train(train::Arguments),
}

pub(super) fn run(command: Command) -> Result<(), Phrase> {
    match command {
        Command::Hint(arguments) => hint::run(arguments),
        Command::Review(arguments) => review::run(arguments),
        Command::Puzzles(arguments) => puzzles::run(arguments),
        #[cfg(feature = "simulate")]
        Command::Simulate(command) => simulate::run(command),
        Command::Autoplay(arguments) => autoplay::run(arguments),
        #[cfg(feature = "train")]
        Command::Train(arguments) => train::run(arguments),
    }
}
