//! A store without threads or a lock, as in a browser, held to the same tests as the folder.
#![allow(
    clippy::duplicate_mod,
    reason = "the same tests run with another `open`"
)]

#[path = "damage.rs"]
mod damage;
#[path = "keeping.rs"]
mod keeping;

use std::io::{self, ErrorKind};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use super::*;

fn open(folder: impl AsRef<Path>) -> Library {
    let disk = Disk(folder.as_ref().to_owned());
    Library::open(Unthreaded(disk, Arc::default()), || ())
}

/// Its entries are files, so that those tests can look at them and damage them.
/// It refuses reads and writes for as long as its count lasts, as a virus scanner makes a disk do.
pub(super) struct Unthreaded(pub Disk, pub Arc<AtomicUsize>);

impl Unthreaded {
    fn refuse(&self) -> io::Result<()> {
        let left = (self.1).fetch_update(SeqCst, SeqCst, |left| left.checked_sub(1));
        left.map_or(Ok(()), |_| Err(ErrorKind::PermissionDenied.into()))
    }
}

impl Backend for Unthreaded {
    fn read(&self, entry: Entry) -> io::Result<Option<Vec<u8>>> {
        self.refuse().and_then(|()| self.0.read(entry))
    }

    fn write(&self, entry: Entry, bytes: &[u8]) -> io::Result<()> {
        self.0.write(entry, bytes).and_then(|()| self.refuse())
    }

    fn remove(&self, entry: Entry) -> io::Result<()> {
        self.0.remove(entry)
    }

    fn games(&self) -> io::Result<Vec<(GameId, Stamp)>> {
        self.0.games()
    }
}

#[test]
fn a_failed_write_is_tried_again_without_another_move() {
    let memory = Memory::default();
    let mut library = tab(&memory);
    memory.set_full(true);
    begin(&mut library, classic_game(42, "LU"));
    assert_eq!(notices(&mut library), ["store-cannot-save"]);
    memory.set_full(false);
    thread::sleep(std::time::Duration::from_millis(1050));
    library.workers().catch_up();
    assert_eq!(all_moves(&mut tab(&memory)), ["LU"]);
}
