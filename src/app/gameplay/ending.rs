//! What follows from a game's end: where it stands, the coach's one line, and puzzles from it.

use bevy::prelude::*;
use jiff::Timestamp;

use super::moves::GameEnded;
use super::session::Session;
use crate::app::services::{Jobs, Storage};
use crate::coach::practice::missed_puzzles_in_steps;
use crate::locale::Phrase;
use crate::store::{Library, Rank};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<RecordSet>().add_observer(end_game);
}

/// The game that the player has just ended is their best.
#[derive(Message)]
pub(crate) struct RecordSet;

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
