//! The player's progress in practice, and the puzzles that their own games add to it.

use bevy::prelude::*;
use jiff::Timestamp;

use super::moves::GameEnded;
use super::session::Session;
use crate::app::frame::Phase;
use crate::app::services::job::{Job, Jobs};
use crate::app::services::storage::Storage;
use crate::coach::practice::missed_puzzles_in_steps;
use crate::rules::Puzzle;
use crate::store::PracticeProgress;

pub(super) fn plugin(app: &mut App) {
    let is_news =
        resource_changed::<CourseProgress>.and_then(not(resource_added::<CourseProgress>));
    app.init_resource::<Searches>()
        .add_observer(search_for_misses)
        .add_systems(Update, receive_misses.in_set(Phase::Receive))
        .add_systems(Update, save_progress.run_if(is_news).in_set(Phase::Present));
}

/// It is saved whenever it changes.
#[derive(Resource, Deref, DerefMut)]
pub(crate) struct CourseProgress(pub PracticeProgress);

#[derive(Resource, Default)]
struct Searches(Vec<Job<Vec<(usize, Puzzle)>>>);

fn search_for_misses(
    _: On<GameEnded>,
    session: Res<Session>,
    jobs: Jobs,
    mut searches: ResMut<Searches>,
) {
    let game = session.game().clone();
    searches
        .0
        .push(jobs.ask_coach(async move || missed_puzzles_in_steps(&game).await));
}

fn receive_misses(mut searches: ResMut<Searches>, mut progress: ResMut<CourseProgress>) {
    searches.0.retain(|search| {
        let Some(misses) = search.take() else {
            return true;
        };
        for (_, puzzle) in misses {
            progress.note_miss(puzzle, Timestamp::now());
        }
        false
    });
}

fn save_progress(progress: Res<CourseProgress>, storage: Res<Storage>) {
    storage.save_progress(&progress);
}
