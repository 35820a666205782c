//! Takes typed values out of a game file, with refusals that name the key.

use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use toml::{Table, Value};

use crate::formats::text::{excerpt, no_game};
use crate::formats::{Origin, position};
use crate::locale::{Phrase, phrase};
use crate::rules::{Board, Tile};

/// More would bury the game under its warnings.
const MAX_NAMED_KEYS: usize = 20;

pub(super) struct Keys {
    untaken: Table,
    any_taken: bool,
}

type Taken<T> = Result<Option<T>, Phrase>;

impl Keys {
    pub fn new(untaken: Table) -> Self {
        let any_taken = false;
        Self { untaken, any_taken }
    }

    pub fn number(&mut self, key: &str, range: RangeInclusive<u64>) -> Taken<u64> {
        let refusal = phrase!("key-not-number", low = *range.start(), high = *range.end());
        self.take(key, refusal, |value| {
            whole(value).filter(|n| range.contains(n))
        })
    }

    pub fn flag(&mut self, key: &str) -> Taken<bool> {
        self.take(key, phrase!("key-not-flag"), Value::as_bool)
    }

    pub fn text(&mut self, key: &str) -> Taken<String> {
        self.take(key, like("\"LURD\""), |value| {
            value.as_str().map(str::to_owned)
        })
    }

    pub fn origin(&mut self, key: &str) -> Taken<Origin> {
        let refusal = phrase!("key-not-origin");
        self.take(key, refusal, |value| value.clone().try_into().ok())
    }

    /// A date or a time, with or without quotes.
    pub fn time<T: FromStr>(&mut self, key: &str, example: &str) -> Taken<T> {
        self.take(key, like(example), |value| match value {
            Value::Datetime(time) => time.to_string().parse().ok(),
            other => other.as_str()?.parse().ok(),
        })
    }

    pub fn seconds(&mut self, key: &str) -> Taken<Duration> {
        self.take(key, like("41.3"), duration)
    }

    pub fn splits(&mut self, key: &str) -> Taken<Vec<(Tile, Duration)>> {
        let split = |(tile, time): (&String, &Value)| {
            let tile = Tile::from_value(tile.parse().ok()?)?;
            (tile >= Tile::FIRST_SPLIT).then_some((tile, duration(time)?))
        };
        self.take(key, like("{ 128 = 41.3, 256 = 80 }"), |value| {
            value.as_table()?.iter().map(split).collect()
        })
    }

    pub fn board(&mut self, key: &str) -> Taken<Board> {
        let rows: Option<Vec<Vec<Value>>> = self.take(key, like("[[2, 0], [0, 4]]"), |value| {
            value.clone().try_into().ok()
        })?;
        let Some(rows) = rows else { return Ok(None) };

        let mut values = vec![Vec::new(); rows.len()];
        for (row, cells) in rows.iter().enumerate() {
            for (column, cell) in cells.iter().enumerate() {
                let no_tile = || position::no_tile(row, column, &cell.to_string());
                values[row].push(whole(cell).ok_or_else(no_tile)?);
            }
        }
        position::board(&values).map(Some)
    }

    /// A warning for each key that was never asked for. If that is all of them, it is no game file.
    pub fn finish(self) -> Result<Vec<Phrase>, Phrase> {
        if !self.any_taken {
            return Err(no_game(phrase!("file-no-key")));
        }
        let mut unknown = self.untaken.keys().map(|key| excerpt(key));
        let named = unknown.by_ref().take(MAX_NAMED_KEYS);
        let mut warnings: Vec<_> = named.map(|key| phrase!("key-unknown", key = key)).collect();
        if unknown.len() > 0 {
            warnings.push(phrase!("keys-unknown", count = unknown.len()));
        }
        Ok(warnings)
    }

    fn take<T>(
        &mut self,
        key: &str,
        mut refusal: Phrase,
        convert: impl Fn(&Value) -> Option<T>,
    ) -> Taken<T> {
        let Some(value) = self.untaken.remove(key) else {
            return Ok(None);
        };
        self.any_taken = true;
        convert(&value).map(Some).ok_or_else(|| {
            let found = excerpt(&value.to_string());
            (refusal.arguments).extend([("key", key.into()), ("found", found.into())]);
            refusal
        })
    }
}

fn whole(value: &Value) -> Option<u64> {
    value.as_integer()?.try_into().ok()
}

/// Seconds, to the nearest millisecond.
fn duration(value: &Value) -> Option<Duration> {
    let seconds = value.as_float().or(whole(value).map(|it| it as f64))?;
    (0.0..f64::INFINITY)
        .contains(&seconds)
        .then(|| Duration::from_millis((seconds * 1000.0).round() as u64))
}

fn like(example: &str) -> Phrase {
    phrase!("key-not-like", example = example)
}
