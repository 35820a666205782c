//! The data folder in a store of text by keys, such as a browser's. Each file is one key.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::backend::{Backend, Listed, Lock};

/// Every call takes effect whole and at once.
pub(crate) trait KeyValue: Send + Sync {
    fn get(&self, key: &str) -> io::Result<Option<String>>;
    fn set(&self, key: &str, text: &str) -> io::Result<()>;
    fn remove(&self, key: &str) -> io::Result<()>;
    fn keys(&self) -> io::Result<Vec<String>>;
}

pub(crate) struct Keyed<S>(pub S);

/// Other pages of the same site share the store.
const PREFIX: &str = "twenty48/";

fn key_of(file: &Path) -> String {
    PREFIX.to_owned() + &Vec::from_iter(file.iter().map(|part| part.to_string_lossy())).join("/")
}

impl<S: KeyValue> Backend for Keyed<S> {
    fn read(&self, file: &Path) -> io::Result<Option<Vec<u8>>> {
        Ok(self.0.get(&key_of(file))?.map(String::into_bytes))
    }

    fn write(&self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        self.0.set(
            &key_of(file),
            str::from_utf8(bytes).map_err(|_| ErrorKind::Unsupported)?,
        )
    }

    fn remove(&self, file: &Path) -> io::Result<()> {
        self.0.remove(&key_of(file))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.write(to, &self.read(from)?.ok_or(ErrorKind::NotFound)?)?;
        self.remove(from)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<Listed>> {
        let start = key_of(folder) + "/";
        let describe = |key: String| {
            let file = folder.join(key.strip_prefix(&start)?);
            let text = self.0.get(&key).ok()??;
            Some(Listed {
                file,
                bytes: text.len() as u64,
                stamp: crc32fast::hash(text.as_bytes()).into(),
                is_settled: true,
            })
        };
        Ok(self.0.keys()?.into_iter().filter_map(describe).collect())
    }

    /// There is no lock that can be waited for, so the check before each write is the only guard.
    fn lock(&self) -> io::Result<Lock> {
        Ok(None)
    }

    fn full_path(&self, file: &Path) -> PathBuf {
        key_of(file).into()
    }

    fn can_wait(&self) -> bool {
        false
    }
}
