//! `twenty48 bench`: the figures in docs/data.md.

mod history;
mod input;
mod long_games;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{env, fmt, fs};

use cpu_time::ProcessTime;

use crate::locale::Phrase;
use crate::rules::{Direction, Game, Setup, fresh_seed};
use crate::store::unwritable;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Measure long games, a long history and input past the limits
    Scale,

    /// Measure the window's own systems, with the games in a data folder as History
    #[cfg(feature = "window")]
    Frames {
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },

    /// Put finished games in a data folder
    FillHistory {
        #[arg(value_name = "DIR")]
        folder: PathBuf,
        #[arg(value_name = "N")]
        games: u32,
    },

    /// Read standard input as a game, and print what that cost this process
    #[command(hide = true)]
    Read,
}

pub(super) fn run(command: Command) -> Result<(), Phrase> {
    match command {
        Command::Scale => {
            let scratch = env::temp_dir().join(format!("twenty48-bench-{:08x}", fresh_seed()));
            let outcome = scale(&scratch);
            fs::remove_dir_all(&scratch).map_err(|error| unwritable(&scratch, &error))?;
            outcome
        }
        #[cfg(feature = "window")]
        Command::Frames { folder } => {
            super::output::print(crate::app::dev::bench::frames(folder).join("\n"))
        }
        Command::FillHistory { folder, games } => history::fill(&folder, games),
        Command::Read => input::read_here(),
    }
}

fn scale(scratch: &Path) -> Result<(), Phrase> {
    long_games::measure(&scratch.join("long"))?;
    history::measure(scratch)?;
    input::measure_listed_spawns()?;
    input::measure_refusals()
}

/// Time by the clock, and the processor time of all threads, which a busy machine disturbs less.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    processor: Duration,
    elapsed: Duration,
}

impl Cost {
    fn of<T>(work: impl FnOnce() -> T) -> (Self, T) {
        let (processor, clock) = (ProcessTime::now(), Instant::now());
        let result = work();
        let (elapsed, processor) = (clock.elapsed(), processor.elapsed());
        (Self { processor, elapsed }, result)
    }

    fn median(mut costs: Vec<Self>) -> Self {
        costs.sort();
        costs[costs.len() / 2]
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{:.1?} ({:.1?} of processor)",
            self.elapsed, self.processor
        )
    }
}

/// Plays the directions in turn, until the game is over or has `length` moves.
fn play_in_turn(setup: Setup, length: usize) -> Game {
    let mut game = Game::new(setup);
    let mut directions = Direction::ALL.into_iter().cycle();
    while game.move_count() < length
        && directions
            .by_ref()
            .take(4)
            .any(|direction| game.play(direction).is_ok())
    {}
    game
}
