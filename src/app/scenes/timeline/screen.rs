//! The timeline's controls and what the coach has to say.

use bevy::prelude::*;
use lucide_icons::Icon;

use super::Replay;
use crate::app::Step;
use crate::app::action::{Action, Way};
use crate::app::layout::Layout;
use crate::app::preferences::{Choice, Pace};
use crate::app::screen_reader::direction_name;
use crate::app::state::Scene;
use crate::app::theme::Paint;
use crate::app::tiles::{Arrows, arrow_icon};
use crate::app::transfer::Desk;
use crate::app::widgets::Emphasis::{Plain, Primary};
use crate::app::widgets::{
    Control, Decoration, Fill, FirstFocus, Rebuild, Says, Stepper, Type, button, column, figure,
    grouped, icon, icon_button, label, paragraph, pill, row, screen,
};
use crate::coach::TurningPoint;
use crate::locale::{Message as Sentence, message};
use crate::rules::Direction;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(Scene::Timeline), |mut arrows: ResMut<Arrows>| {
        *arrows = default()
    })
    .add_systems(
        Update,
        (
            watch_replay
                .after(crate::app::advice::follow_board)
                .in_set(Step::Adapt),
            build.in_set(Step::Build),
            (update_captions, update_knob).in_set(Step::Present),
        )
            .run_if(in_state(Scene::Timeline)),
    );
}

/// Text that changes too often to rebuild the screen for.
#[derive(Component, Clone, Copy)]
enum Caption {
    Move,
    Score,
    Progress,
}

#[derive(Component)]
struct Knob;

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

    fn label(self, replay: &Replay, style: Type) -> impl Bundle + use<> {
        (self, label(self.sentence(replay), style, Paint::Text))
    }
}

