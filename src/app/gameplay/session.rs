//! The current game: starting it, resolving its moves, and keeping it saved.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::action::Action;
use crate::app::gameplay::board_change::BoardChange;
use crate::app::services::notice::Notice;
use crate::app::services::preferences::Preferences;
use crate::app::services::storage::Storage;
use crate::app::state::{CurrentScreen, Overlay, Scene};
use crate::formats::Record;
use crate::locale::phrase;
use crate::rules::{Direction, Fours, Game, MAX_MOVES, Refusal, Setup, Size, Start, fresh_seed};
use crate::store::{Bests, GameId, Restored, Saved, daily_setup};

/// A longer gap between moves is a break, and not time played.
const LONGEST_THOUGHT: Duration = Duration::from_secs(60);

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<BoardChange>()
        .add_message::<NewBest>()
        .add_observer(resolve_move)
        .add_observer(start_game)
        .add_observer(begin)
        .add_systems(OnEnter(Scene::Playing), show_board)
        .add_systems(OnEnter(Scene::GameOver), show_board);
}

#[derive(Resource)]
pub(crate) struct Session {
    pub saved: Saved,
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

/// The current game has just passed the best score.
#[derive(Message)]
pub(crate) struct NewBest;

impl BeginGame {
    pub fn new(record: Record) -> Self {
        Self(Saved {
            id: GameId::fresh(),
            record,
        })
    }
}

fn fresh_record(size: Size, fours: Fours) -> Record {
    Record::new(Game::new(Setup::fresh(size, fours, fresh_seed())))
}

impl Session {
    pub fn restore(restored: &Restored) -> Self {
        let unplayed = || {
            BeginGame::new(fresh_record(
                restored.settings.size,
                restored.settings.fours,
            ))
            .0
        };
        Self::new(
            restored.current.clone().unwrap_or_else(unplayed),
            restored.bests.clone(),
        )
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

    /// Lets go of a game that was deleted, so that no save brings it back.
    pub fn forget(&mut self, id: &GameId) {
        if self.saved.id == *id {
            let setup = self.game().setup();
            let unplayed = BeginGame::new(fresh_record(setup.size(), setup.fours)).0;
            *self = Self::new(unplayed, self.bests.clone());
        }
    }

    pub fn game(&self) -> &Game {
        &self.saved.record.game
    }

    /// The best score among games like this one. Assisted games have their own.
    pub fn best(&self) -> u64 {
        let setup = self.game().setup();
        if self.saved.record.sets_records() {
            self.bests.record(setup.size(), setup.fours)
        } else {
            self.bests.apart(setup.size(), setup.fours)
        }
    }

    /// Whether there is a game in progress to go back to.
    pub fn can_continue(&self) -> bool {
        let game = self.game();
        let has_begun = game.recorded_count() > 0
            || self.saved.record.details.daily.is_some()
            || matches!(game.setup().start, Start::Position { .. });
        has_begun && !game.board().is_over()
    }

    fn scene(&self) -> Scene {
        if self.game().board().is_over() {
            Scene::GameOver
        } else {
            Scene::Playing
        }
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

/// The only way to change the current game, so that no change goes unsaved or unseen.
#[derive(SystemParam)]
pub(crate) struct SessionWriter<'w, 's> {
    session: ResMut<'w, Session>,
    storage: Res<'w, Storage>,
    clock: Res<'w, Time<Real>>,
    changes: MessageWriter<'w, BoardChange>,
    new_best: MessageWriter<'w, NewBest>,
    notices: MessageWriter<'w, Notice>,
    commands: Commands<'w, 's>,
}

impl SessionWriter<'_, '_> {
    pub fn game(&self) -> &Game {
        self.session.game()
    }

    pub fn play(&mut self, direction: Direction) -> Result<(), Refusal> {
        let played = self.session.saved.record.game.play(direction);
        match played {
            Ok(turn) => self.announce(BoardChange::Played(turn)),
            Err(Refusal::Blocked) => _ = self.changes.write(BoardChange::Blocked(direction)),
            Err(Refusal::MoveLimit) => {
                self.notices
                    .write(Notice(phrase!("play-move-limit", limit = MAX_MOVES)));
            }
        }
        played.map(drop)
    }

    pub fn mark_assisted(&mut self) {
        if !std::mem::replace(&mut self.session.saved.record.details.assisted, true) {
            self.session.best_to_beat = None;
            self.save();
        }
    }

    fn undo(&mut self) {
        if let Some(turn) = self.session.saved.record.game.undo() {
            self.mark_assisted();
            self.announce(BoardChange::Undone(turn));
        }
    }

    fn redo(&mut self) {
        if let Some(turn) = self.session.saved.record.game.redo() {
            self.announce(BoardChange::Played(turn));
        }
    }

    fn announce(&mut self, change: BoardChange) {
        self.session.count_time(self.clock.elapsed());
        self.save();
        self.changes.write(change);
        let score = self.game().score();
        if self
            .session
            .best_to_beat
            .take_if(|best| score > *best)
            .is_some()
        {
            self.new_best.write(NewBest);
        }
        self.commands.trigger(Action::Go(self.session.scene()));
    }

    fn save(&mut self) {
        let Session { saved, bests, .. } = &mut *self.session;
        bests.note(&saved.record);
        self.storage.save(saved);
    }
}

fn resolve_move(action: On<Action>, screen: CurrentScreen, mut session_writer: SessionWriter) {
    match *action {
        Action::Steer(direction) | Action::Swipe(direction) if screen.is(Scene::Playing) => {
            _ = session_writer.play(direction);
        }
        Action::Undo if screen.is_at_the_board() => session_writer.undo(),
        Action::Redo if screen.is_at_the_board() => session_writer.redo(),
        _ => {}
    }
}

fn start_game(
    action: On<Action>,
    screen: CurrentScreen,
    session: Res<Session>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    match *action {
        Action::Continue => commands.trigger(Action::Go(session.scene())),
        Action::NewGame if screen.is(Scene::Menu) => {
            commands.trigger(BeginGame::new(fresh_record(
                preferences.size,
                preferences.fours,
            )));
            if !preferences.seen_help {
                commands.trigger(Action::Show(Overlay::Help));
            }
        }
        Action::NewGame if screen.is_at_the_board() => {
            let setup = session.game().setup();
            commands.trigger(BeginGame::new(fresh_record(setup.size(), setup.fours)));
        }
        Action::Daily => {
            let today = jiff::ZonedDateTime::now().date();
            if session.saved.record.details.daily == Some(today) && session.can_continue() {
                commands.trigger(Action::Continue);
            } else {
                let mut record = Record::new(Game::new(daily_setup(today)));
                record.details.daily = Some(today);
                record.details.assisted = session.bests.has_tried_daily(today);
                if record.details.assisted {
                    commands.write_message(Notice(phrase!("daily-again")));
                }
                commands.trigger(BeginGame::new(record));
            }
        }
        _ => {}
    }
}

fn begin(begin: On<BeginGame>, mut session_writer: SessionWriter) {
    *session_writer.session = Session::new(begin.0.clone(), session_writer.session.bests.clone());
    session_writer.announce(BoardChange::Dealt(*session_writer.game().board()));
}

fn show_board(session: Res<Session>, mut changes: MessageWriter<BoardChange>) {
    changes.write(BoardChange::Replaced(*session.game().board()));
}
