//! How tiles get to where the rules have already put them.

use bevy::prelude::*;
use bevy_tweening::{Tween, TweenAnim};

use super::{BoardChange, BoardNode};
use crate::app::services::preferences::Preferences;
use crate::app::ui::animation::{Tempo, there_and_back};
use crate::app::ui::layout::heading;
use crate::rules::{Cell, Tile};

const SLIDE_MS: u64 = 90;
const POP_MS: u64 = 140;

/// How a tile looks at this instant. It is in cells, so a resize in mid-slide does no harm.
#[derive(Component, Clone, Copy)]
pub(super) struct Pose {
    pub at: Vec2,
    pub scale: f32,
    pub face: Tile,
}

impl Pose {
    pub fn resting(cell: Cell, face: Tile) -> Self {
        Self {
            at: Vec2::new(cell.column.into(), cell.row.into()),
            scale: 1.0,
            face,
        }
    }
}

/// The animation that a tile is due. A new one ends the one before at once.
#[derive(Component, Clone, Copy)]
pub(super) enum Motion {
    Rest(Pose),
    Slide(Pose, Cell),
    /// Slides, and then pops as the tile that the merge made.
    Merge(Pose, Cell, Tile),
    Appear(Pose),
    Vanish(Pose),
}

impl Motion {
    fn end(self) -> Pose {
        match self {
            Self::Rest(pose) | Self::Appear(pose) | Self::Vanish(pose) => pose,
            Self::Slide(start, to) => Pose::resting(to, start.face),
            Self::Merge(_, to, sum) => Pose::resting(to, sum),
        }
    }

    fn animation(self, tempo: Tempo) -> Option<TweenAnim> {
        let end = self.end();
        let slide = |start: Pose| {
            tempo.tween(
                SLIDE_MS,
                EaseFunction::QuadraticOut,
                move |pose: &mut Pose, progress| {
                    *pose = Pose {
                        at: start.at.lerp(end.at, progress),
                        ..start
                    };
                },
            )
        };
        let resize = |milliseconds, ease, scale: fn(f32) -> f32| -> Tween {
            tempo.tween(milliseconds, ease, move |pose: &mut Pose, progress| {
                *pose = Pose {
                    scale: scale(progress),
                    ..end
                };
            })
        };
        Some(match self {
            Self::Rest(_) => return None,
            Self::Slide(start, _) => TweenAnim::new(slide(start)),
            Self::Merge(start, ..) => {
                let pop = resize(POP_MS, EaseFunction::QuadraticOut, |t| {
                    1.0 + 0.14 * there_and_back(t)
                });
                TweenAnim::new(slide(start).then(pop))
            }
            Self::Appear(_) => {
                let wait = resize(SLIDE_MS * 2 / 3, EaseFunction::Linear, |_| 0.0);
                TweenAnim::new(wait.then(resize(POP_MS, EaseFunction::CubicOut, |t| t)))
            }
            Self::Vanish(_) => {
                TweenAnim::new(resize(SLIDE_MS, EaseFunction::QuadraticOut, |t| 1.0 - t))
            }
        })
    }
}

pub(super) fn start_tweens(
    mut tiles: Query<(Entity, &Motion, &mut Pose), Changed<Motion>>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    let tempo = Tempo::of(preferences.animation);
    for (entity, motion, mut pose) in &mut tiles {
        *pose = motion.end();
        match tempo.and_then(|tempo| motion.animation(tempo)) {
            Some(animation) => commands.entity(entity).insert(animation),
            None => commands.entity(entity).remove::<TweenAnim>(),
        };
    }
}

pub(super) fn nudge_board(
    mut changes: MessageReader<BoardChange>,
    board: Single<Entity, With<BoardNode>>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    if let Some(&BoardChange::Blocked(direction)) = changes.read().last()
        && let Some(tempo) = Tempo::of(preferences.animation)
    {
        let nudge = tempo.tween(
            POP_MS,
            EaseFunction::QuadraticOut,
            move |place: &mut UiTransform, progress| {
                let offset = heading(direction) * 5.0 * there_and_back(progress);
                place.translation = Val2::px(offset.x, offset.y);
            },
        );
        commands.entity(*board).insert(TweenAnim::new(nudge));
    }
}
