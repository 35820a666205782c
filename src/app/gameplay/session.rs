//! The game that is being played, and the only way to change it.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::analysis::Analysis;
use super::autoplay::Autoplay;
use super::board_change::BoardChange;
use super::clock::PlayClock;
use super::hint::Hint;
use super::milestone::Milestone;
use super::reports::Reason;
use crate::app::action::Input;
use crate::app::frame::Phase;
use crate::app::services::storage::StorageSystems;
use crate::app::services::{Alarm, Demand, Jobs, Storage, Today};
use crate::app::stack::InFront;
use crate::coach::Review;
use crate::formats::{Help, Origin, Record};
use crate::rules::{Direction, Game, Refusal, Turn};
use crate::store::{Day, GameSet, Library, Saved};

/// A milestone is news for this many moves.
const NEWS_MOVES: usize = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<NewBest>()
        .add_observer(begin_session)
        .add_observer(|input: On<Input>, mut game: SessionWriter| {
            if *input == Input::Quit {
                game.save_time();
            }
        })
        .add_systems(
            Update,
            catch_up.after(StorageSystems).in_set(Phase::Refresh),
        );
}

/// It lives on the place that shows the game. Each change is saved as it is made.
#[derive(Component)]
pub(crate) struct Session {
    saved: Saved,
    /// That of the library, when `saved` last agreed with it.
    revision: u64,
    reason: Reason,
    /// The last one, with the number of moves that had been played.
    milestone: Option<(Milestone, usize)>,
    pub(super) has_moved: bool,
    clock: PlayClock,
    /// Of a game that is over.
    analysis: Option<Analysis>,
    pub hint: Hint,
    pub(super) autoplay: Option<Autoplay>,
    /// When the player last tried a move.
    pub last_slide_at: Option<Duration>,
    /// The last change was an undo, which a held key may repeat.
    pub is_undoing: bool,
}

/// The game has just passed the best score.
#[derive(Message)]
pub(crate) struct NewBest;

impl Session {
    pub fn new(saved: Saved, reason: Reason) -> Self {
        Self {
            saved,
            revision: 0,
            reason,
            milestone: None,
            has_moved: false,
            clock: default(),
            analysis: None,
            hint: default(),
            autoplay: None,
            last_slide_at: None,
            is_undoing: false,
        }
    }

    pub fn saved(&self) -> &Saved {
        &self.saved
    }

    pub fn record(&self) -> &Record {
        &self.saved.record
    }

    pub fn game(&self) -> &Game {
        &self.saved.record.game
    }

    pub fn is_over(&self) -> bool {
        self.game().board().is_over()
    }

    /// It goes on between moves.
    pub fn time_played(&self) -> Duration {
        self.record().details.times.played() + self.clock.unsaved
    }

    pub fn is_autoplaying(&self) -> bool {
        self.autoplay.is_some()
    }

    /// Whether a hint or autoplay waits for a download.
    pub fn waits_for_coach(&self) -> bool {
        self.hint.waits_for_coach(self.game())
            || self
                .autoplay
                .as_ref()
                .is_some_and(Autoplay::waits_for_coach)
    }

    /// It came from elsewhere, and the player has made no move in it.
    pub fn is_someone_elses(&self) -> bool {
        self.record().details.origin == Origin::Imported && !self.has_moved
    }

    /// `None` until the game is over and the coach has finished.
    pub fn review(&self) -> Option<&Review> {
        self.analysis.as_ref()?.review()
    }

    /// The games that this one is compared with. Games with help have their own.
    pub fn set(&self) -> GameSet {
        let setup = self.game().setup();
        let help = self.record().counts().unwrap_or(Help::Without);
        GameSet {
            size: setup.size(),
            fours: setup.fours,
            help,
        }
    }

    /// The best score that stood before, if this game has beaten it.
    pub fn best_passed(&self, library: &Library) -> Option<u64> {
        library.bests().beaten_by(&self.saved.summary())
    }

    /// The game to go back to, until this one has a move.
    pub fn game_left<'a>(&self, library: &'a Library) -> Option<&'a Saved> {
        let is_unplayed = self.game().recorded_count() == 0;
        library
            .in_progress()
            .find(|other| is_unplayed && other.id != self.saved.id)
    }

    /// Whether this game has a result that an undo must leave as it is.
    pub fn has_final_result(&self) -> bool {
        let is_first_try = self.record().details.first_daily_try().is_some();
        self.is_over() && (is_first_try || self.record().sets_records())
    }

    pub fn recent_milestone(&self) -> Option<Milestone> {
        let (milestone, at) = self.milestone?;
        let now = self.game().move_count();
        let is_undone = milestone != Milestone::Helped && now < at;
        (now.abs_diff(at) < NEWS_MOVES && !is_undone).then_some(milestone)
    }

    pub(super) fn note(&mut self, milestone: Milestone) {
        self.milestone = Some((milestone, self.game().move_count()));
    }
}

/// Changes the game, saves it, and tells the board.
#[derive(SystemParam)]
pub(super) struct SessionWriter<'w, 's> {
    pub session: Single<'w, 's, &'static mut Session>,
    pub storage: ResMut<'w, Storage>,
    pub changes: MessageWriter<'w, BoardChange>,
    today: Res<'w, Today>,
    new_best: MessageWriter<'w, NewBest>,
}

