//! The `.2048` file. docs/files.md describes it.

mod keys;
mod write;

use toml::{Table, Value};

use self::keys::Keys;
use super::text::{check_size, complaint, excerpt};
use super::{Details, Opened, Record, moves, position};
use crate::locale::{Phrase, phrase};
use crate::rules::{Fours, Setup, Size, Start, fresh_seed};

pub(crate) use write::to_text;

const FORMAT: u64 = 1;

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
    let (table, lifted_moves) = parse(text)?;
    interpret(Keys::new(table), lifted_moves)
}

/// `moves` is written last and on one line, so a cut leaves it missing or unclosed.
pub(super) fn read_whole(text: &str) -> Result<Record, Phrase> {
    let (table, lifted_moves) = parse(text).map_err(|cause| {
        let is_cut = moves::locate(text).is_none_or(|moves| moves.end == text.len());
        if is_cut {
            phrase!("file-cut-off")
        } else {
            cause
        }
    })?;
    if !table.contains_key("moves") {
        return Err(phrase!("file-cut-off"));
    }
    Ok(interpret(Keys::new(table), lifted_moves)?.record)
}

/// The file's keys, and the moves that were lifted out before parsing.
fn parse(text: &str) -> Result<(Table, &str), Phrase> {
    let mut lifted = moves::locate(text).unwrap_or_default();
    check_size(text.len() - moves::plain_bytes(&text[lifted.clone()]))?;
    if text[lifted.clone()].contains('\\') {
        // Escapes are the parser's business.
        lifted = 0..0;
    }

    let rest = [&text[..lifted.start], &text[lifted.end..]].concat();
    let table: Table = rest.parse().map_err(|error: toml::de::Error| {
        let at = error.span().map_or(0, |span| span.start);
        let at = if at > lifted.start {
            at + lifted.len()
        } else {
            at
        };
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
        Some(&Value::Integer(format)) if format > FORMAT as i64 => {
            Err(phrase!("file-newer", format = format.unsigned_abs()))
        }
        _ => Ok((table, &text[lifted])),
    }
}

fn interpret(mut keys: Keys, lifted_moves: &str) -> Result<Opened, Phrase> {
    keys.number("format", FORMAT..=FORMAT)?;
    let parsed_moves = keys.text("moves")?;
    let moves = match parsed_moves.as_deref() {
        Some("") => lifted_moves,
        other => other.unwrap_or_default(),
    };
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
        origin: keys.origin("origin")?.unwrap_or_default(),
        daily: keys.time("daily", "2026-01-31")?,
        played_at: keys.time("played_at", "2026-01-31T18:30:00Z")?,
        seconds_played: (keys.number("seconds_played", 0..=i64::MAX as u64)?).unwrap_or(0),
    };
    let undone = keys.text("undone")?.unwrap_or_default();
    let mut warnings = keys.finish()?;
    let mut game = moves::replay(setup, moves)?;
    match moves::with_undone(&game, &undone) {
        Some(whole) => game = whole,
        None => warnings.push(phrase!("moves-undone-dropped")),
    }
    let record = Record { game, details };
    Ok(Opened { record, warnings })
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
