//! `twenty48 autoplay`

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;
use std::{fs, panic, thread};

use clap::value_parser;
use cpu_time::ProcessTime;
use indicatif::ProgressBar;

use super::summary::{Outcome, Summary};
use crate::cli::output;
use crate::coach::{Effort, rate_moves};
use crate::formats::{self, Details, Record, options};
use crate::locale::{Phrase, phrase};
use crate::rules::{Fours, Game, MAX_MOVES, Setup, Size};
use crate::store;

#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
    games: u32,

    /// The first game's seed. Each game takes the next
    #[arg(long, value_name = "S", default_value_t = 0, value_parser = options::seed)]
    seed: u32,

    /// The board's size, rows first
    #[arg(long, value_name = "N|RxC", default_value = "4", value_parser = options::size)]
    size: Size,

    /// The percentage of new tiles that are a 4
    #[arg(long, value_name = "P", default_value = "10", value_parser = options::fours)]
    fours: Fours,

    /// How hard to think about each move
    #[arg(long, default_value = "normal")]
    effort: Effort,

    /// Stop each game after this many moves
    #[arg(long, value_name = "N", default_value_t = 100_000,
          value_parser = value_parser!(u32).range(..=MAX_MOVES as i64))]
    max_moves: u32,

    /// Write each game into this folder, as a .2048 file
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub(super) fn run(arguments: Arguments) -> Result<(), Phrase> {
    let last_seed = (arguments.seed.checked_add(arguments.games - 1))
        .ok_or_else(|| phrase!("autoplay-out-of-seeds", last = u32::MAX))?;
    if let Some(folder) = &arguments.out {
        fs::create_dir_all(folder).map_err(|error| store::unwritable(folder, &error))?;
    }

    let template = "{wide_bar} {pos}/{len} games, {msg} moves";
    let session = Session {
        arguments: &arguments,
        next_seed: AtomicU64::new(arguments.seed.into()),
        last_seed,
        moves: AtomicU64::new(0),
        bar: output::progress_bar(arguments.games.into(), template).with_message("0"),
    };
    let started = ProcessTime::try_now();
    let outcomes = session.play_on_every_core();
    let time = started.and_then(|started| started.try_elapsed());
    session.bar.finish_and_clear();

    let goal = arguments.size.goal();
    let summary = Summary::new(outcomes?, goal, time.unwrap_or(Duration::ZERO));
    if arguments.json {
        output::print_json(&summary)
    } else {
        output::print(summary)
    }
}

/// What the threads share.
struct Session<'a> {
    arguments: &'a Arguments,
    next_seed: AtomicU64,
    last_seed: u32,
    moves: AtomicU64,
    bar: ProgressBar,
}

impl Session<'_> {
    fn play_on_every_core(&self) -> Result<Vec<Outcome>, Phrase> {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        thread::scope(|scope| {
            let threads: Vec<_> = (0..cores.min(self.arguments.games as usize))
                .map(|_| scope.spawn(|| self.play_while_seeds_last()))
                .collect();
            let mut outcomes = Vec::new();
            for thread in threads {
                outcomes.extend(
                    thread
                        .join()
                        .unwrap_or_else(|it| panic::resume_unwind(it))?,
                );
            }
            Ok(outcomes)
        })
    }

    fn play_while_seeds_last(&self) -> Result<Vec<Outcome>, Phrase> {
        let mut outcomes = Vec::new();
        loop {
            let seed = self.next_seed.fetch_add(1, Relaxed);
            if seed > self.last_seed.into() {
                return Ok(outcomes);
            }
            let game = self.play(seed as u32);
            outcomes.push(Outcome::of(&game));
            if let Some(folder) = &self.arguments.out {
                // After a failure the other threads start no more games.
                let use_up_seeds = |_: &Phrase| self.next_seed.store(1 << 32, Relaxed);
                self.save(game, folder).inspect_err(use_up_seeds)?;
            }
            self.bar.inc(1);
        }
    }

    fn play(&self, seed: u32) -> Game {
        const MOVES_A_TICK: u64 = 100;
        let arguments = self.arguments;
        let mut game = Game::new(Setup::fresh(arguments.size, arguments.fours, seed));
        for number in 1..=u64::from(arguments.max_moves) {
            let ratings = rate_moves(game.board(), arguments.fours, arguments.effort);
            if ratings
                .first()
                .is_none_or(|best| game.play(best.direction).is_err())
            {
                break;
            }
            if number.is_multiple_of(MOVES_A_TICK) {
                let moves = self.moves.fetch_add(MOVES_A_TICK, Relaxed) + MOVES_A_TICK;
                self.bar.set_message(moves.to_string());
            }
        }
        game
    }

    /// The name holds what fixes the game, so runs can share a folder. A different game of the same
    /// name, as from another `--max-moves`, stays, and this one gets a number.
    fn save(&self, game: Game, folder: &Path) -> Result<(), Phrase> {
        let (setup, effort) = (game.setup(), self.arguments.effort);
        let (rows, columns) = (setup.size().rows(), setup.size().columns());
        let (fours, seed) = (setup.fours.percent(), setup.seed);
        let name = format!("{rows}x{columns}-fours{fours}-{effort:?}-seed{seed}").to_lowercase();

        let details = Details {
            assisted: true,
            autoplay: true,
            ..Details::default()
        };
        let text = formats::to_text(&Record { game, details });
        let numbered = (1u32..).map(|number| match number {
            1 => folder.join(format!("{name}.2048")),
            _ => folder.join(format!("{name}-{number}.2048")),
        });
        let is_free = |path: &PathBuf| {
            !path.exists() || fs::read(path).is_ok_and(|old| old == text.as_bytes())
        };
        let path = { numbered }.find(is_free).unwrap_or_default();
        store::write_atomically(&path, text.as_bytes())
            .map_err(|error| store::unwritable(&path, &error))
    }
}
