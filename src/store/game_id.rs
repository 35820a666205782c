//! The name of a stored game.

use std::ffi::{OsStr, OsString};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::rules::fresh_seed;

/// Names a game for as long as it is kept. It is the stem of the game's file, in which a byte that
/// is not UTF-8 is written as `/` and two hex digits.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct GameId(String);

impl GameId {
    pub fn fresh() -> Self {
        let now = Timestamp::now().strftime("%Y%m%d-%H%M%S");
        Self(format!("{now}-{:08x}", fresh_seed()))
    }

    /// The same text always gets the same id.
    pub(super) fn of_content(text: &str) -> Self {
        Self(format!(
            "shared-{:08x}-{}",
            crc32fast::hash(text.as_bytes()),
            text.len()
        ))
    }

    /// A name for a game that began as this one, and went on differently.
    pub fn variant(&self) -> Self {
        Self(format!("{}~{:08x}", self.family(), fresh_seed()))
    }

    pub(super) fn is_variant(&self) -> bool {
        self.0.contains('~')
    }

    /// What a game and its variants have in common.
    pub(super) fn family(&self) -> &str {
        self.0.split('~').next().unwrap_or_default()
    }

    /// The game that a file in the games folder holds, if its name is a game's.
    pub fn of_file(name: impl AsRef<OsStr>) -> Option<Self> {
        let stem = name.as_ref().as_encoded_bytes().strip_suffix(b".2048")?;
        // macOS keeps a file's attributes in such a twin.
        if stem.starts_with(b"._") {
            return None;
        }
        let mut id = String::new();
        for chunk in stem.utf8_chunks() {
            id += chunk.valid();
            id.extend(chunk.invalid().iter().map(|byte| format!("/{byte:02x}")));
        }
        Some(Self(id))
    }

    pub(super) fn file_name(&self) -> OsString {
        let name = [&bytes_of(&self.0).unwrap_or_default()[..], b".2048"].concat();
        cfg_select! {
            unix => std::os::unix::ffi::OsStringExt::from_vec(name),
            _ => String::from_utf8_lossy(&name).into_owned().into(),
        }
    }
}

/// `None` if the id could lead out of the games folder.
fn bytes_of(id: &str) -> Option<Vec<u8>> {
    let mut parts = id.split('/');
    let mut bytes = Vec::from(parts.next()?);
    for part in parts {
        let (digits, rest) = part.split_at_checked(2)?;
        bytes.push(
            u8::from_str_radix(digits, 16)
                .ok()
                .filter(|byte| !byte.is_ascii())?,
        );
        bytes.extend(rest.bytes());
    }
    let is_path = cfg!(windows) && id.contains(['\\', ':']);
    (!is_path && !id.contains('\0')).then_some(bytes)
}

impl TryFrom<String> for GameId {
    type Error = &'static str;

    fn try_from(id: String) -> Result<Self, Self::Error> {
        bytes_of(&id)
            .map(|_| Self(id.clone()))
            .ok_or("not the name of a game")
    }
}
