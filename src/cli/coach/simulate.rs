//! `twenty48 simulate`

use std::fs;
use std::path::PathBuf;

use crate::cli::output;
use crate::coach::practice;
use crate::coach::simulated::{self, Level, Trial};
use crate::formats::{self, Record, options};
use crate::locale::Phrase;
use crate::store;

#[derive(clap::Subcommand)]
pub(in crate::cli) enum Command {
    /// Measure how much longer games get with a tenth of the hints
    Hints(Trial),

    /// Measure where reviews put the cause of a loss, and whether their move helps
    Reviews(Trial),

    /// Measure how soon the figure for skill tells two levels apart
    Skill {
        #[command(flatten)]
        trial: Trial,
        /// The higher level
        #[arg(long, value_name = "LEVEL")]
        against: Level,
    },

    /// Measure whether reviews find blunders that are planted in the engine's games
    Planted(Trial),

    /// Write the players' games into a folder
    Games {
        #[command(flatten)]
        trial: Trial,
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
    },

    /// Print the built-in puzzles, with new ones for those whose solution is not the hint
    Puzzles {
        #[arg(long, value_name = "N", default_value_t = 1, value_parser = options::seed)]
        seed: u32,
    },
}

pub(super) fn run(command: Command) -> Result<(), Phrase> {
    match command {
        Command::Hints(trial) => output::print(simulated::measure_hints(&trial)),
        Command::Reviews(trial) => output::print(simulated::measure_reviews(&trial)),
        Command::Skill { trial, against } => {
            output::print(simulated::measure_skill(&trial, against))
        }
        Command::Planted(trial) => output::print(simulated::measure_planted(&trial)),
        Command::Games { trial, out } => trial.games().try_for_each(|game| {
            let path = out.join(format!("simulated-{}.2048", game.setup().seed));
            let text = formats::to_text(&Record::new(game));
            let written = fs::create_dir_all(&out).and_then(|()| fs::write(&path, text));
            written.map_err(|error| store::unwritable(&path, &error))
        }),
        Command::Puzzles { seed } => practice::generate(seed)
            .iter()
            .try_for_each(output::print_json),
    }
}
