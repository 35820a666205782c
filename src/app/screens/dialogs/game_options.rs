//! The size and the mode of new games.

use crate::app::screens::prelude::*;
use crate::app::screens::settings::change;
use crate::formats::names::{mode_name, size_name};
use crate::rules::{Fours, Size};

const SIZES: [(usize, usize); 8] = [
    (2, 4),
    (3, 3),
    (3, 4),
    (4, 4),
    (5, 5),
    (6, 6),
    (7, 7),
    (8, 8),
];

#[derive(Component, Clone)]
#[require(Dialog)]
pub(crate) struct GameOptions;

impl Place for GameOptions {
    fn view(&self, cx: &Context) -> View {
        let size = |size: Size| {
            let control = Control::new(
                size_name(size),
                change(move |settings| settings.size = size),
            );
            let is_chosen = size == cx.settings.size;
            segment(
                control
                    .with_id("size")
                    .in_row(10 * size.rows() + size.columns())
                    .first_if(is_chosen),
                ReadAs::Choice,
                is_chosen,
            )
        };
        let mode = |fours| {
            let control = Control::new(
                mode_name(fours),
                change(move |settings| settings.fours = fours),
            );
            segment(control, ReadAs::Choice, fours == cx.settings.fours)
        };
        let sizes = SIZES
            .iter()
            .filter_map(|&(rows, columns)| Size::new(rows, columns));
        let parts = [
            label(phrase!("choice-size"), Caption).muted(),
            grid(if cx.layout.is_narrow() { 2 } else { 4 }, sizes.map(size))
                .gap(Tight)
                .with(ReadAs::Choices(phrase!("choice-size"))),
            label(phrase!("choice-mode"), Caption).muted(),
            side_by_side(Fours::MODES.map(mode))
                .gap(Tight)
                .with(ReadAs::Choices(phrase!("choice-mode"))),
            paragraph(
                phrase!("options-fours", percent = cx.settings.fours.percent()),
                Caption,
            )
            .muted(),
            button(back(phrase!("done")).first(), Icon::Check, Primary),
        ];
        cx.dialog(
            phrase!("options-title"),
            vec![column(parts).gap(Tight).across()],
        )
    }
}
