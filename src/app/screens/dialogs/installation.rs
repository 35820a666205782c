//! In a browser: whether the game works offline, whether its games are safe, and what to do if not.

use crate::app::action::InputQueue;
use crate::app::gameplay::{Session, Transfer};
use crate::app::screens::prelude::*;
use crate::app::services::installation::InstallRequest;
use crate::app::services::{Installation, Storage};
use crate::app::stack::{InFront, Stack};
use crate::formats::Origin;

/// A player who has made this many moves has something to lose.
const MOVES_WORTH_KEEPING: usize = 100;

#[derive(Component, Clone, Copy, PartialEq)]
#[require(Dialog)]
enum Keeping {
    /// The player has pressed the menu's sign.
    Status,
    /// The browser will not promise to keep the games.
    AtRisk,
    /// It has been opened from an iPhone's Home Screen, and has none of the browser's games.
    BringGames,
}

/// For the menu: that a new version waits, or else that the game is ready for use offline.
pub(crate) fn installation_sign(cx: &Context) -> Option<View> {
    let ready = || {
        let control = Control::new(phrase!("offline-ready"), show(Keeping::Status));
        chip(control, Icon::CloudCheck, Quiet)
    };
    let update = update(cx, phrase!("update-short")).map(|it| chip(it, Icon::RefreshCw, Primary));
    update.or_else(|| cx.world.resource::<Installation>().is_offline.then(ready))
}

/// It would lose the moves that could not be saved, so it waits for those.
pub(crate) fn update(cx: &Context, words: Phrase) -> Option<Control> {
    let control = Control::new(words, InstallRequest::Update).enabled_if(!cx.library.is_failing());
    (cx.world.resource::<Installation>().has_update).then_some(control)
}

impl Place for Keeping {
    fn view(&self, cx: &Context) -> View {
        let (title, items) = match self {
            Self::Status => (phrase!("offline-ready"), views![offline(cx), safety(cx)]),
            Self::AtRisk => (phrase!("keep-title"), safety(cx)),
            Self::BringGames => (phrase!("bring-title"), bring_games(cx)),
        };
        cx.dialog(title, items)
    }
}

fn offline(cx: &Context) -> View {
    text(match cx.world.resource::<Installation>().has_every_file {
        true => phrase!("offline-whole"),
        false => phrase!("offline-without-engine"),
    })
}

fn safety(cx: &Context) -> Vec<View> {
    let state = cx.world.resource::<Installation>();
    let words = match state {
        _ if state.is_persistent == Some(true) => views![text(phrase!("keep-promised"))],
        _ if state.is_installed => views![text(phrase!("keep-back-up"))],
        _ if state.has_home_screen => views![
            text(phrase!("keep-week")),
            text(phrase!("keep-home-screen"))
        ],
        _ if state.can_install => views![text(phrase!("keep-install"))],
        _ => views![text(phrase!("keep-back-up"))],
    };
    let install = Control::new(phrase!("install"), after_closing(InstallRequest::Install));
    let back_up =
        Control::new(phrase!("backup"), Transfer::BackUp).enabled_if(cx.can_use_file_dialogs());
    let is_best = !state.can_install && state.is_persistent != Some(true);
    views![
        words,
        (state.can_install).then(|| button(install, Icon::Download, Primary).across()),
        button(back_up, Icon::Archive, Emphasis::primary_if(is_best)),
        button(back(phrase!("done")).first(), Icon::Check, Plain),
    ]
}

fn bring_games(cx: &Context) -> Vec<View> {
    let open = Control::new(phrase!("bring-open"), after_closing(Transfer::Open))
        .enabled_if(cx.can_use_file_dialogs());
    vec![
        text(phrase!("bring-steps")),
        button(open, Icon::FolderOpen, Primary),
        button(back(phrase!("bring-skip")).first(), Icon::X, Plain),
    ]
}

fn text(words: Phrase) -> View {
    paragraph(words, Body).spoken().across()
}

/// It waits for the menu or for a game without a move, so that it never comes between two moves.
pub(crate) fn advise_once(
    state: Res<Installation>,
    stack: Res<Stack>,
    queue: Res<InputQueue>,
    game: Option<Single<&Session, With<InFront>>>,
    mut storage: ResMut<Storage>,
    mut commands: Commands,
) {
    let is_on_menu = stack.len() == 1;
    let is_calm = is_on_menu
        || game.is_some_and(|game| game.game().recorded_count() == 0 && !game.is_autoplaying());
    let is_untold = !storage.settings().seen_storage_advice;
    let Some(history) = (storage.history()).filter(|_| is_untold && is_calm && queue.is_idle())
    else {
        return;
    };
    let own_moves = || -> usize {
        let own = history
            .games
            .iter()
            .filter(|game| game.details.origin != Origin::Imported);
        own.map(|game| game.move_count).sum()
    };
    let advice = if state.is_installed && state.has_home_screen {
        (is_on_menu && history.games.is_empty()).then_some(Keeping::BringGames)
    } else {
        (state.is_persistent == Some(false) && own_moves() >= MOVES_WORTH_KEEPING)
            .then_some(Keeping::AtRisk)
    };
    if let Some(advice) = advice {
        storage.change_settings(|settings| settings.seen_storage_advice = true);
        commands.queue(move |world: &mut World| open(world, advice));
    }
}
