//! The buttons that step and play.

use crate::app::action::{Adjust, QuizAction, ReplayAction, Seek, Setting, Step};
use crate::app::gameplay::playback::PlaybackSpeed;
use crate::app::gameplay::replay::Replay;
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::Emphasis::Plain;
use crate::app::ui::widgets::{
    Control, ControlId, Decoration, Fill, TOUCH_SIZE, TextStyle, figure, icon_button, pill,
};
use crate::locale::phrase;
use bevy::prelude::*;
use lucide_icons::Icon;

pub(super) const PLAY_BUTTON: ControlId = ControlId::new("timeline-play");

pub(super) fn transport(replay: &Replay, pace: PlaybackSpeed) -> impl Bundle + use<> {
    let (symbol, verb) = match replay.is_playing() {
        true => (Icon::Pause, phrase!("play-pause")),
        false => (Icon::Play, phrase!("timeline-play")),
    };
    let play = Control::new(verb, ReplayAction::TogglePlay).with_id(PLAY_BUTTON);
    let seek = |name, seek, symbol| {
        icon_button(Control::new(name, ReplayAction::Seek(seek)), symbol, Plain)
    };
    let ask = |name, step, symbol| {
        icon_button(
            Control::new(name, QuizAction::Ask(Seek::TurningPoint(step))),
            symbol,
            Plain,
        )
    };
    let name = phrase!(
        "choice-and-value",
        choice = phrase!("choice-pace"),
        value = phrase!("pace", times = pace.times())
    );
    let speed = (
        Control::new(name, Adjust(Setting::PlaybackSpeed, Step::Forward)),
        Node {
            width: px(TOUCH_SIZE),
            height: px(TOUCH_SIZE),
            ..pill()
        },
        Fill(Paint::Surface),
        children![(
            figure(format!("{}×", pace.times()), TextStyle::Strong, Paint::Text),
            Decoration
        )],
    );
    (
        Node {
            justify_content: JustifyContent::SpaceBetween,
            ..default()
        },
        children![
            ask(phrase!("review-previous"), Step::Backward, Icon::SkipBack),
            seek(
                phrase!("timeline-back"),
                Seek::OneMove(Step::Backward),
                Icon::ChevronLeft
            ),
            icon_button(play, symbol, Plain),
            seek(
                phrase!("timeline-forward"),
                Seek::OneMove(Step::Forward),
                Icon::ChevronRight
            ),
            ask(phrase!("review-next"), Step::Forward, Icon::SkipForward),
            speed,
        ],
    )
}
