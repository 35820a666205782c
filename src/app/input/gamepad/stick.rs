//! Turns the path of a stick into pushes in four directions.

use std::time::Duration;

use bevy::prelude::*;

use crate::app::ui::layout::{direction_of, heading};
use crate::rules::Direction;

/// How far a push from the centre goes.
const PUSH: f32 = 0.6;
/// How far a push goes that rolls along the rim from the one before.
const ROLL: f32 = 0.8;
/// Inside this the stick is at its centre. A worn one rests nearly this far out.
const CENTRE: f32 = 0.5;
/// A light push ends only here, so that a thumb which trembles at `PUSH` makes one move.
const LIGHT_RELEASE: f32 = 0.35;
/// A stick that is let go can spring past its centre for this long.
pub(super) const REBOUND_TIME: Duration = Duration::from_millis(50);

#[derive(Default)]
pub(super) struct Stick {
    /// The push in progress, and the furthest that it has gone.
    push: Option<(Direction, f32)>,
    last_release: Option<(Direction, Duration)>,
    has_left_centre: bool,
}

pub(super) struct StickPush {
    pub direction: Direction,
    /// It follows a push the other way at once. Only its length will tell whether it was meant.
    pub may_be_rebound: bool,
}

impl Stick {
    pub fn direction(&self) -> Option<Direction> {
        self.push.map(|(direction, _)| direction)
    }

    /// `position` runs from −1 to 1, with y pointing down.
    pub fn move_to(&mut self, position: Vec2, time: Duration) -> Option<StickPush> {
        if let Some((direction, peak)) = self.push {
            let reach = position.dot(heading(direction));
            if reach >= if peak >= ROLL { CENTRE } else { LIGHT_RELEASE } {
                self.push = Some((direction, peak.max(reach)));
                return None;
            }
            (self.push, self.last_release) = (None, Some((direction, time)));
        }

        let (direction, reach) = (direction_of(position), position.abs().max_element());
        self.has_left_centre &= reach >= CENTRE;
        let has_crossed_centre =
            |(before, _): (Direction, _)| heading(before) == -heading(direction);
        let crossing = self
            .last_release
            .filter(|&release| has_crossed_centre(release));
        let is_roll = self.has_left_centre && crossing.is_none();
        (reach >= if is_roll { ROLL } else { PUSH }).then(|| {
            (self.push, self.has_left_centre) = (Some((direction, reach)), true);
            StickPush {
                direction,
                may_be_rebound: crossing
                    .is_some_and(|(_, at)| time.saturating_sub(at) < REBOUND_TIME),
            }
        })
    }
}
