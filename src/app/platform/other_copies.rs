//! Shows at once what another window or tab has written. Each platform has its own way to notice.

use std::path::Path;

use crate::app::services::{Inbox, Storage};

/// Not the lock or a temporary file. Nor the index, which a refresh may itself write.
pub(super) fn is_worth_a_refresh(changed: &Path) -> bool {
    let is_data = (changed.extension()).is_some_and(|kind| kind == "2048" || kind == "json");
    is_data && !changed.ends_with("index.json")
}

pub(super) fn post_refresh(inbox: &Inbox) {
    inbox.post(|world| world.resource_mut::<Storage>().refresh());
}
