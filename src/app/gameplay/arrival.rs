//! What becomes of a file, a paste or a link once it has been read.

use bevy::prelude::*;

use super::reports::{GameOpened, GameShared, PlayGame, Reason};
use crate::app::action::InputQueue;
use crate::app::services::{Inbox, Notice, Storage};
use crate::formats::{Opened, Origin, Record};
use crate::locale::{Phrase, phrase};
use crate::rules::Game;
use crate::store::{Incoming, Recognised, Saved};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|launched: On<Launched>, mut commands: Commands| {
        let incoming = launched.0.clone();
        commands.queue(|world: &mut World| take_in(world, incoming, true));
    });
}

/// The program was started in order to open this, so a game in it begins without a question.
#[derive(Event)]
pub(crate) struct Launched(pub Result<Incoming, Phrase>);

/// For whatever comes while the game is running. Post it to the [`Inbox`].
pub(crate) fn arrive(world: &mut World, incoming: Result<Incoming, Phrase>) {
    take_in(world, incoming, false);
}

fn take_in(world: &mut World, incoming: Result<Incoming, Phrase>, is_launch: bool) {
    let inbox = world.resource::<Inbox>().clone();
    match incoming {
        Ok(Incoming::New(setup)) => {
            let game = Saved::new(Record::new(Game::new(setup)));
            // It is the player's own game, as if it were stored already.
            let opened = Opened::from(game.record.clone());
            match is_launch {
                true => world.trigger(PlayGame(game, Reason::Launch)),
                false => world.trigger(GameOpened(Recognised {
                    opened,
                    stored: Some(game),
                })),
            }
        }
        Ok(Incoming::Game(opened)) => {
            let hold = is_launch.then(|| world.resource::<InputQueue>().hold());
            let reply = inbox.reply(move |world, game| {
                drop(hold);
                offer(world, game, is_launch);
            });
            world.resource::<Storage>().recognise(*opened, reply);
        }
        Ok(Incoming::Backup(backup)) => {
            let reply = inbox.reply(|world, outcome| world.trigger(Notice(outcome)));
            world.resource_mut::<Storage>().restore(*backup, reply);
        }
        Err(cause) => world.trigger(Notice(phrase!("transfer-refused", cause = cause))),
    }
}

fn offer(world: &mut World, game: Recognised, is_launch: bool) {
    let is_own = (game.stored.as_ref())
        .is_some_and(|stored| stored.record.details.origin != Origin::Imported);
    let warnings = game.opened.warnings.clone();
    if game.opened.is_shared && !is_own {
        let kept = world.resource_mut::<Storage>().admit(game);
        world.trigger(GameShared(kept.record, warnings));
    } else if is_launch && !game.opened.is_shared {
        for warning in warnings {
            world.trigger(Notice(warning));
        }
        let game = world.resource_mut::<Storage>().admit(game);
        world.trigger(PlayGame(game, Reason::Launch));
    } else {
        world.trigger(GameOpened(game));
    }
}
