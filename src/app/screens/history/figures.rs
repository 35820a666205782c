//! The card with the figures of one set of games.

use bevy::prelude::*;

use super::trend::trend;
use crate::app::action::{HistoryAction, Step};
use crate::app::screens::readouts::fitted_number;
use crate::app::tiles::tile_chip;
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::{
    Stepper, TextStyle, card, centred, column, each, fact, figure, label, row, stack, stepper,
};
use crate::formats::Help;
use crate::formats::names::setup_name;
use crate::locale::phrase;
use crate::rules::Tile;
use crate::store::{Figures, GameSet, History};

/// The least that holds every part.
pub(super) const HEIGHT: f32 = 276.0;

pub(super) fn spawn_figures(parent: &mut ChildSpawnerCommands, history: &History, set: GameSet) {
    let figures = history.figures(set);
    let node = Node {
        flex_grow: 1.0,
        padding: UiRect::all(px(10)),
        ..column()
    };
    parent.spawn(card(node, Paint::Card)).with_children(|card| {
        let caption = match set.help {
            Help::Without => phrase!("figures-without-help"),
            Help::With => phrase!("figures-with-help"),
        };
        let name = setup_name(set.size, set.fours);
        if history.sets().len() > 1 {
            let [backward, forward] =
                [Step::Backward, Step::Forward].map(|step| HistoryAction::StepSet(step).into());
            card.spawn(stepper(caption, name, Stepper { backward, forward }));
        } else {
            let lines = children![
                label(caption, TextStyle::Caption, Paint::Muted),
                label(name, TextStyle::Strong, Paint::Text)
            ];
            card.spawn((
                Node {
                    flex_grow: 0.0,
                    flex_basis: px(44),
                    ..stack()
                },
                lines,
            ));
        }
        card.spawn(totals(&figures));
        card.spawn(trend(&figures));
        card.spawn(rates(&figures));
    });
}

fn totals(figures: &Figures) -> impl Bundle + use<> {
    let number = |name, value| {
        let (digits, style) = fitted_number(value, TextStyle::Strong);
        fact(name, figure(digits, style, Paint::Text))
    };
    let time = match figures.seconds_played / 60 {
        minutes @ 0..100 => phrase!("figures-minutes", minutes = minutes),
        minutes => phrase!("figures-hours", hours = ((minutes + 30) / 60).min(99_999)),
    };
    (
        Node {
            column_gap: px(0),
            ..row()
        },
        children![
            number(phrase!("figures-games"), figures.games as u64),
            number(phrase!("figures-average"), figures.average),
            number(phrase!("best"), figures.best),
            fact(phrase!("time"), label(time, TextStyle::Strong, Paint::Text)),
        ],
    )
}

/// How many of the games reached each big tile.
fn rates(figures: &Figures) -> impl Bundle + use<> {
    let rate = |&(tile, games): &(Tile, usize)| {
        // Neither none nor all is claimed by rounding.
        let rate = match games {
            0 => 0,
            _ if games == figures.games => 100,
            _ => ((100 * games + figures.games / 2) / figures.games).clamp(1, 99),
        };
        (
            Node {
                row_gap: px(2),
                ..stack()
            },
            children![
                tile_chip(tile),
                label(
                    phrase!("percent", value = rate),
                    TextStyle::Strong,
                    Paint::Text
                )
            ],
        )
    };
    (
        Node {
            row_gap: px(3),
            ..column()
        },
        children![
            centred(phrase!("figures-reached"), TextStyle::Caption, Paint::Muted),
            (
                Node {
                    column_gap: px(0),
                    ..row()
                },
                each(figures.reached.iter().map(rate).collect())
            ),
        ],
    )
}
