//! What follows from a game's end: where it stands, the coach's one line, and puzzles from it.

use bevy::prelude::*;
use jiff::Timestamp;

use super::moves::GameEnded;
use super::session::Session;
use crate::app::services::{Jobs, Storage};
use crate::coach::practice::missed_puzzles_in_steps;
use crate::formats::Origin;
use crate::locale::Phrase;
use crate::store::{Library, Rank};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<RecordSet>().add_observer(end_game);
}

/// The game that the player has just ended is their best.
#[derive(Message)]
pub(crate) struct RecordSet;

/// A score that the game is compared with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Rival {
    /// The game that this one was played on from.
    TryBefore(u64),
    FirstTry(u64),
    Shared(u64),
    /// The game is someone else's, and this is the player's own on its seed.
    Own(u64),
}

fn end_game(
    _: On<GameEnded>,
    session: Single<&Session>,
    storage: Res<Storage>,
    jobs: Jobs,
    mut records: MessageWriter<RecordSet>,
) {
    if session.best_passed(&storage).is_some() {
        records.write(RecordSet);
    }
    let game = session.game().clone();
    jobs.start_with_coach(
        async move || missed_puzzles_in_steps(&game).await,
        |world, misses| {
            world.resource_mut::<Storage>().change_progress(|progress| {
                for (_, puzzle) in misses {
                    progress.note_miss(puzzle, Timestamp::now());
                }
            });
        },
    );
}

impl Session {
    /// `None` for a game that is not counted in any figures.
    pub fn rank(&self, library: &Library) -> Option<Rank> {
        let history = library.history()?;
        Some(history.rank(history.game(&self.saved().id)?.set()?, self.game().score()))
    }

    pub fn rival(&self, library: &Library) -> Option<Rival> {
        let (details, setup) = (&self.record().details, self.game().setup());
        let own = || library.history()?.own_game_on(setup);
        match details.origin {
            Origin::Imported => own()
                .filter(|_| self.is_someone_elses())
                .map(|own| Rival::Own(own.score)),
            _ if details.first_try.is_some() => details.first_try.map(Rival::TryBefore),
            Origin::Branched => None,
            Origin::Played => match own().filter(|own| details.practice && !own.details.practice) {
                Some(first) => Some(Rival::FirstTry(first.score)),
                None => Some(Rival::Shared(library.history()?.rival_on(setup)?.score)),
            },
        }
    }

    /// `None` while the coach is at work. It speaks only to whoever made the moves.
    pub fn coach_line(&self, is_record: bool) -> Option<Phrase> {
        let review = self.review()?;
        let cause = review.cause_sentence();
        let lines = match is_record {
            _ if self.is_someone_elses() || self.record().details.autoplay => return cause,
            true => [review.done_well.clone(), review.habit_sentence(), cause],
            false => [review.habit_sentence(), cause, review.done_well.clone()],
        };
        lines
            .into_iter()
            .flatten()
            .next()
            .or(Some(review.luck_sentence()))
    }
}
