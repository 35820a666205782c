//! The current game, and the only way to change it.

use std::ops::Deref;
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::board_change::BoardChange;
use crate::app::services::notice::Notice;
use crate::app::services::storage::{DailyTaken, Storage};
use crate::app::state::{NextScreen, Scene};
use crate::formats::{Help, Record};
use crate::locale::phrase;
use crate::rules::{Direction, Fours, Game, Refusal, Setup, Size, Start, Tile, Turn, fresh_seed};
use crate::store::{Bests, GameId, GameSet, Restored, Saved};

/// A longer gap between moves is a break, and not time played.
const LONGEST_THOUGHT: Duration = Duration::from_secs(60);

/// A milestone is news for this many moves.
const NEWS_MOVES: usize = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<NewBest>()
        .add_observer(begin_game)
        .add_observer(forget_deleted_game)
        .add_observer(give_up_first_try)
        .add_systems(OnEnter(Scene::Playing), show_board)
        .add_systems(OnEnter(Scene::GameOver), show_board);
}

#[derive(Resource)]
pub(crate) struct Session {
    saved: Saved,
    bests: Bests,
    /// The unfinished game that this one replaced.
    left: Option<Saved>,
    /// The last one, with the number of moves that had been played.
    milestone: Option<(Milestone, usize)>,
    /// The player has moved since the game became current.
    has_moved: bool,
    /// The best score that stood before this game.
    best_to_beat: Option<u64>,
    last_move_at: Option<Duration>,
    /// Time played that does not yet make a whole second.
    uncounted: Duration,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Milestone {
    /// The first undo or hint.
    Helped,
    /// The goal, or a tile beyond it.
    Made(Tile),
}

/// Makes a game the current one. The one that it replaces stays in History.
#[derive(Event)]
pub(crate) struct BeginGame(pub Saved);

/// A game has been deleted from History.
#[derive(Event)]
pub(crate) struct GameDeleted(pub GameId);

/// The current game has just passed the best score.
#[derive(Message)]
pub(crate) struct NewBest;

impl BeginGame {
    pub fn new(record: Record) -> Self {
        Self(Saved::new(record))
    }
}

pub(super) fn fresh_record(size: Size, fours: Fours) -> Record {
    Record::new(Game::new(Setup::fresh(size, fours, fresh_seed())))
}

impl Session {
    pub fn restore(restored: &Restored) -> Self {
        let settings = &restored.settings;
        let unplayed = || Saved::new(fresh_record(settings.size, settings.fours));
        let saved = restored.current.clone().unwrap_or_else(unplayed);
        Self::new(saved, restored.bests.clone())
    }

    fn new(saved: Saved, bests: Bests) -> Self {
        let mut session = Self {
            saved,
            bests,
            left: None,
            milestone: None,
            has_moved: false,
            best_to_beat: None,
            last_move_at: None,
            uncounted: Duration::ZERO,
        };
        session.best_to_beat = Some(session.best())
            .filter(|&best| best > session.game().score() && session.set().is_some());
        session
    }

    pub fn id(&self) -> &GameId {
        &self.saved.id
    }

    pub fn record(&self) -> &Record {
        &self.saved.record
    }

    pub fn game(&self) -> &Game {
        &self.saved.record.game
    }

    pub fn bests(&self) -> &Bests {
        &self.bests
    }

    /// Says whether that added anything.
    pub(super) fn merge_bests(&mut self, other: &Bests) -> bool {
        let before = self.bests.clone();
        self.bests.merge(other);
        self.bests != before
    }

    /// The games that this one is compared with, if it counts at all.
    pub fn set(&self) -> Option<GameSet> {
        self.record().counts().map(|help| self.set_with(help))
    }

    fn set_with(&self, help: Help) -> GameSet {
        let setup = self.game().setup();
        GameSet {
            size: setup.size(),
            fours: setup.fours,
            help,
        }
    }

    /// The best score among games like this one. Games with help have their own.
    pub fn best(&self) -> u64 {
        self.bests
            .of(self.set().unwrap_or(self.set_with(Help::Without)))
    }

    /// The best score that stood before, if this game has beaten it.
    pub fn best_passed(&self) -> Option<u64> {
        self.best_to_beat.filter(|&best| self.game().score() > best)
    }

    pub fn has_moved(&self) -> bool {
        self.has_moved
    }

    /// The game to go back to, until this one has a move.
    pub fn game_left(&self) -> Option<&Saved> {
        self.left
            .as_ref()
            .filter(|_| self.game().recorded_count() == 0)
    }

    pub fn recent_milestone(&self) -> Option<Milestone> {
        let (milestone, at) = self.milestone?;
        let now = self.game().move_count();
        let is_undone = milestone != Milestone::Helped && now < at;
        (now.abs_diff(at) < NEWS_MOVES && !is_undone).then_some(milestone)
    }

