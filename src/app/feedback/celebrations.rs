//! Small celebrations. None holds up play, and each despawns itself.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::app::frame::Phase;
use crate::app::gameplay::BoardChange;
use crate::app::gameplay::ending::RecordSet;
use crate::app::gameplay::session::NewBest;
use crate::app::screens::game::Readout;
use crate::app::services::Translator;
use crate::app::tiles::{Grid, Live, ShownBoard};
use crate::app::ui::fade_out::FadeOut;
use crate::app::ui::layout::placed_at;
use crate::app::ui::words::{Content, Words};
use crate::app::ui::{Decoration, Fill, Ink, Paint, TextStyle};
use crate::locale::grouped;
use crate::rules::{Cell, Tile};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (raise_points, ripple_best, celebrate_tiles).in_set(Phase::Present),
    );
}

fn find(readouts: &Query<(Entity, &Readout)>, wanted: Readout) -> Option<Entity> {
    readouts
        .iter()
        .find_map(|(entity, &readout)| (readout == wanted).then_some(entity))
}

/// The points that have been scored since this label appeared.
#[derive(Component)]
pub(crate) struct RisingPoints(pub u64);

/// In fast play there is still one label, which adds up.
fn raise_points(
    mut changes: MessageReader<BoardChange>,
    readouts: Query<(Entity, &Readout)>,
    old: Query<(Entity, &RisingPoints)>,
    translator: Res<Translator>,
    mut commands: Commands,
) {
    let mut points: u64 = changes
        .read()
        .filter_map(BoardChange::played)
        .map(|turn| turn.points)
        .sum();
    let Some(score) = find(&readouts, Readout::Score).filter(|_| points > 0) else {
        return;
    };
    for (label, earlier) in &old {
        points += earlier.0;
        commands.entity(label).despawn();
    }
    commands.spawn((
        RisingPoints(points),
        Words::new(
            Content::Figure(format!("+{}", translator.write(&grouped(points))).into()),
            TextStyle::Strong,
        ),
        Ink(Paint::Text),
        Node {
            position_type: PositionType::Absolute,
            left: percent(100),
            top: percent(30),
            margin: UiRect::left(px(6)),
            ..default()
        },
        FadeOut {
            drift: Vec2::new(0.0, -10.0),
            ..FadeOut::from_opacity(1.0)
        }
        .lasting(600),
        Decoration,
        ChildOf(score),
    ));
}

fn ripple_best(
    mut new_best: MessageReader<NewBest>,
    readouts: Query<(Entity, &Readout)>,
    mut commands: Commands,
) {
    if new_best.read().count() > 0
        && let Some(best) = find(&readouts, Readout::Best)
    {
        let around = Node {
            position_type: PositionType::Absolute,
            left: px(-10),
            right: px(-10),
            top: px(-3),
            bottom: px(-3),
            border_radius: BorderRadius::all(px(12)),
            ..default()
        };
        commands.spawn((
            around,
            Fill(Paint::Tile(Tile::GOAL)),
            FadeOut {
                growth: 0.5,
                ..FadeOut::from_opacity(1.0)
            }
            .lasting(900),
            ZIndex(-1),
            ChildOf(best),
        ));
    }
}

/// A ripple and sparks from a new top tile, confetti for each goal and for a record, and a shadow
/// over a lost game.
fn celebrate_tiles(
    mut changes: MessageReader<BoardChange>,
    mut records: MessageReader<RecordSet>,
    boards: Query<(Entity, &ShownBoard, &Grid), With<Live>>,
    mut commands: Commands,
) {
    let turns = Vec::from_iter(changes.read().filter_map(BoardChange::played));
    let is_record = records.read().count() > 0;
    let is_moved = |shown: &ShownBoard| turns.iter().any(|turn| turn.after == shown.board);
    for (board, shown, grid) in boards.iter().filter(|(_, shown, _)| is_moved(shown)) {
        for (cell, tile) in turns.iter().filter_map(|turn| turn.notable_tile()) {
            let sparks = 2 * tile.rank().min(12) - 4;
            for number in 0..sparks {
                let angle = TAU * f32::from(number) / f32::from(sparks);
                commands.spawn((spark(tile, angle, grid.cell_rect(cell)), ChildOf(board)));
            }
            let ripple = FadeOut {
                growth: 0.7,
                opacity: 0.55,
                ..default()
            }
            .lasting(520);
            commands.spawn((
                grid.cell_node(cell),
                Fill(Paint::Tile(tile)),
                ripple,
                ZIndex(1),
                ChildOf(board),
            ));
        }
        if is_record
            || turns
                .iter()
                .any(|turn| turn.after.next_goal() != turn.before.next_goal())
        {
            for piece in 0..40 {
                commands.spawn((confetti(piece, grid.frame), ChildOf(board)));
            }
        } else if shown.board.is_over() {
            for cell in shown.board.size().cells() {
                commands.spawn((shadow(cell, grid), ChildOf(board)));
            }
        }
    }
}

fn spark(tile: Tile, angle: f32, from: Rect) -> impl Bundle {
    let outwards = Vec2::from_angle(angle) * from.width();
    let size = Vec2::splat(from.width() * 0.11);
    let node = Node {
        border_radius: BorderRadius::MAX,
        ..placed_at(Rect::from_center_size(
            from.center() + outwards * 0.45,
            size,
        ))
    };
    let flight = FadeOut {
        drift: outwards * 0.6,
        growth: -0.5,
        ..FadeOut::from_opacity(1.0)
    };
    (
        node,
        Fill(Paint::Tile(tile)),
        ZIndex(5),
        flight.lasting(620),
    )
}

/// It lifts from one corner to the other, and leaves the last board to be read.
fn shadow(cell: Cell, grid: &Grid) -> impl Bundle {
    let distance = grid.cell_rect(cell).min.distance(grid.frame.min) / grid.frame.size().length();
    let lift = FadeOut::from_opacity(0.8).lasting(500 + (900.0 * distance) as u64);
    (grid.cell_node(cell), Fill(Paint::Scrim), ZIndex(5), lift)
}

/// The golden angle spreads the pieces evenly, with no need for chance.
fn confetti(piece: u8, frame: Rect) -> impl Bundle {
    let angle = f32::from(piece) * TAU * 0.382;
    let reach = frame.half_size().max_element() * (0.35 + f32::from(piece) / 50.0);
    let colour = Tile::from_rank(3 + piece % 9).map_or(Paint::Accent, Paint::Tile);
    let node = Node {
        border_radius: BorderRadius::all(px(3)),
        ..placed_at(Rect::from_center_size(frame.center(), Vec2::new(14.0, 9.0)))
    };
    let flight = FadeOut {
        drift: Vec2::from_angle(angle) * reach,
        turns: angle.sin() * 1.5,
        ..FadeOut::from_opacity(1.0)
    };
    (node, Fill(colour), ZIndex(5), flight.lasting(950))
}
