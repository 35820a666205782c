//! Whatever a player opens: a game, a position, or a backup.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::Backup;
use crate::formats::{self, Opened};
use crate::locale::{Phrase, phrase};
use crate::rules::Setup;

/// A backup holds many games, so it may be larger than one.
pub(crate) const MAX_BACKUP_BYTES: usize = 256 << 20;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Incoming {
    /// A new game of the player's own, which flags or the page's address ask for.
    New(Setup),
    Game(Box<Opened>),
    Backup(Box<Backup>),
}

impl Incoming {
    pub fn read(mut input: impl Read) -> Result<Self, Phrase> {
        let mut bytes = formats::read_bytes(&mut input).map_err(formats::unreadable)?;
        if !formats::is_backup(&bytes) {
            return formats::read_whole(bytes).map(Self::from);
        }
        let room = MAX_BACKUP_BYTES + 1 - bytes.len();
        input
            .take(room as u64)
            .read_to_end(&mut bytes)
            .map_err(formats::unreadable)?;
        if bytes.len() > MAX_BACKUP_BYTES {
            return Err(phrase!("backup-too-large"));
        }
        Ok(Self::Backup(
            Backup::parse(&formats::decode_pasted(bytes)?)?.into(),
        ))
    }

    /// Like [`Self::read`], with the file's name in every refusal.
    pub fn read_path(path: &Path) -> Result<Self, Phrase> {
        File::open(path)
            .map_err(formats::unreadable)
            .and_then(Self::read)
            .map_err(|cause| formats::in_file(path, cause))
    }

    /// What an address of the web page asks for, if anything.
    #[cfg(any(test, target_os = "android", target_family = "wasm"))]
    pub fn read_address(address: &str) -> Option<Result<Self, Phrase>> {
        let classify = |opened: Opened| match opened.is_shared {
            true => opened.into(),
            false => Self::New(*opened.record.game.setup()),
        };
        formats::read_address(address).map(|read| read.map(classify))
    }
}

impl From<Opened> for Incoming {
    fn from(opened: Opened) -> Self {
        Self::Game(opened.into())
    }
}
