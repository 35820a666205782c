//! The `.2048` file. docs/files.md describes it.

mod keys;
mod long_strings;
mod moves;
mod write;

use std::borrow::Cow;

use toml::{Table, Value};

use self::keys::Keys;
use super::text::{check_size, complaint, excerpt};
use super::{Details, Opened, Record, position};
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

pub(super) fn is_key(name: &str) -> bool {
    let keys = "format rows columns fours seed start start_score moves undone";
    keys.split(' ')
        .any(|key| key == name.trim_matches(['"', '\'']))
}

/// Whether some line starts with `key =`.
pub(super) fn has_key_line(text: &str) -> bool {
    let is_key = |key: &str| {
        let name = key.trim().trim_matches(['"', '\'']);
        let is_bare = |c: char| c.is_ascii_alphanumeric() || "_-.".contains(c);
        name.contains(|c: char| c.is_ascii_alphabetic()) && name.chars().all(is_bare)
    };
    // Excel's `sep=;` heads a grid.
    let names_separator = |line: &str| line.len() == 5 && line.starts_with("sep=");
    text.lines()
        .filter(|line| !names_separator(line))
        .filter_map(|line| line.split_once('='))
        .any(|(key, _)| is_key(key))
}

pub(super) fn read(text: &str) -> Result<Opened, Phrase> {
    let (table, lifted) = parse(text)?;
    interpret(Keys::new(table), lifted)
}

/// `moves` is written last and on one line, so a cut leaves it missing or unclosed.
pub(super) fn read_whole(text: &str) -> Result<Record, Phrase> {
    let (table, lifted) = parse(text).map_err(|cause| {
        let is_cut =
            long_strings::locate(text, "moves").is_none_or(|moves| moves.end == text.len());
        if is_cut {
            phrase!("file-cut-off")
        } else {
            cause
        }
    })?;
    if !table.contains_key("moves") {
        return Err(phrase!("file-cut-off"));
    }
    Ok(interpret(Keys::new(table), lifted)?.record)
}

fn parse(text: &str) -> Result<(Table, Lifted<'_>), Phrase> {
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
    let details = Details {
        assisted: keys.flag("assisted")?.unwrap_or_default(),
        autoplay: keys.flag("autoplay")?.unwrap_or_default(),
        practice: keys.flag("practice")?.unwrap_or_default(),
        origin: keys.origin("origin")?.unwrap_or_default(),
        daily: keys.time("daily", "2026-01-31")?,
        played_at: keys.time("played_at", "2026-01-31T18:30:00Z")?,
        first_try: keys.number("first_try", 0..=i64::MAX as u64)?,
        seconds_played: (keys.number("seconds_played", 0..=i64::MAX as u64)?).unwrap_or(0),
    };
    let undone = keys.text("undone")?.unwrap_or_default();
    let mut warnings = keys.finish()?;
    let (game, warning) = moves::replay(setup, &moves, &undone, &spawns)?;
    warnings.extend(warning);
    let record = Record { game, details };
    Ok(Opened::with_warnings(record, warnings))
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
