//! The coach plays the current game until any input takes it back.

use std::time::Duration;

use bevy::prelude::*;

use crate::app::action::Action;
use crate::app::frame::Phase;
use crate::app::gameplay::hint::AdviceRequest;
use crate::app::gameplay::session::SessionWriter;
use crate::app::services::preferences::PlaybackSpeed;
use crate::app::services::redraw::{Waker, request_redraw};
use crate::app::state::Scene;
use crate::app::ui::widgets::Rebuild;

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(start)
        .add_systems(OnExit(Scene::Playing), stop)
        .add_systems(
            Update,
            (
                stop.run_if(on_message::<Action>),
                (play, request_redraw).run_if(resource_exists::<Autoplay>),
            )
                .chain()
                .in_set(Phase::Receive),
        );
}

#[derive(Resource)]
pub(crate) struct Autoplay {
    request: AdviceRequest,
    since_move: Duration,
}

fn start(
    action: On<Action>,
    waker: Res<Waker>,
    mut session_writer: SessionWriter,
    mut commands: Commands,
) {
    if *action == Action::Autoplay && !session_writer.game().board().is_over() {
        session_writer.mark_assisted();
        let request = AdviceRequest::ask(session_writer.game(), &waker);
        commands.insert_resource(Autoplay {
            request,
            since_move: Duration::ZERO,
        });
        commands.trigger(Action::Continue);
    }
}

pub(crate) fn play(
    mut autoplay: ResMut<Autoplay>,
    time: Res<Time<Real>>,
    pace: Res<PlaybackSpeed>,
    waker: Res<Waker>,
    mut session_writer: SessionWriter,
    mut commands: Commands,
) {
    autoplay.since_move += time.delta();
    if !autoplay.request.is_about(session_writer.game()) {
        // A file was dropped on the window: that game is the player's.
        return commands.run_system_cached(stop);
    }
    if autoplay.since_move < pace.interval() {
        return;
    }
    let Some(advice) = autoplay.request.take_answer() else {
        return;
    };
    if advice
        .first()
        .is_some_and(|best| session_writer.play(best.direction).is_ok())
    {
        autoplay.since_move = (autoplay.since_move - pace.interval()).min(pace.interval() / 2);
        autoplay.request = AdviceRequest::ask(session_writer.game(), &waker);
    } else {
        commands.run_system_cached(stop);
    }
}

fn stop(autoplay: Option<Res<Autoplay>>, mut commands: Commands) {
    if autoplay.is_some() {
        commands.remove_resource::<Autoplay>();
        commands.write_message(Rebuild);
    }
}
