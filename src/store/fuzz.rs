//! What must hold for any backup. The fuzzer and a test both check it.

use super::testing::Memory;
use super::{Incoming, Library};

/// A refusal can be shown, and a backup that is read can be restored and backed up again.
pub(crate) fn check(bytes: &[u8]) {
    match Incoming::read(bytes) {
        Ok(Incoming::Backup(backup)) => {
            let mut library = Library::open(Memory::default(), || ());
            library.restore(*backup, drop);
            library.workers().catch_up();
            library.poll();
            library.back_up(|text| {
                let again = text.and_then(|text| Incoming::read(text.as_bytes()));
                assert!(matches!(again, Ok(Incoming::Backup(_))), "{again:?}");
            });
            library.workers().catch_up();
        }
        Ok(_) => {}
        Err(refusal) => assert!(!refusal.to_string().contains(char::is_control)),
    }
}