    /// Whether there is a game in progress to go back to.
    pub fn can_continue(&self) -> bool {
        let game = self.game();
        let has_begun = game.recorded_count() > 0
            || self.record().details.daily.is_some()
            || matches!(game.setup().start, Start::Position { .. });
        has_begun && !game.board().is_over()
    }

    fn count_time(&mut self, now: Duration) {
        if let Some(before) = self.last_move_at.replace(now) {
            self.uncounted += (now - before).min(LONGEST_THOUGHT);
            let whole_seconds = self.uncounted.as_secs();
            let played = &mut self.saved.record.details.seconds_played;
            *played = played.saturating_add(whole_seconds);
            self.uncounted -= Duration::from_secs(whole_seconds);
        }
    }
}

/// Changes the current game. It saves each change, and goes to the scene that the game is then in.
#[derive(SystemParam)]
pub(super) struct SessionWriter<'w> {
    session: ResMut<'w, Session>,
    storage: Res<'w, Storage>,
    clock: Res<'w, Time<Real>>,
    new_best: MessageWriter<'w, NewBest>,
    next_screen: NextScreen<'w>,
}

impl Deref for SessionWriter<'_> {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

impl SessionWriter<'_> {
    pub fn play(&mut self, direction: Direction) -> Result<Turn, Refusal> {
        let had_passed_best = self.best_passed().is_some();
        let turn = self.session.saved.record.game.play(direction)?;
        self.session.has_moved = true;
        if turn.after.next_goal() != turn.before.next_goal() {
            self.session.milestone = Some((
                Milestone::Made(turn.before.next_goal()),
                self.game().move_count(),
            ));
        }
        if !had_passed_best && self.best_passed().is_some() {
            self.new_best.write(NewBest);
        }
        self.finish_change();
        Ok(turn)
    }

    pub fn undo(&mut self) -> Option<Turn> {
        let turn = self.session.saved.record.game.undo()?;
        self.mark_assisted();
        self.finish_change();
        Some(turn)
    }

    pub fn redo(&mut self) -> Option<Turn> {
        let turn = self.session.saved.record.game.redo()?;
        self.finish_change();
        Some(turn)
    }

    pub fn mark_assisted(&mut self) {
        if self.record().sets_records() {
            self.session.milestone = Some((Milestone::Helped, self.game().move_count()));
        }
        if !std::mem::replace(&mut self.session.saved.record.details.assisted, true) {
            self.session.best_to_beat = None;
            self.save();
        }
    }

    /// The move that follows saves it.
    pub fn mark_autoplay(&mut self) {
        let details = &mut self.session.saved.record.details;
        (details.autoplay, details.assisted) = (true, true);
        self.session.best_to_beat = None;
    }

    pub fn show_game(&mut self) {
        let is_over = self.game().board().is_over();
        (self.next_screen).go_to(if is_over {
            Scene::GameOver
        } else {
            Scene::Playing
        });
    }

    fn finish_change(&mut self) {
        self.session.count_time(self.clock.elapsed());
        self.save();
        self.show_game();
    }

    fn save(&mut self) {
        let Session { saved, bests, .. } = &mut *self.session;
        bests.note(&saved.summary());
        self.storage.save(saved);
    }
}

fn begin_game(
    begin: On<BeginGame>,
    mut writer: SessionWriter,
    mut changes: MessageWriter<BoardChange>,
) {
    let is_unfinished = writer.can_continue() && writer.game().recorded_count() > 0;
    let left = if is_unfinished {
        Some(&writer.saved)
    } else {
        writer.game_left()
    };
    let left = left.filter(|left| left.id != begin.0.id).cloned();
    *writer.session = Session {
        left,
        ..Session::new(begin.0.clone(), writer.bests.clone())
    };
    writer.finish_change();
    changes.write(BoardChange::Dealt(*writer.game().board()));
}

/// Otherwise the next save would bring the game back.
fn forget_deleted_game(deleted: On<GameDeleted>, mut session: ResMut<Session>) {
    session.left.take_if(|left| left.id == deleted.0);
    if session.saved.id == deleted.0 {
        let setup = session.game().setup();
        let unplayed = Saved::new(fresh_record(setup.size(), setup.fours));
        *session = Session::new(unplayed, session.bests.clone());
    }
}

fn give_up_first_try(
    taken: On<DailyTaken>,
    mut session: ResMut<Session>,
    mut notices: MessageWriter<Notice>,
) {
    if session.saved.id == taken.0 && !session.record().details.practice {
        session.saved.record.details.mark_practice();
        session.best_to_beat = None;
        notices.write(Notice(phrase!("daily-taken")));
    }
}

/// A replay may have had the board in the meantime.
fn show_board(session: Res<Session>, mut changes: MessageWriter<BoardChange>) {
    changes.write(BoardChange::Replaced(*session.game().board()));
}
