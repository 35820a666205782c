//! How far the two lines of a comparison have been played out.

use std::time::Duration;

use bevy::prelude::*;

use crate::app::action::Step;
use crate::app::frame::Phase;
use crate::app::services::KeepDrawing;
use crate::app::stack::InFront;
use crate::app::ui::Layout;
use crate::coach::Comparison;

/// How long a move stays in view.
const PACE: Duration = Duration::from_millis(1100);
/// The first and the last board of a line stay for longer, since there is more to take in.
const PACE_AT_ENDS: Duration = Duration::from_millis(2000);
/// Two boards need this much room, beside their words.
const ROOM_FOR_BOTH: Vec2 = Vec2::new(560.0, 350.0);

pub(in crate::app::screens) fn plugin(app: &mut App) {
    app.add_observer(control)
        .add_systems(Update, advance.in_set(Phase::Advance))
        .keep_drawing_while(|why: Single<&Why, With<InFront>>| why.is_playing);
}

#[derive(Component, Clone)]
pub(crate) struct Why {
    pub comparison: Comparison,
    /// The line that is in view, where they take turns.
    pub side: Side,
    /// How many moves of the line have been made.
    pub moves: usize,
    pub is_playing: bool,
    /// When the next move is made. It is set in the first frame that shows this one.
    due: Option<Duration>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Side {
    Worse,
    Better,
}

#[derive(Event, Clone, Copy)]
pub(super) enum WhyAction {
    Step(Step),
    /// Shows the same move of a line.
    Show(Side),
    TogglePlay,
}

pub(super) fn take_turns(layout: &Layout) -> bool {
    layout.text_room().cmplt(ROOM_FOR_BOTH).any()
}

impl Why {
    pub fn new(comparison: &Comparison) -> Self {
        Self {
            comparison: comparison.clone(),
            side: Side::Worse,
            moves: 0,
            is_playing: true,
            due: None,
        }
    }

    /// Both lines have this many moves.
    pub fn length(&self) -> usize {
        self.comparison.worse.turns.len()
    }

    pub fn is_at_end(&self, layout: &Layout) -> bool {
        self.moves == self.length() && (self.side == Side::Better || !take_turns(layout))
    }

    fn step(&mut self, step: Step, layout: &Layout) {
        let (length, turns) = (self.length(), take_turns(layout));
        (self.side, self.moves) = match (step, self.side) {
            (Step::Forward, Side::Worse) if turns && self.moves == length => (Side::Better, 0),
            (Step::Backward, Side::Better) if turns && self.moves == 0 => (Side::Worse, length),
            (_, side) => (
                side,
                self.moves.saturating_add_signed(step.sign()).min(length),
            ),
        };
        self.due = None;
    }
}

fn control(action: On<WhyAction>, mut why: Single<&mut Why>, layout: Res<Layout>) {
    let was_playing = std::mem::take(&mut why.is_playing);
    match *action {
        WhyAction::Step(step) => why.step(step, &layout),
        WhyAction::Show(side) => why.side = side,
        WhyAction::TogglePlay if why.is_at_end(&layout) => **why = Why::new(&why.comparison),
        WhyAction::TogglePlay => (why.is_playing, why.due) = (!was_playing, Some(Duration::ZERO)),
    }
}

fn advance(mut why: Single<&mut Why, With<InFront>>, layout: Res<Layout>, time: Res<Time<Real>>) {
    if why.is_playing && why.due.is_some_and(|due| time.elapsed() >= due) {
        why.step(Step::Forward, &layout);
    }
    let is_at_an_end = why.moves == 0 || why.moves == why.length();
    let pace = if is_at_an_end { PACE_AT_ENDS } else { PACE };
    why.due.get_or_insert(time.elapsed() + pace);
    why.is_playing &= !why.is_at_end(&layout);
}
