//! The size and the mode of new games.

use bevy::prelude::*;
use lucide_icons::Icon;

use crate::app::action::{Choose, Navigation};
use crate::app::services::preferences::Preferences;
use crate::app::state::Overlay;
use crate::app::ui::layout::Layout;
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::{
    AddScreen, Control, ControlId, Emphasis, TextStyle, button, column, dialog, each, label,
    paragraph, row, segment,
};
use crate::formats::names::{mode_name, size_name};
use crate::locale::phrase;
use crate::rules::{Fours, Size};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Overlay::GameOptions, spawn_options_dialog);
}

fn spawn_options_dialog(
    layout: Res<Layout>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    let size = |size: Size| {
        let control = Control::new(size_name(size), Choose::Size(size))
            .with_id(ControlId::new("size").in_row(size.rows()));
        segment(
            control.first_if(size == preferences.size),
            size == preferences.size,
        )
    };
    let sizes = (3..=8).filter_map(|side| Size::new(side, side)).map(size);
    let mode = |fours| {
        segment(
            Control::new(mode_name(fours), Choose::Mode(fours)),
            fours == preferences.fours,
        )
    };
    let modes = [Fours::CLASSIC, Fours::NONE, Fours::HALF].map(mode);
    let about_mode = phrase!("options-fours", percent = preferences.fours.percent());
    let done = Control::new(phrase!("done"), Navigation::Back).first();

    let close = Node {
        column_gap: px(4),
        ..row()
    };
    let items = children![(
        Node {
            grid_column: GridPlacement::start_end(1, -1),
            row_gap: px(if layout.is_short() { 4 } else { 8 }),
            ..column()
        },
        children![
            label(phrase!("choice-size"), TextStyle::Caption, Paint::Muted),
            (
                Node {
                    column_gap: px(1),
                    ..close.clone()
                },
                each(sizes.collect())
            ),
            label(phrase!("choice-mode"), TextStyle::Caption, Paint::Muted),
            (close, each(modes.into())),
            paragraph(about_mode, TextStyle::Caption, Paint::Muted),
            button(done, Icon::Check, Emphasis::Primary),
        ],
    )];
    commands.spawn(dialog(&layout, phrase!("options-title"), items));
}
