//! The game that the player's is measured against: a friend's, or an earlier try of their own.

use bevy::prelude::*;

use super::session::Session;
use crate::app::services::{Inbox, Storage};
use crate::formats::{Origin, Record};
use crate::rules::Game;
use crate::store::{GameId, Library, Saved, Summary};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Rival {
    /// The game that this one was played on from.
    TryBefore,
    FirstTry,
    Shared,
    /// The game is someone else's, and this is the player's own on its seed.
    Own,
}

/// A rival on the same seed, after as many moves as the player has made, or at its end if that came
/// sooner. It lives on the place that shows the player's game.
#[derive(Component)]
pub(crate) struct Pacer {
    pub rival: Rival,
    pub game: Game,
}

fn on_same_seed<'a>(record: &Record, library: &'a Library) -> Option<(Rival, &'a Summary)> {
    let (Record { game, details }, history) = (record, library.history()?);
    if details.origin != Origin::Played || details.first_try.is_some() {
        return None;
    }
    let own = history.own_game_on(game.setup());
    match own.filter(|own| details.practice && !own.details.practice) {
        Some(first) => Some((Rival::FirstTry, first)),
        None => Some((Rival::Shared, history.rival_on(game.setup())?)),
    }
}

impl Session {
    /// With the score that it ended on.
    pub fn rival(&self, library: &Library) -> Option<(Rival, u64)> {
        let details = &self.record().details;
        match (details.origin, details.first_try) {
            (Origin::Imported, _) => {
                let own = library.history()?.own_game_on(self.game().setup())?;
                self.is_someone_elses().then_some((Rival::Own, own.score))
            }
            (_, Some(score)) => Some((Rival::TryBefore, score)),
            _ => on_same_seed(self.record(), library).map(|(rival, game)| (rival, game.score)),
        }
    }
}

/// It searches only when the game, or the number of games, has changed.
pub(super) fn find_pacer(
    game: Single<(Entity, &Session)>,
    storage: Res<Storage>,
    inbox: Res<Inbox>,
    mut searched: Local<Option<(Entity, GameId, usize)>>,
    mut commands: Commands,
) {
    let (place, session) = *game;
    let id = session.saved().id.clone();
    let count = storage.history().map_or(0, |history| history.games.len());
    let now = Some((place, id.clone(), count));
    if std::mem::replace(&mut *searched, now.clone()) == now {
        return;
    }
    let Some((rival, theirs)) = on_same_seed(session.record(), &storage) else {
        commands.entity(place).remove::<Pacer>();
        return;
    };
    let receive = move |world: &mut World, loaded: Result<Option<Saved>, _>| {
        let is_wanted = (world.get::<Session>(place)).is_some_and(|now| now.saved().id == id);
        if let (true, Ok(Some(saved))) = (is_wanted, loaded) {
            let game = saved.record.game.branch();
            world.entity_mut(place).insert(Pacer { rival, game });
        }
    };
    storage.load(theirs.id.clone(), inbox.reply(receive));
}

pub(super) fn keep_pace(game: Single<(&Session, &mut Pacer)>) {
    let (session, mut pacer) = game.into_inner();
    let moves = (session.game().move_count()).min(pacer.game.recorded_count());
    if pacer.game.move_count() != moves {
        pacer.game.seek(moves);
    }
}
