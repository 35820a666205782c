//! Small celebrations. None holds up play, and each despawns itself.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::app::frame::Phase;
use crate::app::gameplay::board_change::BoardChange;
use crate::app::gameplay::session::NewBest;
use crate::app::screens::scores::ScoreBox;
use crate::app::tiles::{BoardNode, Grid};
use crate::app::ui::layout::placed_at;
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::{Decoration, FadeOut, Fill, TextStyle, figure, grouped, pill};
use crate::rules::Tile;

/// A new top tile below this is too common to celebrate.
const NOTABLE_TILE: u64 = 64;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (raise_points, ripple_best, celebrate_tiles).in_set(Phase::Present),
    );
}

fn find(score_boxes: &Query<(Entity, &ScoreBox)>, wanted: ScoreBox) -> Option<Entity> {
    score_boxes
        .iter()
        .find_map(|(entity, &score_box)| (score_box == wanted).then_some(entity))
}

fn raise_points(
    mut changes: MessageReader<BoardChange>,
    score_boxes: Query<(Entity, &ScoreBox)>,
    mut commands: Commands,
) {
    let points: u64 = changes
        .read()
        .filter_map(BoardChange::played)
        .map(|turn| turn.points)
        .sum();
    if points > 0
        && let Some(score) = find(&score_boxes, ScoreBox::Score)
    {
        commands.spawn((
            figure(
                format!("+{}", grouped(points)),
                TextStyle::Strong,
                Paint::Accent,
            ),
            Node {
                position_type: PositionType::Absolute,
                right: px(8),
                top: px(10),
                ..default()
            },
            FadeOut {
                drift: Vec2::new(0.0, -20.0),
                ..FadeOut::from_opacity(1.0)
            }
            .lasting(500),
            Decoration,
            ChildOf(score),
        ));
    }
}

fn ripple_best(
    mut new_best: MessageReader<NewBest>,
    score_boxes: Query<(Entity, &ScoreBox)>,
    mut commands: Commands,
) {
    if new_best.read().count() > 0
        && let Some(best) = find(&score_boxes, ScoreBox::Best)
    {
        commands.spawn((
            Node {
                position_type: PositionType::Absolute,
                width: percent(100),
                height: percent(100),
                ..pill()
            },
            Fill(Paint::Accent),
            FadeOut {
                growth: 0.2,
                opacity: 0.6,
                ..default()
            }
            .lasting(650),
            ChildOf(best),
        ));
    }
}

/// A ripple from a new top tile, and confetti for the one that wins.
fn celebrate_tiles(
    mut changes: MessageReader<BoardChange>,
    board: Single<Entity, With<BoardNode>>,
    grid: Res<Grid>,
    mut commands: Commands,
) {
    for turn in changes.read().filter_map(BoardChange::played) {
        if let Some((cell, tile)) = turn
            .new_top_tile()
            .filter(|(_, tile)| tile.value() >= NOTABLE_TILE)
        {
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
                ChildOf(*board),
            ));
        }
        if turn.wins() {
            for piece in 0..40 {
                commands.spawn((confetti(piece, grid.frame.half_size()), ChildOf(*board)));
            }
        }
    }
}

/// The golden angle spreads the pieces evenly, with no need for chance.
fn confetti(piece: u8, centre: Vec2) -> impl Bundle {
    let angle = f32::from(piece) * TAU * 0.382;
    let reach = centre.max_element() * (0.35 + f32::from(piece) / 50.0);
    let colour = Tile::from_rank(3 + piece % 9).map_or(Paint::Accent, Paint::Tile);
    let node = Node {
        border_radius: BorderRadius::all(px(3)),
        ..placed_at(Rect::from_center_size(centre, Vec2::new(14.0, 9.0)))
    };
    let flight = FadeOut {
        drift: Vec2::from_angle(angle) * reach,
        turns: angle.sin() * 1.5,
        ..FadeOut::from_opacity(1.0)
    };
    (node, Fill(colour), ZIndex(5), flight.lasting(950))
}