fn watch_replay(
    replay: Res<Replay>,
    mut seen: Local<(Option<usize>, [bool; 3])>,
    mut arrows: ResMut<Arrows>,
    mut rebuild: MessageWriter<Rebuild>,
) {
    let point = replay.turning_point();
    arrows.set_if_neq(Arrows {
        best: point.map(|point| point.best),
        played: point.map(|point| point.played),
    });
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

fn build(
    layout: Res<Layout>,
    replay: Res<Replay>,
    pace: Res<Pace>,
    desk: Res<Desk>,
    mut commands: Commands,
) {
    let panel = layout
        .stage(Scene::Timeline, replay.game.board().size())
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
                        message!("back"),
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
                            Caption::Move.label(&replay, Type::Strong),
                            Caption::Score.label(&replay, Type::Caption)
                        ],
                    ));
                    bar.spawn(icon_button(
                        Action::Copy,
                        Icon::Copy,
                        message!("transfer-copy"),
                        Plain,
                    ));
                    if desk.dialogs.is_some() {
                        bar.spawn(icon_button(
                            Action::Export,
                            Icon::Download,
                            message!("transfer-export"),
                            Plain,
                        ));
                    }
                });
                top.spawn(verdict_card())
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
                    let (action, symbol, words) = match replay.turning_point() {
                        Some(_) => (
                            Action::PlayFromHere,
                            Icon::RotateCcw,
                            message!("review-try-again"),
                        ),
                        None if replay.game.board().is_over()
                            && !replay.turning_points().is_empty() =>
                        {
                            (
                                Action::WorstPoint,
                                Icon::GraduationCap,
                                message!("review-worst"),
                            )
                        }
                        None if replay.game.board().is_over() => {
                            (Action::Rewind, Icon::Play, message!("timeline-watch"))
                        }
                        None => (
                            Action::PlayFromHere,
                            Icon::GitBranch,
                            message!("timeline-play-on"),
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

fn verdict_card() -> impl Bundle {
    let node = Node {
        min_height: px(88),
        padding: UiRect::axes(px(12), px(4)),
        row_gap: px(4),
        justify_content: JustifyContent::Center,
        border_radius: pill().border_radius,
        ..column()
    };
    (node, Fill(Paint::Surface))
}

fn verdict(card: &mut ChildSpawnerCommands, replay: &Replay) {
    if let Some(point) = replay.turning_point() {
        card.spawn(played_and_better(point));
        card.spawn(paragraph(point.reason.sentence(), Type::Body, Paint::Text));
    } else if let Some(review) = &replay.review {
        card.spawn(paragraph(
            message!("review-count", points = review.turning_points.len()),
            Type::Strong,
            Paint::Text,
        ));
        card.spawn(paragraph(review.luck_sentence(), Type::Body, Paint::Text));
    } else {
        card.spawn(Caption::Progress.label(replay, Type::Body));
    }
}

fn played_and_better(point: &TurningPoint) -> impl Bundle + use<> {
    let side = |words: Sentence, direction: Direction, paint| {
        (
            Node {
                column_gap: px(3),
                ..row()
            },
            children![
                icon(arrow_icon(direction), paint),
                label(words, Type::Strong, paint)
            ],
        )
    };
    (
        Node {
            column_gap: px(14),
            ..row()
        },
        children![
            side(
                message!("review-played", direction = direction_name(point.played)),
                point.played,
                Paint::Warning
            ),
            side(
                message!("review-better", direction = direction_name(point.best)),
                point.best,
                Paint::Accent
            ),
        ],
    )
}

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
    move_count as f32 / replay.game.recorded_count().max(1) as f32
}

fn scrubber(replay: &Replay) -> impl Bundle + use<> {
    let mark = |point: &TurningPoint| {
        (
            dot(share(replay, point.number - 1), 13.0),
            Fill(Paint::Warning),
            ZIndex(1),
        )
    };
    let marks: Vec<_> = replay.turning_points().iter().map(mark).collect();
    let track = Node {
        width: percent(100),
        height: px(4),
        ..pill()
    };
    (
        Control {
            action: Action::Scrub(0.0),
            name: message!("timeline-scrubber"),
        },
        Stepper {
            backward: Action::Skip(Way::Backward),
            forward: Action::Skip(Way::Forward),
        },
        Node {
            height: px(44),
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

fn transport(replay: &Replay, pace: Pace) -> impl Bundle + use<> {
    let (symbol, verb) = match replay.is_playing() {
        true => (Icon::Pause, message!("play-pause")),
        false => (Icon::Play, message!("timeline-play")),
    };
    let speed = (
        Control {
            action: Action::Adjust(Choice::Pace, Way::Forward),
            name: message!(
                "choice-and-value",
                choice = Choice::Pace.name(),
                value = message!("pace", moves = pace.0)
            ),
        },
        Node {
            width: px(44),
            height: px(44),
            ..pill()
        },
        Fill(Paint::Surface),
        children![(
            figure(format!("{}/s", pace.0), Type::Strong, Paint::Text),
            Decoration
        )],
    );
    (
        Node {
            justify_content: JustifyContent::SpaceBetween,
            ..default()
        },
        children![
            icon_button(
                Action::TurningPoint(Way::Backward),
                Icon::SkipBack,
                message!("review-previous"),
                Plain
            ),
            icon_button(
                Action::Undo,
                Icon::ChevronLeft,
                message!("timeline-back"),
                Plain
            ),
            icon_button(Action::ToggleReplay, symbol, verb, Plain),
            icon_button(
                Action::Redo,
                Icon::ChevronRight,
                message!("timeline-forward"),
                Plain
            ),
            icon_button(
                Action::TurningPoint(Way::Forward),
                Icon::SkipForward,
                message!("review-next"),
                Plain
            ),
            speed,
        ],
    )
}

fn update_captions(replay: Res<Replay>, mut captions: Query<(&Caption, &mut Says)>) {
    for (caption, mut says) in &mut captions {
        says.set_if_neq(Says(caption.sentence(&replay)));
    }
}

fn update_knob(replay: Res<Replay>, mut knob: Single<&mut Node, With<Knob>>) {
    knob.left = percent(100.0 * share(&replay, replay.game.move_count()));
}
