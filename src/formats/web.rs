//! The state that the web original keeps in the browser under `gameState`.

use std::borrow::Cow;

use serde::Deserialize;

use super::text::{check_size, complaint};
use super::{Record, position};
use crate::locale::{Phrase, phrase};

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
    position: Option<Place>,
    value: u64,
}

#[derive(Deserialize)]
struct Place {
    x: usize,
    y: usize,
}

/// The JSON object that the text is, bare or in the quotes that a browser's console puts on it.
pub(super) fn find(text: &str) -> Option<Cow<'_, str>> {
    let text = text.trim_start();
    if text.starts_with('{') {
        return Some(text.into());
    }
    check_size(text.len()).ok()?;
    let quoted = text.trim_end().strip_prefix(['\'', '"'])?;
    let inner = quoted.strip_suffix(['\'', '"'])?;
    let unescaped = || serde_json::from_str::<String>(text).map_or(inner.into(), Cow::from);
    inner.starts_with('{').then(unescaped)
}

pub(super) fn read(json: &str) -> Result<Record, Phrase> {
    let State { grid, score } = serde_json::from_str(json)
        .map_err(|error| phrase!("web-malformed", cause = complaint(&error.to_string())))?;
    let Grid { size, cells } = grid;
    if cells.len() != size || cells.iter().any(|column| column.len() != size) {
        return Err(phrase!("web-size", size = size));
    }

    let mut rows = vec![vec![0; size]; size];
    for (x, column) in cells.iter().enumerate() {
        for (y, tile) in column.iter().enumerate() {
            let Some(tile) = tile else { continue };
            if tile
                .position
                .as_ref()
                .is_some_and(|at| (at.x, at.y) != (x, y))
            {
                return Err(phrase!("web-misplaced", x = x, y = y));
            }
            rows[y][x] = tile.value;
        }
    }
    position::record(&rows, score)
}
