//! The coach's subcommands.

mod autoplay;
mod hint;
mod review;
mod summary;
#[cfg(feature = "train")]
mod train;

use crate::locale::Phrase;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Print the best move, and how the others compare
    Hint(hint::Arguments),

    /// Print a game's turning points, and how lucky it was
    Review(review::Arguments),

    /// Let the coach play whole games, and print how it did
    Autoplay(autoplay::Arguments),

    /// Train the coach's network, and write its weights
    #[cfg(feature = "train")]
    Train(train::Arguments),
}

pub(super) fn run(command: Command) -> Result<(), Phrase> {
    match command {
        Command::Hint(arguments) => hint::run(arguments),
        Command::Review(arguments) => review::run(arguments),
        Command::Autoplay(arguments) => autoplay::run(arguments),
        #[cfg(feature = "train")]
        Command::Train(arguments) => train::run(arguments),
    }
}
