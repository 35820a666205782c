//! Text that changes too often to rebuild the screen for.

use crate::app::gameplay::replay::Replay;
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::{Says, Type, grouped, label};
use crate::locale::{Message as Sentence, message};
use bevy::prelude::*;

#[derive(Component, Clone, Copy)]
pub(super) enum Caption {
    Move,
    Score,
    Progress,
}

impl Caption {
    fn sentence(self, replay: &Replay) -> Sentence {
        let game = &replay.game;
        match self {
            Self::Move => message!(
                "timeline-move",
                number = game.move_count(),
                total = game.recorded_count()
            ),
            Self::Score => message!("timeline-score", score = grouped(game.score())),
            Self::Progress => message!(
                "review-progress",
                percent = (replay.progress.fraction() * 100.0) as u8
            ),
        }
    }

    pub(super) fn label(self, replay: &Replay, style: Type) -> impl Bundle + use<> {
        (self, label(self.sentence(replay), style, Paint::Text))
    }
}

pub(super) fn update_captions(replay: Res<Replay>, mut captions: Query<(&Caption, &mut Says)>) {
    for (caption, mut says) in &mut captions {
        says.set_if_neq(Says(caption.sentence(&replay)));
    }
}
