//! The `.2048` file. docs/files.md describes it.

mod keys;
mod long_strings;
mod moves;
mod write;

use std::borrow::Cow;
use std::time::Duration;

use toml::{Table, Value};

use self::keys::Keys;
use super::text::{check_size, complaint, excerpt, no_game};
use super::{Details, Opened, Record, Times, position};
use crate::locale::{Phrase, phrase};
use crate::rules::{Fours, Setup, Size, Start, fresh_seed};

pub(crate) use write::to_text;

/// Format 2 adds `spawns`, and is written only for a game that needs them.
const LATEST_FORMAT: u64 = 2;

/// The text of `moves` and `spawns`, where it was lifted out before parsing.
struct Lifted<'a> {
    moves: &'a str,
    spawns: &'a str,
}

/// Every file that the game writes starts with these keys, in this order.
const HEADER: [&str; 5] = ["format", "rows", "columns", "fours", "seed"];
/// The other keys that say which game it is.
const GAME_KEYS: [&str; 3] = ["start", "start_score", "moves"];
/// The keys that the game adds to record how it was played.
const PLAY_KEYS: [&str; 13] = [
    "assisted",
    "autoplay",
    "practice",
    "origin",
    "first_try",
    "daily",
    "late_daily",
    "played_at",
    "seconds_played",
    "time_played",
    "splits",
    "undone",
    "spawns",
];

pub(super) fn is_game_key(name: &str) -> bool {
    let name = name.trim_matches(['"', '\'']);
    HEADER.contains(&name) || GAME_KEYS.contains(&name)
}

/// The keys of the lines that start with `key =`.
fn keys_in(text: &str) -> impl Iterator<Item = &str> {
    let is_bare = |c: char| c.is_ascii_alphanumeric() || "_-.".contains(c);
    text.lines()
        // Excel's `sep=;` heads a grid.
        .filter(|line| !(line.len() == 5 && line.starts_with("sep=")))
        .filter_map(|line| Some(line.split_once('=')?.0.trim().trim_matches(['"', '\''])))
        .filter(move |key| {
            key.contains(|c: char| c.is_ascii_alphabetic()) && key.chars().all(is_bare)
        })
}

pub(super) fn has_key_line(text: &str) -> bool {
    keys_in(text).next().is_some()
}

/// Reads a file that anyone may have written, and that may leave out `moves`.
pub(super) fn read(text: &str) -> Result<Opened, Phrase> {
    if !keys_in(text).any(|key| is_game_key(key) || PLAY_KEYS.contains(&key)) {
        return Err(no_game(phrase!("file-no-key")));
    }
    let may_be_cut = has_our_header(text) && lacks_moves(text);
    let (table, lifted) = parse(text, may_be_cut)?;
    if may_be_cut && PLAY_KEYS.iter().any(|&key| table.contains_key(key)) {
        return Err(phrase!("file-cut-off"));
    }
    let mut opened = interpret(Keys::new(table), lifted)?;
    // A setup alone is also what another program writes to choose a game.
    opened
        .warnings
        .extend(may_be_cut.then(|| phrase!("file-maybe-cut-off")));
    Ok(opened)
}

/// Reads a file that [`to_text`] wrote. It has `moves`, so one without them is refused as cut off.
pub(crate) fn read_save(text: &str) -> Result<Record, Phrase> {
    let (table, lifted) = parse(text, lacks_moves(text))?;
    if !table.contains_key("moves") {
        return Err(phrase!("file-cut-off"));
    }
    Ok(interpret(Keys::new(table), lifted)?.record)
}

/// Whether the text starts with the header, or with as much of it as a cut has left.
fn has_our_header(text: &str) -> bool {
    let keys = text
        .lines()
        .filter_map(|line| line.split_whitespace().next());
    keys.zip(HEADER).all(|(found, key)| key.starts_with(found))
}

/// The game writes `moves` last and on one line, so any cut leaves it missing or unclosed.
fn lacks_moves(text: &str) -> bool {
    match long_strings::locate(text, "moves") {
        Some(moves) => !text[moves.end..].starts_with(['"', '\'']),
        // A `moves` that has a value without quotes was edited, not cut.
        None => !text
            .lines()
            .any(|line| line.starts_with("moves") && line.trim_end().len() > "moves =".len()),
    }
}

