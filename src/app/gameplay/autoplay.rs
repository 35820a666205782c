//! The coach plays the current game until any input takes it back.

use std::time::Duration;

use bevy::prelude::*;

use super::board_change::BoardChange;
use super::playback::PlaybackSpeed;
use super::session::SessionWriter;
use crate::app::action::{Input, StartAutoplay};
use crate::app::frame::Phase;
use crate::app::services::job::{Job, Jobs};
use crate::app::services::redraw::KeepDrawing;
use crate::app::state::Scene;
use crate::coach::{Effort, Rating, has_weights, rate_moves};
use crate::rules::{Board, Game};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_autoplay)
        .add_observer(|_: On<Input>, commands: Commands| stop_autoplay(commands))
        .add_systems(OnExit(Scene::Playing), stop_autoplay)
        .add_systems(
            Update,
            play_coach_move
                .run_if(resource_exists::<Autoplay>)
                .in_set(super::Moves)
                .in_set(Phase::Advance),
        )
        .keep_drawing_while(resource_exists::<Autoplay>.and_then(has_weights));
}

/// Exists while the coach is playing.
#[derive(Resource)]
pub(crate) struct Autoplay {
    /// The board that the engine is thinking about, in a job.
    board: Board,
    ratings: Job<Vec<Rating>>,
    since_move: Duration,
}

impl Autoplay {
    fn think(game: &Game, jobs: &Jobs, since_move: Duration) -> Self {
        let (board, fours) = (*game.board(), game.setup().fours);
        let ratings = jobs.ask_coach(async move || rate_moves(&board, fours, Effort::Normal));
        Self {
            board,
            ratings,
            since_move,
        }
    }
}

fn start_autoplay(
    _: On<StartAutoplay>,
    jobs: Jobs,
    mut session: SessionWriter,
    mut commands: Commands,
) {
    if !session.game().board().is_over() {
        session.show_game();
        commands.insert_resource(Autoplay::think(session.game(), &jobs, Duration::ZERO));
    }
}

fn stop_autoplay(mut commands: Commands) {
    commands.remove_resource::<Autoplay>();
}

pub(super) fn play_coach_move(
    mut autoplay: ResMut<Autoplay>,
    time: Res<Time<Real>>,
    speed: Res<PlaybackSpeed>,
    jobs: Jobs,
    mut session: SessionWriter,
    mut changes: MessageWriter<BoardChange>,
    commands: Commands,
) {
    // A file that was dropped on the window has replaced the game.
    if autoplay.board != *session.game().board() {
        return stop_autoplay(commands);
    }
    autoplay.since_move += time.delta();
    let Some(late_by) = autoplay.since_move.checked_sub(speed.interval()) else {
        return;
    };
    let Some(ratings) = autoplay.ratings.take() else {
        return;
    };
    session.mark_autoplay();
    let Some(Ok(turn)) = ratings.first().map(|best| session.play(best.direction)) else {
        return stop_autoplay(commands);
    };
    changes.write(BoardChange::Played(turn));
    *autoplay = Autoplay::think(session.game(), &jobs, late_by.min(speed.interval() / 2));
}
