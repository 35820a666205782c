//! `twenty48 hint`

use serde::Serialize;

use crate::cli::output;
use crate::cli::source::Source;
use crate::coach::{Advice, Effort, advise};
use crate::locale::Phrase;
use crate::rules::Direction;

#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    #[command(flatten)]
    source: Source,

    /// How hard to think
    #[arg(long, default_value = "normal")]
    effort: Effort,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Hint {
    best: Option<Direction>,
    moves: Vec<Move>,
}

#[derive(Serialize)]
struct Move {
    r#move: Direction,
    value: f64,
}

pub(super) fn run(arguments: Arguments) -> Result<(), Phrase> {
    let game = arguments.source.read()?.game;
    let advice = advise(game.board(), game.setup().fours, arguments.effort);
    if !arguments.json {
        let grid = output::board_text(game.board());
        return output::print(format!("{grid}\n\n{}", readable(&advice)));
    }
    let moves = advice.iter().map(|advice| Move {
        r#move: advice.direction,
        value: advice.value,
    });
    output::print_json(&Hint {
        best: advice.first().map(|best| best.direction),
        moves: moves.collect(),
    })
}

fn readable(advice: &[Advice]) -> String {
    let Some(best) = advice.first() else {
        return "The game is over: no move is left.".to_owned();
    };
    let mut lines = vec![format!("Best move: {}\n", best.direction.name())];
    lines.extend(advice.iter().map(|Advice { direction, value }| {
        let (name, share) = (direction.name(), 100.0 * value / best.value);
        format!("{name:<5}  {share:>5.1}%  about {value:.0} more points")
    }));
    lines.join("\n")
}
