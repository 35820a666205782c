//! The result card. After a record it has the colours of the 2048 tile.

use bevy::prelude::*;
use lucide_icons::Icon;

use super::words::ResultWords;
use crate::app::gameplay::ending::Ending;
use crate::app::screens::readouts::fitted_number;
use crate::app::tiles::tile_chip;
use crate::app::ui::layout::BoardLayout;
use crate::app::ui::names::stopwatch;
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::{
    NoticeArea, Spoken, TextStyle, card, centred, column, figure, icon, label, paragraph, pill,
    row, stack,
};
use crate::locale::{grouped, phrase};
use crate::rules::Tile;

pub(super) fn spawn_result_card(
    parent: &mut ChildSpawnerCommands,
    ending: &Ending,
    around: &BoardLayout,
) {
    let (words, game) = (ResultWords::of(ending), ending.session.game());
    let (fill, ink, muted) = match words.is_record {
        true => (
            Paint::Tile(Tile::GOAL),
            Paint::OnTile(Tile::GOAL),
            Paint::OnTile(Tile::GOAL),
        ),
        false => (Paint::Card, Paint::Text, Paint::Muted),
    };
    let is_narrow = around.panel.width() < 290.0;
    // Under the score where there is height for that, and otherwise beside it.
    let is_stacked = around.is_tall || around.head_height >= 200.0;
    let (headline_style, line_style) = if around.is_tall {
        (TextStyle::Heading, TextStyle::Body)
    } else {
        (TextStyle::Strong, TextStyle::Caption)
    };
    let score_style = match game.score() {
        _ if around.is_tall => TextStyle::Poster,

        100_000.. if !is_stacked && around.panel.width() < 340.0 => TextStyle::Heading,
        1_000.. if is_narrow && !is_stacked => TextStyle::Heading,
        _ => TextStyle::Display,
    };
    let (score, score_style) = fitted_number(game.score(), score_style);

    let node = Node {
        flex_grow: 1.0,
        padding: UiRect::axes(
            px(if is_narrow { 10 } else { 14 }),
            px(if around.is_tall { 14 } else { 6 }),
        ),
        justify_content: JustifyContent::SpaceEvenly,
        row_gap: px(2),
        ..column()
    };
    parent.spawn(card(node, fill)).with_children(|card| {
        let upper = if is_stacked {
            Node {
                row_gap: px(if around.is_tall { 18 } else { 8 }),
                ..column()
            }
        } else {
            Node {
                justify_content: JustifyContent::SpaceBetween,
                ..row()
            }
        };
        card.spawn(upper).with_children(|upper| {
            let align_items = if is_stacked {
                AlignItems::Center
            } else {
                AlignItems::Start
            };
            upper
                .spawn(Node {
                    row_gap: px(0),
                    align_items,
                    min_width: px(0),
                    ..column()
                })
                .with_children(|main| {
                    main.spawn(row()).with_children(|headline| {
                        if words.is_record {
                            headline.spawn(icon(Icon::Trophy, ink));
                        }
                        headline.spawn((label(words.headline, headline_style, ink), Spoken));
                    });
                    main.spawn(figure(score, score_style, ink));
                    if is_stacked {
                        main.spawn((centred(words.standing.clone(), line_style, muted), Spoken));
                    }
                });
            spawn_facts(upper, ending, is_stacked, (ink, muted));
        });
        let lower = Node {
            row_gap: px(2),
            min_height: px(if is_stacked { 40 } else { 48 }),
            justify_content: JustifyContent::Center,
            ..column()
        };
        card.spawn((lower, NoticeArea::Bottom))
            .with_children(|lower| {
                let line = |words| paragraph(words, line_style, ink);
                if !is_stacked {
                    lower.spawn((paragraph(words.standing, line_style, muted), Spoken));
                }
                if let Some(words) = words.coach_line {
                    let justify_content = if is_stacked {
                        JustifyContent::Center
                    } else {
                        JustifyContent::Start
                    };
                    lower.spawn((
                        Node {
                            justify_content,
                            ..pill()
                        },
                        children![icon(Icon::GraduationCap, muted), (line(words), Spoken)],
                    ));
                }
            });
    });
}

fn spawn_facts(
    parent: &mut ChildSpawnerCommands,
    ending: &Ending,
    is_stacked: bool,
    (ink, muted): (Paint, Paint),
) {
    let (game, seconds) = (
        ending.session.game(),
        ending.session.record().details.seconds_played,
    );
    let time = if ending.is_someone_elses() && seconds == 0 {
        "–".to_owned()
    } else {
        stopwatch(seconds)
    };
    let (group, line) = match is_stacked {
        true => (
            row(),
            Node {
                row_gap: px(2),
                ..stack()
            },
        ),
        false => (
            Node {
                row_gap: px(2),
                flex_shrink: 0.0,
                ..column()
            },
            Node {
                justify_content: JustifyContent::SpaceBetween,
                ..row()
            },
        ),
    };
    let named = |name| {
        (
            line.clone(),
            children![label(name, TextStyle::Caption, muted)],
        )
    };
    parent.spawn(group).with_children(|group| {
        group
            .spawn(named(phrase!("top-tile")))
            .with_child(tile_chip(game.board().top_tile().unwrap_or(Tile::TWO)));
        group.spawn(named(phrase!("moves"))).with_child(figure(
            grouped(game.move_count() as u64),
            TextStyle::Strong,
            ink,
        ));
        group
            .spawn(named(phrase!("time")))
            .with_child(figure(time, TextStyle::Strong, ink));
    });
}
