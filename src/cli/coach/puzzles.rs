//! `twenty48 puzzles`

use serde::Serialize;

use crate::cli::output;
use crate::cli::source::Source;
use crate::coach::Orientation;
use crate::coach::practice::{Attempt, BUILT_IN, Exercise, missed_puzzles};
use crate::locale::Phrase;
use crate::rules::{Aim, Puzzle};

#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    #[command(flatten)]
    source: Source,

    /// Print the built-in puzzles, and not those missed in a game
    #[arg(long, conflicts_with = "file")]
    course: bool,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    puzzles: Vec<Entry>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    corner_puzzles: Vec<Entry>,
}

#[derive(Serialize)]
struct Entry {
    #[serde(flatten)]
    puzzle: Puzzle,
    #[serde(skip_serializing_if = "Option::is_none")]
    number: Option<usize>,
}

pub(super) fn run(arguments: Arguments) -> Result<(), Phrase> {
    let entry = |number, puzzle| Entry { puzzle, number };
    let puzzles = if arguments.course {
        Vec::from_iter(BUILT_IN.iter().map(|it| entry(None, it.puzzle)))
    } else {
        let missed = missed_puzzles(&arguments.source.read()?.game).into_iter();
        Vec::from_iter(missed.map(|(number, puzzle)| entry(Some(number), puzzle)))
    };
    if arguments.json {
        let (corner_puzzles, puzzles) = puzzles
            .into_iter()
            .partition(|it| it.puzzle.aim == Aim::Corner);
        return output::print_json(&Report {
            puzzles,
            corner_puzzles,
        });
    }
    if puzzles.is_empty() {
        return output::print("No puzzles: the game missed no move that was certain.");
    }
    output::print(Vec::from_iter((1..).zip(&puzzles).map(readable)).join("\n\n"))
}

fn readable((count, Entry { puzzle, number }): (usize, &Entry)) -> String {
    let name = number.map_or(format!("Puzzle {count}"), |number| format!("Move {number}"));
    let task = Attempt::new(Exercise::Puzzle(*puzzle), Orientation::default()).task();
    let (grid, solution) = (output::board_text(&puzzle.board), puzzle.solution.name());
    format!("{name}: {task}\n\n{grid}\n\nIt starts with {solution}.")
}