impl SessionWriter<'_, '_> {
    pub fn play(&mut self, direction: Direction) -> Result<Turn, Refusal> {
        let had_passed_best = self.session.best_passed(&self.storage).is_some();
        self.mark_late();
        let turn = self.session.saved.record.game.play(direction)?;
        let now = self.session.time_played();
        if let Some((_, tile)) = turn.new_top_tile()
            && self
                .session
                .saved
                .record
                .details
                .times
                .note_split(tile, now)
            && self.storage.settings().clock
        {
            self.session.note(Milestone::Split(tile));
        }
        if turn.after.next_goal() != turn.before.next_goal() {
            self.session.note(Milestone::Made(turn.before.next_goal()));
        }
        self.finish(BoardChange::Played(turn));
        if !had_passed_best && self.session.best_passed(&self.storage).is_some() {
            self.new_best.write(NewBest);
            if turn.after.next_goal() == turn.before.next_goal() {
                self.session.note(Milestone::NewBest);
            }
        }
        // Until its first move, a new game may have been a slip of the finger.
        if !std::mem::replace(&mut self.session.has_moved, true)
            && self.session.reason == Reason::New
        {
            self.storage.forget_set_aside();
        }
        Ok(turn)
    }

    pub fn undo(&mut self) {
        let session = &mut **self.session;
        if session.has_final_result() {
            let Saved { id, record } = &mut session.saved;
            *id = id.variant();
            record.details.first_try = Some(record.game.score());
            if record.details.daily.is_some() {
                record.details.mark_practice();
            }
        }
        if let Some(turn) = session.saved.record.game.undo() {
            self.mark_assisted();
            self.finish(BoardChange::Undone(turn));
        }
    }

    pub fn redo(&mut self) {
        if let Some(turn) = self.session.saved.record.game.redo() {
            self.finish(BoardChange::Played(turn));
        }
    }

    pub fn mark_assisted(&mut self) {
        if self.session.record().sets_records() {
            self.session.note(Milestone::Helped);
        }
        if !self.session.record().details.assisted {
            self.session.saved.record.details.assisted = true;
            self.save();
        }
    }

    /// The move that follows saves it.
    pub fn mark_autoplay(&mut self) {
        let details = &mut self.session.saved.record.details;
        (details.autoplay, details.assisted) = (true, true);
    }

    fn finish(&mut self, change: BoardChange) {
        let session = &mut **self.session;
        session.clock.since_move = Duration::ZERO;
        session.is_undoing = matches!(change, BoardChange::Undone(_));
        session.hint = default();
        self.changes.write(change);
        self.save();
    }

    /// A daily game is late or not by the day of its first move.
    fn mark_late(&mut self) {
        let Record { game, details } = &mut self.session.saved.record;
        if let Some(date) = details.first_daily_try()
            && game.recorded_count() == 0
        {
            details.is_late = date < self.today.date;
        }
    }

    /// For when the clock stops.
    fn save_time(&mut self) {
        let Session {
            saved,
            clock,
            revision,
            ..
        } = &mut **self.session;
        if clock.is_watched {
            saved.record.details.times.take_from(&mut clock.unsaved);
            self.storage.save_time(saved.clone());
            *revision = self.storage.revision();
        }
    }

    fn save(&mut self) {
        let Session { saved, clock, .. } = &mut **self.session;
        saved.record.details.times.take_from(&mut clock.unsaved);
        self.storage.save(saved);
        if let Some(date) = self.session.record().details.first_daily_try() {
            self.storage.note_zone(Day {
                date,
                zone: self.today.zone,
            });
        }
        self.session.revision = self.storage.revision();
    }
}

fn begin_session(_: On<Insert, Session>, mut writer: SessionWriter) {
    writer.mark_late();
    writer.finish(BoardChange::Dealt(*writer.session.game().board()));
}

/// Another window, or a restored backup, may have played the game on. If it has been deleted
/// elsewhere it stays on screen, and only a move brings it back.
fn catch_up(mut session: Single<&mut Session>, storage: Res<Storage>, time: Res<Time<Real>>) {
    session.clock.tick(time.delta());
    if session.revision != storage.revision()
        && let Some(latest) = storage.played()
    {
        (session.saved, session.revision) = (latest.clone(), storage.revision());
    }
}

pub(super) fn run_clock(
    mut game: SessionWriter,
    in_front: Query<(), (With<Session>, With<InFront>)>,
    window: Single<&Window>,
    jobs: Jobs,
    mut alarm: ResMut<Alarm>,
) {
    let has_begun = game.session.game().recorded_count() > 0 && !game.session.is_someone_elses();
    let is_on = has_begun && !game.session.is_over();
    let is_in_sight = !in_front.is_empty() && (jobs.capabilities.host.has_focus)(&window);
    if is_on && !is_in_sight {
        game.save_time();
    }
    game.session.clock.is_watched = is_on && is_in_sight;
    if game.storage.settings().clock && game.session.clock.is_running() {
        let into_second = game.session.time_played().subsec_nanos();
        alarm.0 = Some(Duration::from_secs(1) - Duration::from_nanos(into_second.into()));
    }
}

pub(super) fn analyse_ending(session: Single<&mut Session>, jobs: Jobs) {
    let session = &mut *session.into_inner();
    let game = &session.saved.record.game;
    session.analysis.take_if(|analysis| !analysis.is_of(game));
    if game.board().is_over() && session.analysis.is_none() {
        session.analysis = Some(Analysis::start(game, Demand::Unasked, &jobs));
    }
}
