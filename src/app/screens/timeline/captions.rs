//! Text that changes too often to rebuild the screen for.

use crate::app::gameplay::replay::Replay;
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::{Localized, TextStyle, label};
use crate::coach::has_weights;
use crate::locale::{Phrase, grouped, phrase};
use bevy::prelude::*;

#[derive(Component, Clone, Copy)]
pub(super) enum Caption {
    Move,
    Score,
    Progress,
}

impl Caption {
    fn phrase(self, replay: &Replay) -> Phrase {
        let game = replay.game();
        match self {
            Self::Move if replay.turning_point().is_some() => {
                phrase!("timeline-before", number = game.move_count() + 1)
            }
            Self::Move => phrase!(
                "timeline-move",
                number = game.move_count(),
                total = game.recorded_count()
            ),
            Self::Score => phrase!("timeline-score", score = grouped(game.score())),
            Self::Progress if !has_weights() => phrase!("coach-loading"),
            Self::Progress => phrase!(
                "review-progress",
                percent = (replay.review_progress() * 100.0) as u8
            ),
        }
    }

    pub(super) fn label(self, replay: &Replay, style: TextStyle) -> impl Bundle + use<> {
        (self, label(self.phrase(replay), style, Paint::Text))
    }
}

pub(super) fn update_captions(
    replay: Res<Replay>,
    mut captions: Query<(&Caption, &mut Localized)>,
) {
    for (caption, mut localized) in &mut captions {
        localized.set_if_neq(Localized(caption.phrase(&replay)));
    }
}
