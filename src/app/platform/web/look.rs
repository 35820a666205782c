//! Keeps the page and the game alike: dark mode and the size of text come in, and the theme and language go out.

use bevy::prelude::*;
use gloo_events::EventListener;

use super::page::{document, in_next_frame, matches, page, window};
use crate::app::frame::Phase;
use crate::app::services::Translator;
use crate::app::ui::layout::SystemTextSize;
use crate::app::ui::theme::{Paint, SystemIsDark, Theme};
use crate::locale::phrase;

const DARK: &str = "(prefers-color-scheme: dark)";

pub(super) fn plugin(app: &mut App) {
    if let Ok(Some(query)) = window().match_media(DARK) {
        EventListener::new(&query, "change", |_| {
            in_next_frame(|world| world.insert_resource(SystemIsDark(matches(DARK))))
        })
        .forget();
    }
    let follow = (
        colour_page.run_if(resource_changed::<Theme>),
        name_page.run_if(resource_changed::<Translator>),
    );
    app.insert_resource(SystemIsDark(matches(DARK)))
        .insert_resource(SystemTextSize(Some(page().text_size())))
        .add_systems(PostUpdate, follow.in_set(Phase::Draw));
}

fn set_attribute(selector: &str, name: &str, value: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        _ = element.set_attribute(name, value);
    }
}

/// A phone's bars take this colour.
fn colour_page(theme: Res<Theme>) {
    let colour = theme.colour(Paint::Background).to_srgba().to_hex();
    set_attribute("meta[name=theme-color]", "content", &colour);
    set_attribute("html", "style", &format!("background: {colour}"));
}

fn name_page(translator: Res<Translator>) {
    set_attribute("html", "lang", translator.language.tag());
    let is_mirrored = translator.language.is_right_to_left();
    set_attribute("html", "dir", if is_mirrored { "rtl" } else { "ltr" });
    set_attribute(
        "#game",
        "aria-label",
        &translator.translate(&phrase!("reader-canvas")),
    );
}
