//! The coach's look at the player's latest games, for History. It is never stored, so it always
//! agrees with what a review would say.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use bevy::prelude::*;

use super::analysis::Analysis;
use crate::app::services::{Demand, Jobs};
use crate::coach::{Assessment, Trend};
use crate::rules::{Board, Game};
use crate::store::{GameId, GameSet, History, Library, Summary};

#[derive(Resource, Default)]
pub(crate) struct Assessments {
    /// Each with the board that the game had reached. `None` if it could not be read.
    done: HashMap<GameId, (Board, Option<Assessment>)>,
    work: Option<Work>,
}

/// One game at a time is loaded, and then reviewed.
struct Work {
    of: (GameId, Board, Demand),
    game: Arc<OnceLock<Option<Game>>>,
    analysis: Option<Analysis>,
}

fn latest(history: &History, set: GameSet) -> impl Iterator<Item = &Summary> {
    history.games_in(set).take(Trend::GAMES)
}

impl Assessments {
    /// Newest first. `None` until all have been looked at.
    pub fn of<'a>(
        &'a self,
        history: &'a History,
        set: GameSet,
    ) -> Option<Vec<(&'a Summary, &'a Assessment)>> {
        let all = latest(history, set).map(|game| Some(Some(game).zip(self.get(game)?.as_ref())));
        Some(
            all.collect::<Option<Vec<_>>>()?
                .into_iter()
                .flatten()
                .collect(),
        )
    }

    /// How many of the set's latest games have been looked at, and how many there are.
    pub fn tally(&self, history: &History, set: GameSet) -> (usize, usize) {
        let done = latest(history, set).filter_map(|game| self.get(game));
        (done.count(), latest(history, set).count())
    }

    pub fn waits_for_coach(&self) -> bool {
        let analysis = self.work.as_ref().and_then(|work| work.analysis.as_ref());
        analysis.is_some_and(Analysis::waits_for_coach)
    }

    fn get(&self, game: &Summary) -> Option<&Option<Assessment>> {
        let (board, assessment) = self.done.get(&game.id)?;
        (*board == game.board).then_some(assessment)
    }

    /// Takes the next step towards the set that is wanted, or with `None` stops.
    pub fn pursue(&mut self, wanted: Option<(GameSet, Demand)>, library: &Library, jobs: &Jobs) {
        if let Some(work) = &mut self.work
            && let Some(assessment) = work.advance(jobs)
        {
            (self.done).insert(work.of.0.clone(), (work.of.1, assessment));
        }
        let next = wanted.and_then(|(set, demand)| {
            let game = latest(library.history()?, set).find(|game| self.get(game).is_none())?;
            Some((game.id.clone(), game.board, demand))
        });
        if self.work.as_ref().map(|work| &work.of) != next.as_ref() {
            self.work = next.map(|of| Work::start(of, library, jobs));
        }
    }
}

impl Work {
    fn start(of: (GameId, Board, Demand), library: &Library, jobs: &Jobs) -> Self {
        let game = Arc::new(OnceLock::new());
        let slot = Arc::clone(&game);
        let receive = move |_: &mut World, loaded| _ = slot.set(loaded);
        let reply = jobs.inbox.reply(receive);
        library.load(of.0.clone(), |loaded| {
            reply(loaded.ok().flatten().map(|saved| saved.record.game));
        });
        Self {
            of,
            game,
            analysis: None,
        }
    }

    /// `None` while it is under way.
    fn advance(&mut self, jobs: &Jobs) -> Option<Option<Assessment>> {
        let Some(game) = self.game.get()? else {
            return Some(None);
        };
        let start = || Analysis::start(game, self.of.2, jobs);
        let review = self.analysis.get_or_insert_with(start).review()?;
        Some(Some(Assessment {
            skill: review.skill,
            moves: game.move_count(),
            lapses: review.lapses.clone(),
        }))
    }
}
