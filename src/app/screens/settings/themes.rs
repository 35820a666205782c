//! The themes to choose from, each in its own colours.

use super::change;
use crate::app::screens::prelude::*;
use crate::app::ui::Theme;
use crate::rules::Tile;
use crate::store::Settings;

pub(super) fn theme_card(cx: &Context) -> View {
    // `None` follows the system.
    let themes = [None].into_iter().chain(Theme::all().iter().map(Some));
    let chosen = Theme::all()
        .iter()
        .find(|theme| theme.id == cx.settings.theme);
    let swatch = |(index, theme): (usize, Option<&'static Theme>)| {
        let id = theme.map_or(Settings::SYSTEM_THEME, |theme| theme.id);
        let is_chosen = id == cx.settings.theme;
        let control = Control::new(
            name(theme),
            change(move |settings| settings.theme = id.to_owned()),
        );
        (square(TOUCH_SIZE, sample(theme)).fill(if is_chosen {
            Paint::Accent
        } else {
            Paint::Card
        }))
        .control(control.with_id("theme").in_row(index).first_if(is_chosen))
        .checked(ReadAs::Choice, is_chosen)
    };
    let swatches = row(themes.enumerate().map(swatch))
        .with(ReadAs::Choices(phrase!("choice-theme")))
        .gap(Zero)
        .grow()
        .justify(JustifyContent::SpaceBetween);
    let title = paragraph(with_value(&phrase!("choice-theme"), &name(chosen)), Body);
    // One node in both shapes, so that the swatches keep their entities.
    let mut choice = row([
        column(title).style(|node| node.min_width = px(160)),
        swatches,
    ]);
    if !cx.layout.is_wide() {
        choice = choice.align(AlignItems::Stretch);
        choice.node.flex_direction = FlexDirection::Column;
    }
    card(views![
        choice,
        (!cx.layout.is_short()).then(|| sample_tiles(cx))
    ])
    .padding(Usual, Usual)
}

fn name(theme: Option<&Theme>) -> Phrase {
    theme.map_or(phrase!("follow-system"), Theme::name)
}

/// Four tiles on the theme's background. Following the system has an icon in their place.
fn sample(theme: Option<&Theme>) -> View {
    let frame = match theme {
        None => square(38.0, icon(Icon::SunMoon)).fill(Paint::Surface),
        Some(theme) => {
            let painted = |view: View, paint| view.with(BackgroundColor(theme.colour(paint)));
            let tiles = [3, 5, 8, 11].into_iter().filter_map(Tile::from_rank);
            let tiles = tiles
                .map(|tile| painted(square(11.0, None).rounded(Radius::Sharp), Paint::Tile(tile)));
            painted(square(38.0, grid(2, tiles).gap(Hair)), Paint::Background)
        }
    };
    frame.outlined()
}

/// A strip of board with tiles from 2 to 2048.
fn sample_tiles(cx: &Context) -> View {
    let count: u8 = cx.layout.if_landscape(11, 6);
    let side = (cx.layout.size.x.min(600.0) / f32::from(count) * 0.8).floor();
    let tiles = (0..count).filter_map(|place| Tile::from_rank(1 + place * 10 / (count - 1)));
    (pill(tiles.map(|tile| tile_picture(tile, side)))
        .gap(Zero)
        .padding(Tight, Tight))
    .justify(JustifyContent::SpaceBetween)
    .fill(Paint::Board)
}
