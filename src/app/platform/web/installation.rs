//! Joins the game to `packaging/web/page/scripts/installation.js`.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::page::{page, property};
use crate::app::gameplay::Session;
use crate::app::services::installation::InstallRequest;
use crate::app::services::{Inbox, Installation, Storage};
use crate::app::stack::InFront;

#[wasm_bindgen]
extern "C" {
    type Installer;

    #[wasm_bindgen(method)]
    fn watch(installer: &Installer, hear: JsValue);
    #[wasm_bindgen(method)]
    fn install(installer: &Installer);
    #[wasm_bindgen(method)]
    fn update(installer: &Installer);
    #[wasm_bindgen(method)]
    fn persist(installer: &Installer);
}

fn installer() -> Installer {
    property(&page(), "installation")
        .unwrap_or_default()
        .unchecked_into()
}

pub(super) fn plugin(app: &mut App) {
    let inbox = app.world().resource::<Inbox>().clone();
    let hear = Closure::<dyn Fn(JsValue)>::new(move |state| {
        let installation = read(&state);
        inbox.post(move |world| world.insert_resource(installation));
    });
    installer().watch(hear.into_js_value());

    let ask_to_keep = || installer().persist();
    app.add_observer(pass_on)
        .add_systems(Last, ask_to_keep.run_if(is_in_a_break.and_then(run_once)));
}

fn read(state: &JsValue) -> Installation {
    let answer = |name| property(state, name)?.as_bool();
    let is = |name| answer(name) == Some(true);
    Installation {
        is_offline: is("isOffline"),
        has_every_file: is("hasEveryFile"),
        has_update: is("hasUpdate"),
        can_install: is("canInstall"),
        is_installed: is("isInstalled"),
        has_home_screen: is("hasHomeScreen"),
        is_persistent: answer("isPersistent"),
    }
}

fn pass_on(request: On<InstallRequest>, storage: Res<Storage>) {
    match *request {
        InstallRequest::Install => installer().install(),
        InstallRequest::Update if storage.workers().flush().is_empty() => installer().update(),
        InstallRequest::Update => {}
    }
}

/// Firefox puts the question to the player, so it waits for a game to keep, and is not asked over
/// the board.
fn is_in_a_break(game: Option<Single<&Session, With<InFront>>>, storage: Res<Storage>) -> bool {
    game.is_none_or(|game| game.is_over())
        && storage.history().is_some_and(|it| !it.games.is_empty())
}
