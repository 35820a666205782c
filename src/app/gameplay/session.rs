//! The current game, and the only way to change it.

use std::ops::Deref;
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::board_change::BoardChange;
use crate::app::services::storage::Storage;
use crate::app::state::{NextScreen, Scene};
use crate::formats::Record;
use crate::rules::{Direction, Fours, Game, Refusal, Setup, Size, Start, Turn, fresh_seed};
use crate::store::{Bests, GameId, Restored, Saved};

/// A longer gap between moves is a break, and not time played.
const LONGEST_THOUGHT: Duration = Duration::from_secs(60);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<NewBest>()
        .add_observer(begin_game)
        .add_observer(forget_deleted_game)
        .add_systems(OnEnter(Scene::Playing), show_board)
        .add_systems(OnEnter(Scene::GameOver), show_board);
}

#[derive(Resource)]
pub(crate) struct Session {
    saved: Saved,
    bests: Bests,
    /// The best score that stood before this game, until it is beaten.
    best_to_beat: Option<u64>,
    last_move_at: Option<Duration>,
    /// Time played that does not yet make a whole second.
    uncounted: Duration,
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
            best_to_beat: None,
            last_move_at: None,
            uncounted: Duration::ZERO,
        };
        session.best_to_beat = Some(session.best()).filter(|&best| best > session.game().score());
        session
    }

    pub fn record(&self) -> &Record {
        &self.saved.record
    }

    pub fn game(&self) -> &Game {
        &self.saved.record.game
    }

    /// The best score among games like this one. Assisted games have their own.
    pub fn best(&self) -> u64 {
        let setup = self.game().setup();
        if self.record().sets_records() {
            self.bests.record(setup.size(), setup.fours)
        } else {
            self.bests.apart(setup.size(), setup.fours)
        }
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
        let turn = self.session.saved.record.game.play(direction)?;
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
        if !std::mem::replace(&mut self.session.saved.record.details.assisted, true) {
            self.session.best_to_beat = None;
            self.save();
        }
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
        let score = self.game().score();
        if (self.session.best_to_beat.take_if(|best| score > *best)).is_some() {
            self.new_best.write(NewBest);
        }
        self.show_game();
    }

    fn save(&mut self) {
        let Session { saved, bests, .. } = &mut *self.session;
        bests.note(&saved.record);
        self.storage.save(saved);
    }
}

fn begin_game(
    begin: On<BeginGame>,
    mut writer: SessionWriter,
    mut changes: MessageWriter<BoardChange>,
) {
    *writer.session = Session::new(begin.0.clone(), writer.bests.clone());
    writer.finish_change();
    changes.write(BoardChange::Dealt(*writer.game().board()));
}

/// Otherwise the next save would bring the game back.
fn forget_deleted_game(deleted: On<GameDeleted>, mut session: ResMut<Session>) {
    if session.saved.id == deleted.0 {
        let setup = session.game().setup();
        let unplayed = Saved::new(fresh_record(setup.size(), setup.fours));
        *session = Session::new(unplayed, session.bests.clone());
    }
}

/// A replay may have had the board in the meantime.
fn show_board(session: Res<Session>, mut changes: MessageWriter<BoardChange>) {
    changes.write(BoardChange::Replaced(*session.game().board()));
}
