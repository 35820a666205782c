//! The coach plays the current game until any input takes it back.

use std::time::Duration;

use bevy::prelude::*;

use crate::app::action::Action;
use crate::app::frame::Step;
use crate::app::gameplay::hint::Question;
use crate::app::gameplay::session::Table;
use crate::app::services::preferences::Pace;
use crate::app::services::redraw::{Waker, stay_awake};
use crate::app::state::Scene;
use crate::app::ui::widgets::Rebuild;

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(start)
        .add_systems(OnExit(Scene::Playing), stop)
        .add_systems(
            Update,
            (
                stop.run_if(on_message::<Action>),
                (play, stay_awake).run_if(resource_exists::<Autoplay>),
            )
                .chain()
                .in_set(Step::Receive),
        );
}

#[derive(Resource)]
pub(crate) struct Autoplay {
    question: Question,
    since_move: Duration,
}

fn start(action: On<Action>, waker: Res<Waker>, mut table: Table, mut commands: Commands) {
    if *action == Action::Autoplay && !table.game().board().is_over() {
        table.mark_assisted();
        let question = Question::ask(table.game(), &waker);
        commands.insert_resource(Autoplay {
            question,
            since_move: Duration::ZERO,
        });
        commands.trigger(Action::Continue);
    }
}

pub(crate) fn play(
    mut autoplay: ResMut<Autoplay>,
    time: Res<Time<Real>>,
    pace: Res<Pace>,
    waker: Res<Waker>,
    mut table: Table,
    mut commands: Commands,
) {
    autoplay.since_move += time.delta();
    if !autoplay.question.is_about(table.game()) {
        // A file was dropped on the window: that game is the player's.
        return commands.run_system_cached(stop);
    }
    if autoplay.since_move < pace.interval() {
        return;
    }
    let Some(advice) = autoplay.question.take_answer() else {
        return;
    };
    if advice
        .first()
        .is_some_and(|best| table.play(best.direction).is_ok())
    {
        autoplay.since_move = (autoplay.since_move - pace.interval()).min(pace.interval() / 2);
        autoplay.question = Question::ask(table.game(), &waker);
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
