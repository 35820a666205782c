//! The commands that have no button by the board.

use bevy::prelude::*;
use lucide_icons::Icon;

use crate::app::action::{Action, Input, MoveAction, Navigation, StartAutoplay};
use crate::app::gameplay::session::Session;
use crate::app::screens::playing::interpret_game_keys;
use crate::app::services::preferences::Preferences;
use crate::app::state::{Overlay, Scene};
use crate::app::ui::layout::Layout;
use crate::app::ui::widgets::Emphasis::{Plain, Primary};
use crate::app::ui::widgets::{AddScreen, Control, across_dialog, button, button_pair, dialog};
use crate::locale::phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Overlay::Pause, spawn_pause_dialog);
}

pub(crate) fn interpret(input: Input) -> Option<Action> {
    interpret_game_keys(input)
}

fn spawn_pause_dialog(
    layout: Res<Layout>,
    session: Res<Session>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    let game = session.game();
    let resume = Control::new(phrase!("pause-resume"), Navigation::Back).first();
    let redo = Control::new(phrase!("redo"), MoveAction::Redo)
        .enabled_if(game.move_count() < game.recorded_count());
    let autoplay =
        Control::new(phrase!("pause-autoplay"), StartAutoplay).enabled_if(!game.board().is_over());
    let files = Control::new(phrase!("files-title"), Navigation::Show(Overlay::Files));
    let settings = Control::new(
        phrase!("settings-title"),
        Navigation::Show(Overlay::Settings),
    );
    let help = Control::new(phrase!("pause-help"), Navigation::Show(Overlay::Help));
    let menu = Control::new(phrase!("menu-title"), Navigation::Go(Scene::Menu));

    let helpers = preferences
        .undo_and_hints
        .then(|| button_pair((redo, Icon::Redo2), (autoplay, Icon::Bot)));
    let items = Children::spawn((
        Spawn(across_dialog(button(resume, Icon::Play, Primary))),
        SpawnIter(helpers.into_iter()),
        Spawn(button(files, Icon::Share2, Plain)),
        Spawn(button_pair(
            (settings, Icon::Settings),
            (help, Icon::CircleQuestionMark),
        )),
        Spawn(button(menu, Icon::House, Plain)),
    ));
    commands.spawn(dialog(&layout, phrase!("pause-title"), items));
}
