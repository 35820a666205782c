//! The scrubber, and the buttons that step and play.

use crate::app::action::{Adjust, ReplayAction, Seek, Setting, Step};
use crate::app::gameplay::playback::PlaybackSpeed;
use crate::app::gameplay::replay::Replay;
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::Emphasis::Plain;
use crate::app::ui::widgets::{
    Control, ControlId, Decoration, Fill, Slider, Stepper, TOUCH_SIZE, TextStyle, figure,
    icon_button, pill,
};
use crate::coach::TurningPoint;
use crate::locale::phrase;
use bevy::prelude::*;
use lucide_icons::Icon;

pub(super) const PLAY_BUTTON: ControlId = ControlId::new("timeline-play");

#[derive(Component)]
pub(super) struct Knob;

/// A dot centred on a share of the track's length.
fn dot(share: f32, side: f32) -> Node {
    Node {
        position_type: PositionType::Absolute,
        left: percent(100.0 * share),
        margin: UiRect::left(px(-side / 2.0)),
        width: px(side),
        height: px(side),
        border_radius: BorderRadius::MAX,
        ..default()
    }
}

fn share(replay: &Replay, move_count: usize) -> f32 {
    move_count as f32 / replay.game().recorded_count().max(1) as f32
}

pub(super) fn scrubber(replay: &Replay) -> impl Bundle + use<> {
    let mark = |point: &TurningPoint| {
        (
            dot(share(replay, point.number - 1), 13.0),
            Fill(Paint::Warning),
            ZIndex(1),
        )
    };
    let skip = |step| ReplayAction::Seek(Seek::Skip(step));
    let marks: Vec<_> = replay.turning_points().iter().map(mark).collect();
    let track = Node {
        width: percent(100),
        height: px(4),
        ..pill()
    };
    (
        Control::new(phrase!("timeline-scrubber"), skip(Step::Forward)),
        Stepper {
            backward: skip(Step::Backward).into(),
            forward: skip(Step::Forward).into(),
        },
        Slider(|share| ReplayAction::Seek(Seek::Share(share)).into()),
        Node {
            height: px(TOUCH_SIZE),
            margin: UiRect::horizontal(px(10)),
            ..pill()
        },
        Fill(Paint::Clear),
        Children::spawn((
            Spawn((track, Fill(Paint::Muted))),
            marks,
            Spawn((Knob, dot(0.0, 22.0), Fill(Paint::Accent))),
        )),
    )
}

pub(super) fn transport(replay: &Replay, pace: PlaybackSpeed) -> impl Bundle + use<> {
    let (symbol, verb) = match replay.is_playing() {
        true => (Icon::Pause, phrase!("play-pause")),
        false => (Icon::Play, phrase!("timeline-play")),
    };
    let play = Control::new(verb, ReplayAction::TogglePlay).with_id(PLAY_BUTTON);
    let seek = |name, seek, symbol| {
        icon_button(Control::new(name, ReplayAction::Seek(seek)), symbol, Plain)
    };
    let name = phrase!(
        "choice-and-value",
        choice = phrase!("choice-pace"),
        value = phrase!("pace", moves = pace.0)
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
            figure(format!("{}/s", pace.0), TextStyle::Strong, Paint::Text),
            Decoration
        )],
    );
    (
        Node {
            justify_content: JustifyContent::SpaceBetween,
            ..default()
        },
        children![
            seek(
                phrase!("review-previous"),
                Seek::TurningPoint(Step::Backward),
                Icon::SkipBack
            ),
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
            seek(
                phrase!("review-next"),
                Seek::TurningPoint(Step::Forward),
                Icon::SkipForward
            ),
            speed,
        ],
    )
}

pub(super) fn place_knob(replay: Res<Replay>, mut knob: Single<&mut Node, With<Knob>>) {
    knob.left = percent(100.0 * share(&replay, replay.game().move_count()));
}
