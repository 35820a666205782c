//! Writes a game file.

use super::moves::spawn_letters;
use crate::formats::{Origin, Record, seconds};
use crate::rules::{Direction, Start, Tile};

/// `undone` is not exempt from the limit on parsed text, so it has to stay well inside it.
const MAX_UNDONE: usize = 50_000;

pub(crate) fn to_text(Record { game, details }: &Record) -> String {
    let setup = game.setup();
    let mut text = String::new();
    let mut put = |key: &str, value: &dyn std::fmt::Display| text += &format!("{key} = {value}\n");

    let listed = game.listed_spawns().take(game.move_count() + MAX_UNDONE);
    let spawns: String = listed.flat_map(spawn_letters).collect();
    put("format", &if spawns.is_empty() { 1 } else { 2 });
    put("rows", &setup.size().rows());
    put("columns", &setup.size().columns());
    put("fours", &setup.fours.percent());
    put("seed", &setup.seed);
    if let Start::Position { board, score } = setup.start {
        put("start", &format_args!("{:?}", board.values()));
        put("start_score", &score);
    }
    for (key, is_set) in [
        ("assisted", details.assisted),
        ("autoplay", details.autoplay),
        ("practice", details.practice),
    ] {
        if is_set {
            put(key, &true);
        }
    }
    match details.origin {
        Origin::Played => {}
        Origin::Imported => put("origin", &"\"imported\""),
        Origin::Branched => put("origin", &"\"branched\""),
    }
    if let Some(score) = details.first_try {
        put("first_try", &score.min(i64::MAX as u64));
    }
    // In quotes, since TOML's own dates cannot hold every one that a wrong clock gives.
    if let Some(date) = details.daily {
        // Under a key of its own, or an earlier version would add a late game to the streak.
        let key = if details.is_late {
            "late_daily"
        } else {
            "daily"
        };
        put(key, &format_args!("\"{date}\""));
    }
    if let Some(time) = details.played_at {
        put("played_at", &format_args!("\"{time}\""));
    }
    let played = details.times.played();
    if played.as_secs() > 0 {
        put("seconds_played", &played.as_secs());
    }
    // An earlier version refuses a fraction in `seconds_played`.
    if played.subsec_millis() > 0 {
        put("time_played", &seconds(played));
    }
    let split = |(tile, time): (Tile, _)| format!("{} = {}", tile.value(), seconds(time));
    let splits = Vec::from_iter(details.times.splits().map(split));
    if !splits.is_empty() {
        put("splits", &format_args!("{{ {} }}", splits.join(", ")));
    }

    if game.move_count() < game.recorded_count() {
        let letters = game.undone_moves().take(MAX_UNDONE).map(Direction::letter);
        put(
            "undone",
            &format_args!("\"{}\"", letters.collect::<String>()),
        );
    }

    if !spawns.is_empty() {
        put("spawns", &format_args!("\"{spawns}\""));
    }

    text.reserve(game.move_count() + 16);
    text += "moves = \"";
    text.extend(game.moves().map(Direction::letter));
    text + "\"\n"
}
