//! The themes to choose from, each in its own colours.

use bevy::prelude::*;
use lucide_icons::Icon;

use crate::app::action::Choose;
use crate::app::ui::theme::{Paint, Theme};
use crate::app::ui::widgets::{
    Checked, Control, ControlId, Fill, TOUCH_SIZE, each, icon, pill, row,
};
use crate::locale::{Phrase, phrase};
use crate::rules::Tile;
use crate::store::Settings;

pub(super) fn theme_name(id: &str) -> Phrase {
    Theme::load(id).map_or(phrase!("follow-system"), |theme| theme.name())
}

pub(super) fn swatches(chosen: &str, current: &Theme) -> impl Bundle + use<> {
    let swatch = |(index, id): (usize, &'static str)| {
        let is_chosen = id == chosen;
        let control = Control::new(theme_name(id), Choose::Theme(id))
            .with_id(ControlId::new("theme").in_row(index));
        let frame = Node {
            width: px(TOUCH_SIZE),
            height: px(TOUCH_SIZE),
            padding: UiRect::all(px(3)),
            flex_shrink: 0.0,
            ..pill()
        };
        let fill = Fill(if is_chosen {
            Paint::Accent
        } else {
            Paint::Card
        });
        (
            control.first_if(is_chosen),
            Checked(is_chosen),
            frame,
            fill,
            children![sample(Theme::load(id), current)],
        )
    };
    let ids = [Settings::SYSTEM_THEME].into_iter().chain(Theme::ids());
    let node = Node {
        justify_content: JustifyContent::SpaceBetween,
        column_gap: px(0),
        flex_grow: 1.0,
        ..row()
    };
    (node, each(ids.enumerate().map(swatch).collect()))
}

/// Four tiles on the theme's background. Following the system has an icon in their place.
fn sample(theme: Option<Theme>, current: &Theme) -> impl Bundle + use<> {
    let square = |colour| {
        (
            Node {
                width: px(11),
                height: px(11),
                border_radius: BorderRadius::all(px(3)),
                ..default()
            },
            BackgroundColor(colour),
        )
    };
    let tiles = [3, 5, 8, 11].into_iter().filter_map(Tile::from_rank);
    let squares = Vec::from_iter(
        tiles.filter_map(|tile| Some(square(theme.as_ref()?.colour(Paint::Tile(tile))))),
    );
    let node = Node {
        width: percent(100),
        height: percent(100),
        flex_wrap: FlexWrap::Wrap,
        align_content: AlignContent::Center,
        column_gap: px(2),
        row_gap: px(2),
        border: UiRect::all(px(1)),
        border_radius: BorderRadius::all(px(9)),
        padding: UiRect::all(px(3)),
        ..pill()
    };
    (
        node,
        BackgroundColor(
            theme
                .as_ref()
                .map_or(current.colour(Paint::Surface), |theme| {
                    theme.colour(Paint::Background)
                }),
        ),
        BorderColor::all(current.colour(Paint::Muted).with_alpha(0.3)),
        Children::spawn((
            squares,
            SpawnIter(
                theme
                    .is_none()
                    .then(|| icon(Icon::SunMoon, Paint::Text))
                    .into_iter(),
            ),
        )),
    )
}
