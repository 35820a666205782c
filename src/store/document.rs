//! The small JSON files beside the games. Unlike TOML, JSON that was cut off never parses.

use std::path::Path;
use std::{fs, io};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::folder::{read_if_present, write_atomically};
use crate::formats::{self, in_file, path_text};
use crate::locale::{Phrase, phrase};
use crate::rules::fresh_seed;

const FORMAT: u64 = 1;

#[derive(Serialize)]
struct Versioned<'a, T> {
    format: u64,
    #[serde(flatten)]
    content: &'a T,
}

#[derive(Deserialize)]
struct Version {
    format: Option<u64>,
}

/// Why a file could not be used.
pub(super) struct Fault {
    pub cause: Phrase,
    /// It belongs to a later version of the game, which will want it where it is.
    is_newer: bool,
}

/// `None` if there is no such file.
pub(super) fn read<T: DeserializeOwned>(path: &Path) -> Result<Option<T>, Fault> {
    let fault = |cause, is_newer| Fault {
        cause: in_file(path, cause),
        is_newer,
    };
    let damaged = |error: serde_json::Error| {
        let cause = formats::complaint(&error.to_string());
        fault(phrase!("file-damaged", cause = cause), false)
    };
    let Some(text) = read_if_present(path).map_err(|cause| fault(cause, false))? else {
        return Ok(None);
    };
    match serde_json::from_str::<Version>(&text)
        .map_err(damaged)?
        .format
    {
        Some(format) if format > FORMAT => Err(fault(phrase!("file-newer", format = format), true)),
        _ => serde_json::from_str(&text).map(Some).map_err(damaged),
    }
}

/// Reads a file at the start. A damaged one is moved aside, and the error is the player's notice.
pub(super) fn restore<T: DeserializeOwned>(path: &Path) -> Result<Option<T>, Phrase> {
    read(path).map_err(|fault| match fault.is_newer {
        true => fault.cause,
        false => set_aside(path, &fault).unwrap_or(fault.cause),
    })
}

/// Replaces a file with what `revise` makes of its content. A newer file is left alone, and a
/// damaged one is moved aside first, for which the player gets a notice.
pub(super) fn update<T: DeserializeOwned + Serialize + PartialEq>(
    path: &Path,
    notify: impl Fn(Phrase),
    revise: impl FnOnce(Option<&T>) -> T,
) -> io::Result<()> {
    let old = match read(path) {
        Ok(old) => old,
        Err(fault) if fault.is_newer => return Ok(()),
        Err(fault) => {
            notify(set_aside(path, &fault)?);
            None
        }
    };
    let content = &revise(old.as_ref());
    if old.as_ref() == Some(content) {
        return Ok(());
    }
    let text = serde_json::to_string_pretty(&Versioned {
        format: FORMAT,
        content,
    })?;
    write_atomically(path, (text + "\n").as_bytes())
}

fn set_aside(path: &Path, fault: &Fault) -> io::Result<Phrase> {
    let kept = path.with_extension(format!("damaged-{:08x}.json", fresh_seed()));
    fs::rename(path, &kept)?;
    let name = path_text(Path::new(kept.file_name().unwrap_or_default()));
    Ok(phrase!(
        "store-set-aside",
        cause = fault.cause.clone(),
        name = name
    ))
}

/// Stores a size as `{"rows": 4, "columns": 4}`.
pub(super) mod size_as_keys {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::rules::Size;

    #[derive(Serialize, Deserialize)]
    struct Sides {
        rows: usize,
        columns: usize,
    }

    pub fn serialize<S: Serializer>(size: &Size, output: S) -> Result<S::Ok, S::Error> {
        let (rows, columns) = (size.rows(), size.columns());
        Sides { rows, columns }.serialize(output)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Size, D::Error> {
        let Sides { rows, columns } = Sides::deserialize(input)?;
        Size::new(rows, columns).ok_or_else(|| Error::custom("a side must be from 2 to 10"))
    }
}
