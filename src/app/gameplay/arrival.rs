//! What becomes of a file, a paste or a link once it has been read.

use bevy::prelude::*;

use super::reports::{GameOpened, GameShared, PlayGame, Reason};
use crate::app::action::InputQueue;
use crate::app::services::{Inbox, Notice, Storage};
use crate::formats::{Opened, Origin, Record};
use crate::locale::{Phrase, phrase};
use crate::rules::Game;
use crate::store::{Incoming, Recognised, Saved};

/// For what the program was started to open. A game in it begins without a question.
pub(crate) fn launch(world: &mut World, incoming: Result<Incoming, Phrase>) {
    take_in(world, incoming, true);
}

/// For whatever comes while the game is running. Post it to the [`Inbox`].
pub(crate) fn arrive(world: &mut World, incoming: Result<Incoming, Phrase>) {
    take_in(world, incoming, false);
}

/// The player has agreed to play a game that arrived. Another window may have opened it meanwhile.
pub(crate) fn accept(world: &mut World, game: Recognised) {
    let play = |world: &mut World, game| {
        let game = world.resource_mut::<Storage>().admit(game);
        world.trigger(PlayGame::chosen(game));
    };
    match game.stored {
        Some(_) => play(world, game),
        None => recognise(world, game.opened, true, play),
    }
}

fn take_in(world: &mut World, incoming: Result<Incoming, Phrase>, is_launch: bool) {
    match incoming {
        Ok(Incoming::New(setup)) => {
            let game = Saved::new(Record::new(Game::new(setup)));
            if is_launch {
                return world.trigger(PlayGame(game, Reason::Launch));
            }
            // It is the player's own game, as if it were stored already.
            let (opened, stored) = (game.record.clone().into(), Some(game));
            world.trigger(GameOpened(Recognised { opened, stored }));
        }
        Ok(Incoming::Game(opened)) => {
            let then = move |world: &mut World, game| offer(world, game, is_launch);
            recognise(world, *opened, is_launch, then);
        }
        Ok(Incoming::Backup(backup)) => {
            let tell = |world: &mut World, outcome| world.trigger(Notice(outcome));
            let reply = world.resource::<Inbox>().reply(tell);
            world.resource_mut::<Storage>().restore(*backup, reply);
        }
        Err(cause) => world.trigger(Notice(phrase!("transfer-refused", cause = cause))),
    }
}

fn recognise(
    world: &World,
    opened: Opened,
    holds_inputs: bool,
    then: impl FnOnce(&mut World, Recognised) + Send + 'static,
) {
    let hold = holds_inputs.then(|| world.resource::<InputQueue>().hold());
    let reply = world.resource::<Inbox>().reply(move |world, game| {
        drop(hold);
        then(world, game);
    });
    world.resource::<Storage>().recognise(opened, reply);
}

fn offer(world: &mut World, game: Recognised, is_launch: bool) {
    let is_own = (game.stored.as_ref())
        .is_some_and(|stored| stored.record.details.origin != Origin::Imported);
    let warnings = game.opened.warnings.clone();
    // A position without a move has no score to beat, and is there to be played.
    let record = &game.opened.record;
    let is_position = record.is_from_position() && record.game.move_count() == 0;
    if game.opened.is_shared && !is_own && !is_position {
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
