//! The browser's back end, without threads, held to the same tests as the folder.
//!
//! The keys of the stand-in for its storage are files, so that those tests can look at them and
//! damage them.
#![allow(
    clippy::duplicate_mod,
    reason = "the same tests run with another `open`"
)]

#[path = "backup.rs"]
mod backup;
#[path = "copies.rs"]
mod copies;
#[path = "dailies.rs"]
mod dailies;
#[path = "damage.rs"]
mod damage;
#[path = "figures.rs"]
mod figures;
#[path = "keeping.rs"]
mod keeping;
#[path = "practice.rs"]
mod practice;

use std::io;

use super::*;
use crate::store::key_value::{KeyValue, Keyed};

fn open(folder: impl AsRef<Path>) -> (Store, Restored) {
    Store::open(Keyed(KeysAsFiles(Disk(folder.as_ref().to_owned()))), || ())
}

struct KeysAsFiles(Disk);

fn file_of(key: &str) -> &Path {
    key.strip_prefix("twenty48/").unwrap().as_ref()
}

impl KeyValue for KeysAsFiles {
    fn get(&self, key: &str) -> io::Result<Option<String>> {
        Ok(self
            .0
            .read(file_of(key))?
            .map(|bytes| String::from_utf8_lossy(&bytes).into_owned()))
    }

    fn set(&self, key: &str, text: &str) -> io::Result<()> {
        fs::create_dir_all(self.0.full_path("games".as_ref()))?;
        self.0.write(file_of(key), text.as_bytes())
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        self.0.remove(file_of(key))
    }

    fn keys(&self) -> io::Result<Vec<String>> {
        let games = self.0.list("games".as_ref())?.into_iter();
        let keys = games.map(|game| {
            format!(
                "twenty48/games/{}",
                game.file.file_name().unwrap().display()
            )
        });
        Ok(keys.chain(["another page's key".to_owned()]).collect())
    }
}
