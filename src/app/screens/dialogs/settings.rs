//! Settings, each applied as it is changed. They fill the window, so that a theme is seen as it is.

use bevy::prelude::*;

use super::swatches::{swatches, theme_name};
use crate::app::action::{Adjust, Choose, Setting, Step};
use crate::app::screens::setting::SettingValues;
use crate::app::services::capabilities::Capabilities;
use crate::app::state::Overlay;
use crate::app::tiles::tile_picture;
use crate::app::ui::layout::{Layout, placed_at};
use crate::app::ui::theme::{Paint, Theme};
use crate::app::ui::widgets::{
    AddScreen, Control, Fill, NoticeArea, Slider, TextStyle, card, column, cover, each, label,
    pill, row, slider_line, switch, title_bar, value_line,
};
use crate::locale::phrase;
use crate::rules::Tile;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Overlay::Settings, spawn_settings);
}

fn spawn_settings(
    layout: Res<Layout>,
    capabilities: Res<Capabilities>,
    values: SettingValues,
    theme: Res<Theme>,
    mut commands: Commands,
) {
    let is_wide = layout.is_landscape();
    let page = layout.page();
    let has_room = page.height() > if is_wide { 355.0 } else { 560.0 };
    let (padding, gap) = if page.height() > 400.0 && has_room {
        (10.0, 8.0)
    } else {
        (3.0, 3.0)
    };
    let settings = &values.preferences;

    let root = commands.spawn(cover("Settings")).id();
    let content = Node {
        row_gap: px(gap),
        ..column()
    };
    let Node {
        position_type,
        left,
        top,
        width,
        height,
        ..
    } = placed_at(page);
    let content = commands
        .spawn((
            Node {
                position_type,
                left,
                top,
                width,
                height,
                ..content
            },
            NoticeArea::Bottom,
            ChildOf(root),
        ))
        .id();
    commands.spawn((title_bar(phrase!("settings-title")), ChildOf(content)));

    let theme_box = Node {
        padding: UiRect::axes(px(10), px(padding)),
        row_gap: px(if has_room { gap } else { 0.0 }),
        ..column()
    };
    commands
        .spawn((card(theme_box, Paint::Card), ChildOf(content)))
        .with_children(|card| {
            let name = phrase!(
                "choice-and-value",
                choice = phrase!("choice-theme"),
                value = theme_name(&settings.theme)
            );
            let line = if is_wide {
                row()
            } else {
                Node {
                    row_gap: px(gap),
                    ..column()
                }
            };
            let name = (
                Node {
                    width: if is_wide { px(160) } else { auto() },
                    ..default()
                },
                children![label(name, TextStyle::Body, Paint::Text)],
            );
            card.spawn((line, children![name, swatches(&settings.theme, &theme)]));
            if has_room {
                card.spawn(sample_tiles(
                    page.width() - 22.0,
                    if is_wide { 11 } else { 6 },
                ));
            }
        });

    let lines = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::flex(if is_wide { 2 } else { 1 }, 1.0),
        padding: UiRect::axes(px(3), px(padding / 2.0)),
        column_gap: px(gap),
        flex_grow: 1.0,
        ..default()
    };
    commands
        .spawn((card(lines, Paint::Card), ChildOf(content)))
        .with_children(|card| {
            let (name, value, steps) = values.of(Setting::Volume);
            let slider = Slider(|share| Choose::Volume((share * 10.0).round() as u8 * 10).into());
            card.spawn(slider_line(
                name,
                value,
                f32::from(settings.volume) / 100.0,
                steps,
                slider,
            ));
            for setting in [
                Setting::Language,
                Setting::Animation,
                Setting::PlaybackSpeed,
            ] {
                let (name, value, steps) = values.of(setting);
                card.spawn(value_line(name, value, steps));
            }
            let switches = [
                Some((
                    phrase!("choice-undo-and-hints"),
                    Setting::UndoAndHints,
                    settings.undo_and_hints,
                )),
                capabilities
                    .can_rumble
                    .then(|| (phrase!("choice-rumble"), Setting::Rumble, settings.rumble)),
                capabilities.can_go_fullscreen.then(|| {
                    (
                        phrase!("choice-fullscreen"),
                        Setting::Fullscreen,
                        settings.fullscreen,
                    )
                }),
            ];
            for (name, setting, is_on) in switches.into_iter().flatten() {
                card.spawn(switch(
                    Control::new(name, Adjust(setting, Step::Forward)),
                    is_on,
                ));
            }
        });
}

/// A strip of board with `count` tiles, from 2 to 2048.
fn sample_tiles(width: f32, count: u8) -> impl Bundle {
    const GAP: f32 = 5.0;
    let side = ((width - GAP) / f32::from(count) - GAP).floor();
    let tiles =
        (0..count).map(|place| tile_picture(Tile::from_rank(1 + place * 10 / (count - 1)), side));
    let node = Node {
        padding: UiRect::all(px(GAP)),
        column_gap: px(0),
        justify_content: JustifyContent::SpaceBetween,
        ..pill()
    };
    (node, Fill(Paint::Board), each(tiles.collect()))
}
