//! What surrounds the board on the timeline.

use bevy::prelude::*;
use lucide_icons::Icon;

use super::captions::{Caption, update_captions};
use super::transport::{scrubber, transport, update_knob};
use super::verdict::{verdict, verdict_card};
use crate::app::action::Action;
use crate::app::frame::Phase;
use crate::app::gameplay::replay::Replay;
use crate::app::gameplay::transfer::Capabilities;
use crate::app::services::preferences::PlaybackSpeed;
use crate::app::state::Scene;
use crate::app::ui::layout::Layout;
use crate::app::ui::widgets::Emphasis::{Plain, Primary};
use crate::app::ui::widgets::{
    FirstFocus, Rebuild, TextStyle, button, column, icon_button, row, screen,
};
use crate::locale::phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            watch_replay
                .after(crate::app::gameplay::hint::follow_board)
                .in_set(Phase::Adapt),
            spawn_timeline_screen.in_set(Phase::Build),
            (update_captions, update_knob).in_set(Phase::Present),
        )
            .run_if(in_state(Scene::Timeline)),
    );
}

fn watch_replay(
    replay: Res<Replay>,
    mut seen: Local<(Option<usize>, [bool; 3])>,

    mut rebuild: MessageWriter<Rebuild>,
) {
    let point = replay.turning_point();

    let facts = [
        replay.is_playing(),
        replay.review.is_some(),
        replay.game.board().is_over(),
    ];
    let now = (point.map(|point| point.number), facts);
    if std::mem::replace(&mut *seen, now) != now {
        rebuild.write(Rebuild);
    }
}

fn spawn_timeline_screen(
    layout: Res<Layout>,
    replay: Res<Replay>,
    pace: Res<PlaybackSpeed>,
    capabilities: Res<Capabilities>,
    mut commands: Commands,
) {
    let panel = layout
        .around_board(Scene::Timeline, replay.game.board().size())
        .panel;
    let tight = Node {
        row_gap: px(if layout.is_short() { 4 } else { 8 }),
        ..column()
    };

    commands
        .spawn(screen(panel, JustifyContent::SpaceBetween))
        .with_children(|screen| {
            screen.spawn(tight.clone()).with_children(|top| {
                top.spawn(row()).with_children(|bar| {
                    bar.spawn(icon_button(
                        Action::Back,
                        Icon::ArrowLeft,
                        phrase!("back"),
                        Plain,
                    ));
                    bar.spawn((
                        Node {
                            flex_grow: 1.0,
                            min_width: px(0),
                            row_gap: px(0),
                            overflow: Overflow::clip_x(),
                            ..column()
                        },
                        children![
                            Caption::Move.label(&replay, TextStyle::Strong),
                            Caption::Score.label(&replay, TextStyle::Caption)
                        ],
                    ));
                    bar.spawn(icon_button(
                        Action::Copy,
                        Icon::Copy,
                        phrase!("transfer-copy"),
                        Plain,
                    ));
                    if capabilities.dialogs.is_some() {
                        bar.spawn(icon_button(
                            Action::Export,
                            Icon::Download,
                            phrase!("transfer-export"),
                            Plain,
                        ));
                    }
                });
                top.spawn(verdict_card(&layout))
                    .with_children(|card| verdict(card, &replay));
            });
            screen
                .spawn((
                    Node {
                        row_gap: px(4),
                        ..tight
                    },
                    children![scrubber(&replay), transport(&replay, *pace)],
                ))
                .with_children(|bottom| {
                    let may_have_points =
                        replay.review.is_none() || !replay.turning_points().is_empty();
                    let (action, symbol, words) = match replay.turning_point() {
                        Some(_) => (
                            Action::PlayFromHere,
                            Icon::RotateCcw,
                            phrase!("review-try-again"),
                        ),
                        None if replay.game.board().is_over() && may_have_points => (
                            Action::WorstPoint,
                            Icon::GraduationCap,
                            phrase!("review-worst"),
                        ),
                        None if replay.game.board().is_over() => {
                            (Action::Rewind, Icon::Play, phrase!("timeline-watch"))
                        }
                        None => (
                            Action::PlayFromHere,
                            Icon::GitBranch,
                            phrase!("timeline-play-on"),
                        ),
                    };
                    bottom.spawn((
                        Node {
                            margin: UiRect::top(px(4)),
                            ..row()
                        },
                        children![(button(action, symbol, words, Primary), FirstFocus)],
                    ));
                });
        });
}
