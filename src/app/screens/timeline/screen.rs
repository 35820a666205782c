//! What surrounds the board on the timeline.

use bevy::prelude::*;
use lucide_icons::Icon;

use super::captions::{Caption, update_captions};
use super::transport::{PLAY_BUTTON, place_knob, scrubber, transport};
use super::verdict::{verdict, verdict_card};
use crate::app::action::{
    Action, Destination, Input, Navigation, ReplayAction, Seek, Step, TransferAction,
};
use crate::app::frame::Phase;
use crate::app::gameplay::playback::PlaybackSpeed;
use crate::app::gameplay::replay::Replay;
use crate::app::input::Device;
use crate::app::services::capabilities::Capabilities;
use crate::app::state::Scene;
use crate::app::ui::layout::Layout;
use crate::app::ui::widgets::Emphasis::{Plain, Primary};
use crate::app::ui::widgets::{
    AddScreen, Control, Focus, TextStyle, button, column, icon_button, row, screen,
};
use crate::locale::phrase;
use crate::rules::Direction;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Scene::Timeline, spawn_timeline_screen)
        .rebuild_when_changed(what_timeline_shows)
        .add_observer(focus_play_button)
        .add_systems(
            Update,
            (update_captions, place_knob)
                .run_if(in_state(Scene::Timeline))
                .in_set(Phase::Present),
        );
}

pub(crate) fn interpret(input: Input) -> Option<Action> {
    let seek = match input {
        Input::Undo | Input::Swipe(Direction::Right) => Seek::OneMove(Step::Backward),
        Input::Redo | Input::Swipe(Direction::Left) => Seek::OneMove(Step::Forward),
        Input::Leap(step) => Seek::End(step),
        _ => return None,
    };
    Some(ReplayAction::Seek(seek).into())
}

fn what_timeline_shows(replay: Option<Res<Replay>>) -> Option<(Option<usize>, [bool; 3])> {
    let replay = replay?;
    let facts = [
        replay.is_playing(),
        replay.review().is_some(),
        replay.game().board().is_over(),
    ];
    Some((replay.turning_point().map(|point| point.number), facts))
}

/// Watch from the start becomes Play on from here, which a second Enter must not press.
fn focus_play_button(action: On<ReplayAction>, mut focus: ResMut<Focus>) {
    if *action == ReplayAction::PlayFromStart {
        focus.set_in_scene(PLAY_BUTTON);
    }
}

fn spawn_timeline_screen(
    layout: Res<Layout>,
    replay: Res<Replay>,
    speed: Res<PlaybackSpeed>,
    capabilities: Res<Capabilities>,
    device: Res<Device>,
    mut commands: Commands,
) {
    let panel = layout
        .around_board(Scene::Timeline, replay.game().board().size())
        .panel;
    let gap = |gap: u8| Node {
        row_gap: px(gap),
        ..column()
    };
    let apart = Node {
        margin: UiRect::top(px(4)),
        ..row()
    };
    commands
        .spawn(screen("Timeline", panel, JustifyContent::SpaceBetween))
        .with_children(|screen| {
            screen
                .spawn(gap(if layout.is_short() { 4 } else { 8 }))
                .with_children(|top| {
                    top.spawn(row())
                        .with_children(|bar| title_bar(bar, &replay, &capabilities, *device));
                    top.spawn(verdict_card(&layout))
                        .with_children(|card| verdict(card, &replay));
                });
            screen.spawn((
                gap(4),
                children![
                    scrubber(&replay),
                    transport(&replay, *speed),
                    (apart, children![main_button(&replay)])
                ],
            ));
        });
}

fn title_bar(
    bar: &mut ChildSpawnerCommands,
    replay: &Replay,
    capabilities: &Capabilities,
    device: Device,
) {
    let back = Control::new(phrase!("back"), Navigation::Back);
    let copy = Control::new(
        phrase!("transfer-copy"),
        TransferAction::Send(Destination::Clipboard),
    );
    let export = Control::new(
        phrase!("transfer-export"),
        TransferAction::Send(Destination::File),
    );
    bar.spawn(icon_button(back, Icon::ArrowLeft, Plain));
    bar.spawn((
        Node {
            flex_grow: 1.0,
            min_width: px(0),
            row_gap: px(0),
            overflow: Overflow::clip_x(),
            ..column()
        },
        children![
            Caption::Move.label(replay, TextStyle::Strong),
            Caption::Score.label(replay, TextStyle::Caption)
        ],
    ));
    bar.spawn(icon_button(copy, Icon::Copy, Plain));
    if capabilities.file_dialogs.is_some() {
        bar.spawn(icon_button(
            export.enabled_if(device.can_use_file_dialogs()),
            Icon::Download,
            Plain,
        ));
    }
    if capabilities.share.is_some() {
        let share = Control::new(
            phrase!("transfer-share"),
            TransferAction::Send(Destination::OtherApp),
        );
        bar.spawn(icon_button(share, Icon::Share2, Plain));
    }
}

fn main_button(replay: &Replay) -> impl Bundle + use<> {
    let is_over = replay.game().board().is_over();
    let may_have_points = replay.review().is_none() || !replay.turning_points().is_empty();
    let (words, action, symbol) = if replay.turning_point().is_some() {
        (
            phrase!("review-try-again"),
            ReplayAction::PlayOn,
            Icon::RotateCcw,
        )
    } else if !is_over {
        (
            phrase!("timeline-play-on"),
            ReplayAction::PlayOn,
            Icon::GitBranch,
        )
    } else if may_have_points {
        (
            phrase!("review-worst"),
            ReplayAction::Seek(Seek::WorstTurningPoint),
            Icon::GraduationCap,
        )
    } else {
        (
            phrase!("timeline-watch"),
            ReplayAction::PlayFromStart,
            Icon::Play,
        )
    };
    button(Control::new(words, action).first(), symbol, Primary)
}
