//! What there is to say about a game that is over: where it stands, and the coach's one line.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::library::Library;
use super::session::Session;
use crate::app::frame::Phase;
use crate::app::services::job::{Job, Jobs};
use crate::app::services::redraw::KeepDrawing;
use crate::app::services::storage::Storage;
use crate::app::state::Scene;
use crate::coach::{self, Progress, Review};
use crate::formats::Origin;
use crate::locale::Phrase;
use crate::store::{GameId, History, Rank};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<RecordSet>()
        .init_resource::<Study>()
        .add_systems(
            Update,
            (study_ending, announce_record)
                .chain()
                .after(super::hint::update_hint)
                .in_set(Phase::Advance),
        )
        .keep_drawing_while(
            in_state(Scene::GameOver)
                .and_then(|study: Res<Study>, session: Res<Session>| !study.is_of(&session)),
        );
}

/// The game that the player has just ended is their best.
#[derive(Message)]
pub(crate) struct RecordSet;

/// The coach's look at the game that ended last.
#[derive(Resource, Default)]
struct Study {
    /// The game's id, score and length.
    game: Option<(GameId, u64, usize)>,
    job: Option<(Job<Option<Review>>, Arc<Progress>)>,
    review: Option<Review>,
    is_announced: bool,
}

impl Study {
    fn subject(session: &Session) -> Option<(GameId, u64, usize)> {
        let game = session.game();
        game.board()
            .is_over()
            .then(|| (session.id().clone(), game.score(), game.move_count()))
    }

    fn is_of(&self, session: &Session) -> bool {
        self.game == Self::subject(session)
    }
}

impl Drop for Study {
    fn drop(&mut self) {
        self.job.iter().for_each(|(_, progress)| progress.cancel());
    }
}

/// A score that the game is compared with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Rival {
    FirstTry(u64),
    Shared(u64),
    /// The game is someone else's, and this is the player's own on its seed.
    Own(u64),
}

#[derive(SystemParam)]
pub(crate) struct Ending<'w> {
    pub session: Res<'w, Session>,
    library: Res<'w, Library>,
    study: Res<'w, Study>,
}

impl Ending<'_> {
    /// `None` until the listing has this game as it ended.
    fn history(&self) -> Option<&History> {
        let history = self.library.history.as_deref()?;
        let listed = history.game(self.session.id())?;
        (listed.board == *self.session.game().board()).then_some(history)
    }

    pub fn rank(&self) -> Option<Rank> {
        Some(
            self.history()?
                .rank(self.session.set()?, self.session.game().score()),
        )
    }

    pub fn is_record(&self) -> bool {
        let leads = |rank: Rank| {
            rank.place == 1 && rank.games > 1 && self.session.game().score() >= self.session.best()
        };
        self.session.best_passed().is_some() || self.rank().is_some_and(leads)
    }

    /// It came from elsewhere, and the player has made no move in it.
    pub fn is_someone_elses(&self) -> bool {
        self.session.record().details.origin == Origin::Imported && !self.session.has_moved()
    }

    pub fn rival(&self) -> Option<Rival> {
        let (details, setup) = (&self.session.record().details, self.session.game().setup());
        let own = || Some(self.history()?.own_game_on(setup)?.score);
        match details.origin {
            Origin::Branched => details.first_try.map(Rival::FirstTry),
            Origin::Imported => own().filter(|_| self.is_someone_elses()).map(Rival::Own),
            Origin::Played => {
                let first = self
                    .history()?
                    .own_game_on(setup)
                    .filter(|first| details.practice && first.id != *self.session.id());
                let shared = self.history()?.rival_on(setup);
                first
                    .map(|game| Rival::FirstTry(game.score))
                    .or(shared.map(|game| Rival::Shared(game.score)))
            }
        }
    }

    /// `None` while the coach is at work. It speaks only to whoever made the moves.
    pub fn coach_line(&self) -> Option<Phrase> {
        let review = self
            .study
            .review
            .as_ref()
            .filter(|_| self.study.is_of(&self.session))?;
        let cause = review.cause_sentence(self.session.game().move_count());
        let lines = match self.is_record() {
            _ if self.is_someone_elses() || self.session.record().details.autoplay => return cause,
            true => [review.done_well.clone(), review.habit.clone(), cause],
            false => [review.habit.clone(), cause, review.done_well.clone()],
        };
        lines
            .into_iter()
            .flatten()
            .next()
            .or(Some(review.luck_sentence()))
    }
}

fn study_ending(
    scene: Res<State<Scene>>,
    session: Res<Session>,
    storage: Res<Storage>,
    jobs: Jobs,
    mut study: ResMut<Study>,
) {
    if study.is_of(&session) {
        if let Some(review) = study.job.as_ref().and_then(|(job, _)| job.take()) {
            study.review = review;
        }
    } else if !session.game().board().is_over() {
        *study = default();
    } else if **scene == Scene::GameOver {
        storage.request_history();
        let progress = Arc::new(Progress::default());
        let (game, reported) = (session.game().branch(), Arc::clone(&progress));
        let job = jobs.ask_coach(async move || coach::review_in_steps(&game, &reported).await);
        *study = Study {
            game: Study::subject(&session),
            job: Some((job, progress)),
            review: None,
            is_announced: !session.has_moved(),
        };
    }
}

fn announce_record(
    scene: Res<State<Scene>>,
    mut parts: ParamSet<(Ending, ResMut<Study>)>,
    mut records: MessageWriter<RecordSet>,
) {
    let ending = parts.p0();
    if **scene == Scene::GameOver && !ending.study.is_announced && ending.is_record() {
        parts.p1().is_announced = true;
        records.write(RecordSet);
    }
}