/// If the text `may_be_cut`, a syntax error in its last line is reported as the cut.
fn parse(text: &str, may_be_cut: bool) -> Result<(Table, Lifted<'_>), Phrase> {
    let mut ranges =
        ["moves", "spawns"].map(|key| long_strings::locate(text, key).unwrap_or_default());
    let plain = ranges
        .iter()
        .map(|range| long_strings::plain_bytes(&text[range.clone()]));
    check_size(text.len() - plain.sum::<usize>())?;
    for range in &mut ranges {
        // Escapes are the parser's business.
        if text[range.clone()].contains('\\') {
            *range = 0..0;
        }
    }
    let [moves, spawns] = ranges.clone().map(|range| &text[range]);
    let lifted = Lifted { moves, spawns };

    ranges.sort_by_key(|range| range.start);
    let [first, second] = &ranges;
    let rest = [
        &text[..first.start],
        &text[first.end..second.start],
        &text[second.end..],
    ]
    .concat();
    let table: Table = rest.parse().map_err(|error: toml::de::Error| {
        let at = error.span().map_or(0, |span| span.start);
        let at = ranges.iter().fold(at, |at, range| {
            if at > range.start {
                at + range.len()
            } else {
                at
            }
        });
        let line = text.bytes().take(at).filter(|&byte| byte == b'\n').count();
        if may_be_cut && line + 1 >= text.trim_end().lines().count() {
            return phrase!("file-cut-off");
        }
        phrase!(
            "file-not-toml",
            line = line + 1,
            text = excerpt(text.lines().nth(line).unwrap_or_default()),
            cause = complaint(error.message()),
        )
    })?;

    // A newer format may mean something else by any other key, so this comes first.
    match table.get("format") {
        Some(&Value::Integer(format)) if format > LATEST_FORMAT as i64 => {
            Err(phrase!("file-newer", format = format.unsigned_abs()))
        }
        _ => Ok((table, lifted)),
    }
}

fn interpret(mut keys: Keys, lifted: Lifted) -> Result<Opened, Phrase> {
    let format = keys.number("format", 1..=LATEST_FORMAT)?;
    let moves = long_text(keys.text("moves")?, lifted.moves);
    let spawns = long_text(
        if format == Some(2) {
            keys.text("spawns")?
        } else {
            None
        },
        lifted.spawns,
    );
    let setup = Setup {
        start: start(&mut keys)?,
        fours: (keys.number("fours", 0..=100)?)
            .and_then(|percent| Fours::new(percent as u8))
            .unwrap_or(Fours::CLASSIC),
        seed: match keys.number("seed", 0..=u32::MAX.into())? {
            Some(seed) => seed as u32,
            None if moves.trim().is_empty() => fresh_seed(),
            None => return Err(phrase!("key-needs", key = "moves", needed = "seed")),
        },
    };
    let daily = keys.time("daily", "2026-01-31")?;
    let late_daily = keys.time("late_daily", "2026-01-31")?;
    let details = Details {
        assisted: keys.flag("assisted")?.unwrap_or_default(),
        autoplay: keys.flag("autoplay")?.unwrap_or_default(),
        practice: keys.flag("practice")?.unwrap_or_default(),
        origin: keys.origin("origin")?.unwrap_or_default(),
        daily: late_daily.or(daily),
        is_late: late_daily.is_some(),
        played_at: keys.time("played_at", "2026-01-31T18:30:00Z")?,
        first_try: keys.number("first_try", 0..=i64::MAX as u64)?,
        times: times(&mut keys)?,
    };
    let undone = keys.text("undone")?.unwrap_or_default();
    let mut warnings = keys.finish()?;
    let (game, warning) = moves::replay(setup, &moves, &undone, &spawns)?;
    warnings.extend(warning);
    let record = Record { game, details };
    Ok(Opened::with_warnings(record, warnings))
}

fn times(keys: &mut Keys) -> Result<Times, Phrase> {
    let whole = keys.number("seconds_played", 0..=i64::MAX as u64)?;
    let played = keys.seconds("time_played")?;
    let mut times = Times::new(played.unwrap_or(Duration::from_secs(whole.unwrap_or(0))));
    for (tile, time) in keys.splits("splits")?.unwrap_or_default() {
        times.note_split(tile, time);
    }
    Ok(times)
}

/// A string that was lifted out is empty to the parser.
fn long_text(parsed: Option<String>, lifted: &str) -> Cow<'_, str> {
    match parsed {
        Some(text) if text.is_empty() => lifted.into(),
        other => other.unwrap_or_default().into(),
    }
}

fn start(keys: &mut Keys) -> Result<Start, Phrase> {
    let sides = Size::MIN_SIDE as u64..=Size::MAX_SIDE as u64;
    let rows = keys.number("rows", sides.clone())?;
    let columns = keys.number("columns", sides)?;
    let score = keys.number("start_score", 0..=position::MAX_SCORE)?;
    let board = keys.board("start")?;

    let usual = board.map_or(Size::CLASSIC, |board| board.size());
    let rows = rows.map_or(usual.rows(), |rows| rows as usize);
    let columns = columns.map_or(usual.columns(), |columns| columns as usize);
    let size = Size::new(rows, columns).unwrap_or(usual);
    match (board, score) {
        (None, None) => Ok(Start::Fresh(size)),
        (None, Some(_)) => Err(phrase!("key-needs", key = "start_score", needed = "start")),
        (Some(_), _) if size != usual => Err(phrase!(
            "key-size-disagrees",
            size = size.to_string(),
            start = usual.to_string(),
        )),
        (Some(board), score) => {
            let score = score.unwrap_or(0);
            Ok(Start::Position { board, score })
        }
    }
}
