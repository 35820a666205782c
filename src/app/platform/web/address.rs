//! The game that the page's address names.

use super::page::window;
use super::reload;
use crate::locale::Phrase;
use crate::store::Incoming;

/// It then leaves the address, so that a reload does not start the game again.
pub(crate) fn take_address() -> Option<Result<Incoming, Phrase>> {
    let location = window().location();
    let read = Incoming::read_address(&location.href().ok()?)?;
    let (history, path) = (window().history().ok()?, location.pathname().ok()?);
    _ = history.replace_state_with_url(&history.state().ok()?, "", Some(&path));
    reload::forget();
    Some(read)
}

/// Without whatever chose a game.
pub(super) fn own_address() -> Option<String> {
    let location = window().location();
    Some(location.origin().ok()? + &location.pathname().ok()?)
}
