//! Someone else's game, beside the player's own with the same new tiles.

use bevy::prelude::*;
use lucide_icons::Icon;

use super::outcome::{Outcome, outcome_column};
use crate::app::action::{Navigation, SharedAction};
use crate::app::gameplay::library::Library;
use crate::app::gameplay::session::Session;
use crate::app::gameplay::shared::SharedGame;
use crate::app::state::Overlay;
use crate::app::ui::layout::Layout;
use crate::app::ui::names::game_name;
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::Emphasis::{Plain, Primary};
use crate::app::ui::widgets::{
    AddScreen, Control, ControlId, Spoken, TextStyle, button, centred, column, dialog, each, row,
};
use crate::locale::{grouped, phrase};
use crate::rules::Start;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Overlay::SharedGame, spawn_shared_dialog)
        .rebuild_when_changed(
            |overlay: Res<State<Overlay>>,
             library: Res<Library>,
             shared: Option<Res<SharedGame>>| {
                shared
                    .filter(|_| **overlay == Overlay::SharedGame)
                    .map(|shared| (shared.last_changed(), library.revision))
            },
        );
}

fn spawn_shared_dialog(
    layout: Res<Layout>,
    shared: Option<Res<SharedGame>>,
    library: Res<Library>,
    session: Res<Session>,
    mut commands: Commands,
) {
    let Some(shared) = shared else { return };
    let (theirs, setup, details) = (
        Outcome::from(&shared.0),
        shared.0.game.setup(),
        &shared.0.details,
    );
    let first_try = details
        .daily
        .and_then(|date| session.bests().dailies.first_try(date))
        .filter(|first| first.moves > 0);
    let own = match shared.own_game(&library) {
        Some(game) if !game.details.practice || first_try.is_none() => Some(Outcome::from(game)),
        _ => first_try.map(Outcome::from),
    };
    let has_seed = matches!(setup.start, Start::Fresh(_));

    let points = grouped(
        own.as_ref()
            .map_or(theirs.score, |own| own.score.abs_diff(theirs.score)),
    );
    let verdict = match &own {
        None if has_seed => phrase!("shared-challenge", points = points),
        None => phrase!("shared-no-seed", points = points),
        Some(own) if own.score > theirs.score => phrase!("shared-ahead", points = points),
        Some(own) if own.score < theirs.score => phrase!("shared-behind", points = points),
        Some(_) => phrase!("shared-level"),
    };
    let (words, symbol) = match &own {
        None => (phrase!("shared-play"), Icon::Play),
        Some(own) if own.is_over => (phrase!("daily-practise"), Icon::RotateCcw),
        Some(_) => (phrase!("shared-continue"), Icon::Play),
    };
    let invites_play = has_seed && own.as_ref().is_none_or(|own| !own.is_over);
    let emphasis = |is_first| if is_first { Primary } else { Plain };
    // Its id changes with its rank, so that the focus follows when History arrives.
    let id = |name| ControlId::new(name).part(if invites_play { "invited" } else { "" });
    let play = Control::new(words, SharedAction::Play)
        .with_id(id("shared-play"))
        .first_if(invites_play);
    let watch = Control::new(phrase!("shared-watch"), SharedAction::Watch)
        .with_id(id("shared-watch"))
        .first_if(!invites_play);
    let close = Control::new(phrase!("close"), Navigation::Back);

    let is_cramped =
        layout.area.size().min_element() < 320.0 || layout.area.size().max_element() < 600.0;
    let side = if is_cramped { 96.0 } else { 136.0 };
    let mut columns = vec![outcome_column(phrase!("shared-theirs"), Ok(theirs), side)];
    columns.extend(has_seed.then(|| {
        outcome_column(
            phrase!("shared-yours"),
            own.ok_or(phrase!("shared-not-played")),
            side,
        )
    }));
    let buttons = Children::spawn((
        Spawn((centred(verdict, TextStyle::Strong, Paint::Text), Spoken)),
        SpawnIter(
            has_seed
                .then(|| button(play, symbol, emphasis(invites_play)))
                .into_iter(),
        ),
        Spawn((
            row(),
            children![
                button(watch, Icon::Eye, emphasis(!invites_play)),
                button(close, Icon::X, Plain)
            ],
        )),
    ));
    let items = children![
        (row(), each(columns)),
        (
            Node {
                justify_content: JustifyContent::Center,
                ..column()
            },
            buttons
        )
    ];
    commands.spawn(dialog(
        &layout,
        game_name(setup.size(), setup.fours, details),
        items,
    ));
}
