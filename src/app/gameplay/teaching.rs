//! A new player is taught by playing: first a slide, then a merge. Later the hint, the review and
//! the daily game are each pointed out once.

use bevy::prelude::*;

use super::board_change::BoardChange;
use super::milestone::{Milestone, Tip};
use super::moves::GameEnded;
use super::session::Session;
use crate::app::services::{Storage, Today};
use crate::app::stack::InFront;
use crate::rules::{Cell, Direction};
use crate::store::{Daily, Settings};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(tip_at_ending);
}

/// What a new player is shown how to do next.
#[derive(Clone, PartialEq)]
pub(crate) struct Prompt {
    pub direction: Direction,
    /// Two tiles that this move would merge. It is empty for a prompt that teaches only the slide.
    pub pair: Vec<Cell>,
}

impl Session {
    pub fn prompt(&self, settings: &Settings) -> Option<Prompt> {
        let board = Some(self.game().board()).filter(|_| !settings.seen_help)?;
        let merge = |direction| {
            let to = board
                .travels(direction)
                .into_iter()
                .find(|it| it.merges)?
                .to;
            let halves = board
                .travels(direction)
                .into_iter()
                .filter(|it| it.to == to);
            let pair = halves.map(|it| it.from).collect();
            Some(Prompt { direction, pair })
        };
        let slide = |direction| {
            let pair = Vec::new();
            board.slid(direction).map(|_| Prompt { direction, pair })
        };
        let merge = Direction::ALL
            .into_iter()
            .find_map(merge)
            .filter(|_| self.has_moved);
        merge.or_else(|| Direction::ALL.into_iter().find_map(slide))
    }
}

pub(super) fn follow_moves(
    mut changes: MessageReader<BoardChange>,
    mut session: Single<&mut Session, With<InFront>>,
    mut storage: ResMut<Storage>,
) {
    let turns = Vec::from_iter(changes.read().filter_map(BoardChange::played));
    let (settings, board) = (storage.settings(), *session.game().board());
    if turns.last().is_none_or(|turn| turn.after != board) {
        return;
    }
    let is_free = session.recent_milestone().is_none() && !board.is_over();
    let is_tight = 8 * board.empty_count() <= board.size().area();
    let could_use_hint = settings.undo_and_hints && !session.record().details.assisted;
    if !settings.seen_help && turns.iter().any(|turn| turn.points > 0) {
        storage.change_settings(|settings| settings.seen_help = true);
        if is_free {
            session.note(Milestone::FirstMerge);
        }
    } else if settings.seen_help
        && !settings.seen_tips.hint
        && is_free
        && is_tight
        && could_use_hint
    {
        storage.change_settings(|settings| settings.seen_tips.hint = true);
        session.note(Milestone::Tip(Tip::Hint));
    }
}

fn tip_at_ending(
    _: On<GameEnded>,
    mut session: Single<&mut Session>,
    mut storage: ResMut<Storage>,
    today: Res<Today>,
) {
    let seen = storage.settings().seen_tips;
    let knows_daily =
        storage.bests().dailies.longest_streak() > 0 || session.record().details.daily.is_some();
    if !seen.review {
        storage.change_settings(|settings| settings.seen_tips.review = true);
        session.note(Milestone::Tip(Tip::Review));
    } else if !seen.daily && !knows_daily && storage.daily(today.date) == Daily::New {
        storage.change_settings(|settings| settings.seen_tips.daily = true);
        session.note(Milestone::Tip(Tip::Daily));
    }
}
