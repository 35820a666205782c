//! Downloads a language and its letters when it is chosen.

use bevy::prelude::*;
use bevy::text::FontCx;
use parley::fontique::FontInfoOverride;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::js_sys::{Array, Uint8Array};

use super::page::{CoverHold, in_next_frame, listen, page};
use crate::app::frame::Phase;
use crate::app::services::Notice;
use crate::app::ui::language::AwaitedLanguage;
use crate::locale::{Language, phrase};

pub(super) fn plugin(app: &mut App) {
    let fetch = fetch_awaited.run_if(resource_changed::<AwaitedLanguage>);
    app.add_systems(Update, fetch.in_set(Phase::Present));
    listen("online", |_: &web_sys::Event| {
        in_next_frame(|world| world.resource_mut::<AwaitedLanguage>().set_changed())
    });
}

fn fetch_awaited(awaited: Res<AwaitedLanguage>) {
    let Some(language) = awaited.0 else { return };
    let hold = CoverHold::new();
    spawn_local(async move {
        let files = JsFuture::from(page().fetch_language(language.tag())).await;
        let bytes = |file| Uint8Array::new(&file).to_vec();
        let files = files.map(|files| Vec::from_iter(Array::from(&files).iter().map(bytes)));
        in_next_frame(move |world| {
            match files {
                Ok(files) => install(world, language, files),
                Err(_) => world.trigger(Notice(phrase!(
                    "language-not-fetched",
                    language = language.english_name()
                ))),
            }
            // The page is uncovered in a frame that follows this one.
            in_next_frame(|_| drop(hold));
        });
    });
}

/// Takes its messages, and then its fonts.
fn install(world: &mut World, language: Language, files: Vec<Vec<u8>>) {
    let mut files = files.into_iter();
    let Some(messages) = files.next().filter(|_| language.messages().is_none()) else {
        return;
    };
    // Each is a cut of a font that other languages have other cuts of.
    let family = FontInfoOverride {
        family_name: Some(language.tag()),
        ..default()
    };
    for bytes in files {
        let fonts = &mut world.resource_mut::<FontCx>().collection;
        fonts.register_fonts(Font::from_bytes(bytes).data, Some(family));
    }
    language.install(&String::from_utf8_lossy(&messages));
}
