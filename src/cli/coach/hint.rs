//! `twenty48 hint`

use std::io::{self, BufRead, Read};

use futures_lite::future::block_on;
use serde::Serialize;
use serde_json::json;

use crate::cli::output;
use crate::cli::source::Source;
use crate::coach::{Advice, Effort, Rating, advise, explain, rate_moves};
use crate::formats::{self, options, unreadable};
use crate::locale::{Phrase, phrase};
use crate::rules::{Board, Direction, Fours};

/// No position takes more, and the rest of a longer line is not kept in memory.
const LONGEST_LINE: u64 = 64 << 10;

#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    #[command(flatten)]
    source: Source,

    /// How hard the engine thinks
    #[arg(long, default_value = "normal")]
    effort: Effort,

    /// Print one JSON object
    #[arg(long)]
    json: bool,

    /// Read a position from each line of standard input, and answer each with a line of JSON
    #[arg(long, conflicts_with = "file")]
    lines: bool,

    /// With --lines: the percentage of new tiles that are a 4 [default: 10]
    #[arg(long, value_name = "P", requires = "lines", value_parser = options::fours)]
    fours: Option<Fours>,
}

#[derive(Serialize)]
struct Hint {
    best: Option<Direction>,
    moves: Vec<Rating>,
    advice: Option<Told>,
}

#[derive(Serialize)]
struct Told {
    r#move: Direction,
    reason: String,
    also_fine: Vec<Direction>,
    warning: Option<String>,
}

impl Hint {
    fn on(board: &Board, fours: Fours, effort: Effort) -> Self {
        let ratings = rate_moves(board, fours, effort);
        let told = |advice: Advice| Told {
            r#move: advice.direction,
            reason: advice.reason.to_string(),
            also_fine: advice.also_fine,
            warning: advice.warning.map(|(_, warning)| warning.to_string()),
        };
        Self {
            best: ratings.first().map(|best| best.direction),
            moves: ratings,
            advice: advice(board, fours, effort).map(told),
        }
    }
}

/// The move is the same at every effort. Only the reason takes time to find.
fn advice(board: &Board, fours: Fours, effort: Effort) -> Option<Advice> {
    match effort {
        Effort::Quick => advise(board, fours),
        Effort::Normal | Effort::Deep => block_on(explain(board, fours)),
    }
}

pub(super) fn run(arguments: Arguments) -> Result<(), Phrase> {
    if arguments.lines {
        return answer_lines(arguments.fours, arguments.effort);
    }
    let game = arguments.source.read()?.game;
    let (board, fours) = (game.board(), game.setup().fours);
    if arguments.json {
        return output::print_json(&Hint::on(board, fours, arguments.effort));
    }
    output::print(format!(
        "{}\n\n{}",
        output::board_text(board),
        readable(board, fours, arguments.effort)
    ))
}

fn answer_lines(fours: Option<Fours>, effort: Effort) -> Result<(), Phrase> {
    let mut input = io::stdin().lock();
    loop {
        let mut line = Vec::new();
        let length = (&mut input)
            .take(LONGEST_LINE)
            .read_until(b'\n', &mut line)
            .map_err(unreadable)?;
        let opened = match length as u64 {
            0 => return Ok(()),
            LONGEST_LINE if !line.ends_with(b"\n") => {
                input.skip_until(b'\n').map_err(unreadable)?;
                Err(phrase!("file-too-much-text"))
            }
            _ => formats::read(&line[..]),
        };
        let answer = match opened {
            Ok(opened) => {
                opened.warnings.iter().for_each(output::warn);
                let game = opened.record.game;
                json!(Hint::on(
                    game.board(),
                    fours.unwrap_or(game.setup().fours),
                    effort
                ))
            }
            Err(refusal) => json!({"error": refusal.to_string()}),
        };
        if !output::print_while_read(answer)? {
            return Ok(());
        }
    }
}

fn readable(board: &Board, fours: Fours, effort: Effort) -> String {
    let ratings = rate_moves(board, fours, effort);
    let Some((advice, best)) = advice(board, fours, effort).zip(ratings.first()) else {
        return "The game is over: no move is left.".to_owned();
    };
    let mut lines = vec![format!(
        "Hint: {}. {}.",
        advice.direction.name(),
        advice.reason
    )];
    lines.extend(advice.remark().map(|remark| format!("{remark}.")));
    lines.extend(advice.why.map(|why| format!("Why: {}", why.sentences())));
    lines.push(format!(
        "\nFor the engine, in its own play:\nBest move: {}",
        best.direction.name()
    ));
    lines.extend(ratings.iter().map(|Rating { direction, value }| {
        format!(
            "{:<5}  {:>5.1}%",
            direction.name(),
            100.0 * value / best.value
        )
    }));
    lines.join("\n")
}
