//! Positions in JSON: the web original's saved state, and what `show --json` prints.

use std::borrow::Cow;

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::error::Category;

use super::text::no_game;
use super::{Record, position};
use crate::locale::{Phrase, phrase};

/// The web original keeps its state in the browser under this key.
const STATE_KEY: &str = "gameState";

#[derive(Deserialize)]
struct Shown {
    board: Vec<Vec<u64>>,
    #[serde(default)]
    score: u64,
}

/// Tells which of the two an object is.
#[derive(Deserialize)]
struct Kind {
    board: Option<IgnoredAny>,
    grid: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct State {
    grid: Grid,
    score: u64,
}

#[derive(Deserialize)]
struct Grid {
    size: usize,
    /// Column first.
    cells: Vec<Vec<Option<WebTile>>>,
}

#[derive(Deserialize)]
struct WebTile {
    position: Option<Coordinates>,
    value: u64,
}

#[derive(Deserialize)]
struct Coordinates {
    x: usize,
    y: usize,
}

/// `None` if the text is no JSON object, and has none after the web original's key.
pub(super) fn read(text: &str) -> Option<Result<Record, Phrase>> {
    let after_key = |rest| {
        object_at(str::trim_start_matches(
            str::trim_start_matches(rest, ['"', '\'']),
            [':', '=', ',', ' ', '\t', '\n'],
        ))
    };
    let mut states = text.split(STATE_KEY).skip(1).filter_map(after_key);
    Some(match (states.next(), states.next()) {
        (Some(_), Some(_)) => Err(position::two_boards()),
        (Some(state), None) => read_state(&state),
        (None, _) => read_alone(&object_at(text.trim_start())?),
    })
}

/// The text from an object on, which is bare or in the quotes that a console or a dump puts on it.
fn object_at(text: &str) -> Option<Cow<'_, str>> {
    let inner = text.strip_prefix(['\'', '"']).unwrap_or(text);
    // `{{2, 0}, {0, 4}}` and `{2, 0}` are rows, as C writes them.
    let first = inner.strip_prefix('{')?.trim_start();
    let is_rows = first.starts_with(|letter: char| letter == '{' || letter.is_ascii_digit());
    (!is_rows)
        .then(|| first_value::<String>(text).map_or(inner.into(), |(string, _)| string.into()))
}

/// The first value, and the text after it.
fn first_value<T: DeserializeOwned>(json: &str) -> Result<(T, &str), Phrase> {
    let mut values = serde_json::Deserializer::from_str(json).into_iter();
    let value = values.next().ok_or(phrase!("file-empty"))?;
    let value = value.map_err(|error| match error.classify() {
        Category::Eof => phrase!("json-cut-off"),
        Category::Data => no_game(phrase!("other-json")),
        Category::Syntax | Category::Io => no_game(phrase!("json-damaged", line = error.line())),
    })?;
    Ok((value, &json[values.byte_offset()..]))
}

fn read_alone(json: &str) -> Result<Record, Phrase> {
    let (kind, rest) = first_value::<Kind>(json)?;
    let record = if kind.board.is_some() && kind.grid.is_none() {
        let (Shown { board, score }, _) = first_value(json)?;
        position::record(&board, score)?
    } else {
        read_state(json)?
    };
    if rest.contains('{') {
        return Err(position::two_boards());
    }
    Ok(record)
}

fn read_state(json: &str) -> Result<Record, Phrase> {
    let (State { grid, score }, _) = first_value(json)?;
    let Grid { size, cells } = grid;
    if cells.len() != size || cells.iter().any(|column| column.len() != size) {
        return Err(phrase!("web-size", size = size));
    }

    let mut rows = vec![vec![0; size]; size];
    for (x, column) in cells.iter().enumerate() {
        for (y, tile) in column.iter().enumerate() {
            let Some(tile) = tile else { continue };
            if (tile.position.as_ref()).is_some_and(|at| (at.x, at.y) != (x, y)) {
                return Err(phrase!("web-misplaced", x = x, y = y));
            }
            rows[y][x] = tile.value;
        }
    }
    position::record(&rows, score)
}
