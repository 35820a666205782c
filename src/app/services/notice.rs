//! Things that the player must be told. `screens/toast.rs` shows them.

use bevy::prelude::*;

use crate::locale::Phrase;

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Notice>().add_message::<WithdrawNotice>();
}

#[derive(Message)]
pub(crate) struct Notice(pub Phrase);

/// A notice that is no longer true.
#[derive(Message)]
pub(crate) struct WithdrawNotice(pub Phrase);
