//! The line between the scores and the board.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use lucide_icons::Icon;

use crate::app::gameplay::autoplay::Autoplay;
use crate::app::gameplay::hint::Hint;
use crate::app::gameplay::session::{Milestone, Session};
use crate::app::input::Device;
use crate::app::screens::advice::advice_line;
use crate::app::services::preferences::Preferences;
use crate::app::ui::names::game_title;
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::{TextStyle, label, news, pill};
use crate::coach::{Advice, has_weights};
use crate::locale::{Phrase, grouped, phrase};

/// A game that was started past the menu has had no welcome, so its first moves say how to play.
const GUIDED_MOVES: usize = 3;

#[derive(PartialEq)]
pub(super) enum Status {
    Hint(Advice, Option<Phrase>),
    /// An icon's character, a headline, and what goes under it.
    News(char, Phrase, Option<Phrase>),
    Title(Phrase),
}

#[derive(SystemParam)]
pub(super) struct StatusSources<'w> {
    pub session: Res<'w, Session>,
    pub device: Res<'w, Device>,
    preferences: Res<'w, Preferences>,
    hint: Res<'w, Hint>,
    autoplay: Option<Res<'w, Autoplay>>,
}

impl StatusSources<'_> {
    pub fn status(&self) -> Status {
        let (details, game) = (&self.session.record().details, self.session.game());
        let news = |symbol: Icon, headline, remark| Status::News(symbol.into(), headline, remark);
        let milestone = self.session.recent_milestone();
        if let Some(advice) = self.hint.advice() {
            let remark =
                (milestone == Some(Milestone::Helped)).then(|| phrase!("play-helped-short"));
            Status::Hint(advice.clone(), remark)
        } else if self.hint.waits_for_coach() || (self.autoplay.is_some() && !has_weights()) {
            news(Icon::Download, phrase!("coach-loading"), None)
        } else if self.autoplay.is_some() {
            news(
                Icon::Bot,
                phrase!("play-autoplay"),
                Some(phrase!("play-autoplay-counts")),
            )
        } else if let Some(left) = self.session.game_left() {
            let remark = phrase!(
                "play-left-remark",
                score = grouped(left.record.game.score())
            );
            news(Icon::History, phrase!("play-left"), Some(remark))
        } else if milestone == Some(Milestone::Helped) {
            news(
                Icon::LifeBuoy,
                phrase!("play-helped"),
                Some(phrase!("play-helped-remark")),
            )
        } else if let Some(Milestone::Made(tile)) = milestone {
            let next = phrase!("play-next-goal", tile = game.board().next_goal().value());
            news(
                Icon::Trophy,
                phrase!("play-won", tile = tile.value()),
                Some(next),
            )
        } else if !self.preferences.seen_help && game.move_count() < GUIDED_MOVES {
            let how = match *self.device {
                Device::Keyboard | Device::Mouse => phrase!("play-guide-keys"),
                Device::Touch => phrase!("play-guide-touch"),
                Device::Gamepad(_) => phrase!("play-guide-pad"),
            };
            news(Icon::Move, how, Some(phrase!("play-guide-merge")))
        } else {
            Status::Title(game_title(game.setup().size(), game.setup().fours, details))
        }
    }
}

impl Status {
    pub fn spawn(self, parent: &mut ChildSpawnerCommands) {
        match self {
            Self::Hint(advice, remark) => parent.spawn(advice_line(&advice, remark)),
            Self::News(symbol, headline, remark) => parent.spawn(news(symbol, headline, remark)),
            Self::Title(title) => parent.spawn((
                Node {
                    flex_grow: 1.0,
                    align_items: AlignItems::End,
                    ..pill()
                },
                children![label(title, TextStyle::Body, Paint::Muted)],
            )),
        };
    }
}
