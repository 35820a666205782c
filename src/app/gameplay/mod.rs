//! The games being played, replayed and practised. Nothing here knows how they are shown, or which
//! screen comes next: it writes [`BoardChange`]s, and says in `reports` what has happened.

pub(crate) mod analysis;
pub(crate) mod arrival;
pub(crate) mod assessments;
pub(crate) mod assist;
mod autoplay;
pub(crate) mod board_change;
mod clock;
mod commentary;
pub(crate) mod editor;
pub(crate) mod ending;
pub(crate) mod hint;
pub(crate) mod marks;
pub(crate) mod milestone;
pub(crate) mod moves;
pub(crate) mod par;
pub(crate) mod practice;
pub(crate) mod quiz;
pub(crate) mod replay;
pub(crate) mod reports;
pub(crate) mod rival;
pub(crate) mod session;
pub(crate) mod start;
pub(crate) mod teaching;
pub(crate) mod transfer;

use bevy::prelude::*;

use crate::app::frame::Phase;

pub(crate) use assist::{Assist, AssistGranted, AssistNeedsConsent};
pub(crate) use board_change::BoardChange;
pub(crate) use marks::Marks;
pub(crate) use moves::MoveAction;
pub(crate) use replay::{Replay, ReplayAction, Seek};
pub(crate) use reports::{DailyIsDone, GameOpened, GameShared, PlayGame, ReplayGame};
pub(crate) use session::Session;
pub(crate) use start::{LoadGame, Purpose, StartGame};
pub(crate) use transfer::{SendGame, Transfer};

pub(super) fn plugin(app: &mut App) {
    let advance = (
        assist::count_hint,
        assist::play_coach_move,
        teaching::follow_moves,
        session::run_clock,
        session::analyse_ending,
        rival::find_pacer,
        rival::keep_pace,
        editor::advise,
        replay::advance_replay,
        replay::judge_next_move,
        practice::show_failure,
    );
    app.add_message::<BoardChange>()
        .init_resource::<assessments::Assessments>()
        .init_resource::<par::Pars>()
        .add_plugins((
            session::plugin,
            moves::plugin,
            assist::plugin,
            start::plugin,
            ending::plugin,
            teaching::plugin,
            replay::plugin,
            practice::plugin,
            editor::plugin,
            transfer::plugin,
        ))
        .add_systems(Update, advance.chain().in_set(Phase::Advance));
}
