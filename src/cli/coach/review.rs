//! `twenty48 review`

use std::thread;
use std::time::Duration;

use serde::Serialize;
use serde_json::{Value, json};

use crate::cli::output;
use crate::cli::source::Query;
use crate::coach::{Line, Progress, Review, review};
use crate::locale::{Phrase, phrase};
use crate::rules::{Direction, Game, Turn};

#[derive(Serialize)]
struct Report {
    turning_points: Vec<Point>,
    cause: Option<usize>,
    last_chance: Option<usize>,
    summary: Option<String>,
    skill: Option<u8>,
    habit: Option<String>,
    done_well: Option<String>,
    luck: f64,
}

#[derive(Serialize)]
struct Point {
    number: usize,
    played: Direction,
    best: Direction,
    reason: String,
    kind: &'static str,
    lines: Value,
}

fn steps(line: &Line) -> Vec<Value> {
    let step = |Turn {
                    direction, spawn, ..
                }: &Turn| {
        let (cell, tile) = (spawn.cell, spawn.tile.value());
        json!({"move": direction, "spawn": {"row": cell.row, "column": cell.column, "tile": tile}})
    };
    line.turns.iter().map(step).collect()
}

pub(super) fn run(arguments: Query) -> Result<(), Phrase> {
    let game = arguments.source.read()?.game;
    let Some(review) = review_with_bar(&game) else {
        return Ok(());
    };
    if !arguments.json {
        return output::print(readable(game, &review));
    }
    let points = review.turning_points.iter().map(|point| Point {
        number: point.number,
        played: point.played,
        best: point.best,
        reason: point.why.sentences().to_string(),
        kind: point.why.kind(),
        lines: json!({"played": steps(&point.why.worse), "best": steps(&point.why.better)}),
    });
    output::print_json(&Report {
        turning_points: points.collect(),
        cause: review.cause,
        last_chance: review.last_chance,
        summary: review.cause_sentence().map(|it| it.to_string()),
        skill: review.skill,
        habit: review.habit_sentence().map(|it| it.to_string()),
        done_well: review.done_well.as_ref().map(Phrase::to_string),
        luck: review.luck,
    })
}

fn review_with_bar(game: &Game) -> Option<Review> {
    let progress = Progress::default();
    let bar = output::progress_bar(100, "{wide_bar} {percent}%");
    thread::scope(|scope| {
        scope.spawn(|| {
            while !bar.is_finished() {
                bar.set_position((100.0 * progress.fraction()) as u64);
                thread::sleep(Duration::from_millis(20));
            }
        });
        let review = review(game, &progress);
        bar.finish_and_clear();
        review
    })
}

fn readable(mut game: Game, review: &Review) -> String {
    if game.move_count() == 0 {
        return phrase!("review-nothing").to_string();
    }
    let lead = review.cause_sentence();
    let mut paragraphs = Vec::from_iter(lead.map(|it| it.to_string()));
    if review.turning_points.is_empty() {
        paragraphs.push("No turning points: the coach found no clear mistake.".to_owned());
    }
    for point in review.told() {
        let (heading, number) = (review.heading(point), point.number);
        let (played, best) = (point.played.name(), point.best.name());
        game.seek(number - 1);
        paragraphs.push(format!(
            "{heading}\nMove {number}: you played {played}, and {best} was better.\n{}",
            point.why.sentences()
        ));
        paragraphs.push(output::board_text(game.board()));
    }
    let remarks = [review.habit_sentence(), review.done_well.clone()];
    paragraphs.extend(remarks.iter().flatten().map(Phrase::to_string));
    paragraphs.extend(review.skill.map(|skill| format!("Skill: {skill} of 100.")));
    let (luck, sentence) = (review.luck, review.luck_sentence());
    paragraphs.push(format!("Luck: {luck:+.2}. {sentence}"));
    paragraphs.join("\n\n")
}
