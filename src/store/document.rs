//! The small JSON files beside the games. Unlike TOML, JSON that was cut off never parses.

use std::io;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Entry;
use super::folder::{Fault, Folder};
use crate::formats;
use crate::locale::{Phrase, phrase};
use crate::rules::fresh_seed;

pub(super) const FORMAT: u64 = 1;

pub(super) const PRACTICE: &str = "practice.json";
pub(super) const BESTS: &str = "bests.json";
pub(super) const SETTINGS: &str = "settings.json";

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

/// `None` if there is no such file.
pub(super) fn read<T: DeserializeOwned>(folder: &Folder, file: &str) -> Result<Option<T>, Fault> {
    let text = folder.text(Entry::Document(file))?;
    text.as_deref().map(parse).transpose()
}

pub(super) fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Fault> {
    let damaged = |error: serde_json::Error| {
        Fault::Damaged(phrase!(
            "file-damaged",
            cause = formats::complaint(&error.to_string())
        ))
    };
    match serde_json::from_str::<Version>(text)
        .map_err(damaged)?
        .format
    {
        Some(format) if format > FORMAT => Err(Fault::Newer(format)),
        _ => serde_json::from_str(text).map_err(damaged),
    }
}

/// Reads a file at the start. A damaged one is moved aside, and the error is the player's notice.
pub(super) fn recover<T: DeserializeOwned>(
    folder: &Folder,
    file: &str,
) -> Result<Option<T>, Phrase> {
    let named = |cause| folder.in_file(Entry::Document(file), cause);
    read(folder, file).map_err(|fault| match fault {
        Fault::Damaged(cause) => {
            move_aside(folder, file, cause.clone()).unwrap_or_else(|_| named(cause))
        }
        other => named(other.into()),
    })
}

/// Replaces a file with what `revise` makes of its content. A newer file is left alone, and a
/// damaged one is moved aside first, for which the player gets a notice.
pub(super) fn update<T: DeserializeOwned + Serialize + PartialEq>(
    folder: &Folder,
    file: &str,
    notify: impl Fn(Phrase),
    revise: impl FnOnce(Option<&T>) -> T,
) -> io::Result<()> {
    let old = match read(folder, file) {
        Ok(old) => old,
        Err(Fault::Refused(error)) => return Err(error),
        Err(Fault::Newer(_)) => return Ok(()),
        Err(Fault::Damaged(cause)) => {
            notify(move_aside(folder, file, cause)?);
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
    folder.write(Entry::Document(file), &(text + "\n"))
}

fn move_aside(folder: &Folder, file: &str, cause: Phrase) -> io::Result<Phrase> {
    let name = file.replace(".json", &format!(".damaged-{:08x}.json", fresh_seed()));
    folder.rename(Entry::Document(file), Entry::Document(&name))?;
    Ok(phrase!(
        "store-set-aside",
        cause = folder.in_file(Entry::Document(file), cause),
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
