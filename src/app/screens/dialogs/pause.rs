//! The commands that have no button by the board.

use super::files::Files;
use super::help::Help;
use super::installation::update;
use crate::app::gameplay::{Assist, MoveAction, PlayGame, ReplayGame, Session, StartGame};
use crate::app::screens::prelude::*;
use crate::app::screens::settings::SettingsPage;
use crate::app::stack::return_to_menu;

#[derive(Component, Clone)]
#[require(Dialog)]
pub(crate) struct Pause;

impl Place for Pause {
    fn view(&self, cx: &Context) -> View {
        let has_undone =
            |session: &Session| session.game().move_count() < session.game().recorded_count();
        let redo = Control::new(phrase!("redo"), after_closing(MoveAction::Redo))
            .enabled_if(cx.find().is_some_and(has_undone));
        let autoplay = Control::new(phrase!("pause-autoplay"), after_closing(Assist::Autoplay));
        let files = cx
            .record()
            .map(|game| Control::new(phrase!("files-title"), show(Files(game.clone()))));
        let review = cx.record().map(|record| {
            Control::new(phrase!("pause-review"), ReplayGame::AtEnd(record.clone()))
                .enabled_if(record.game.move_count() > 0)
        });
        let settings = Control::new(phrase!("settings-title"), show(SettingsPage));
        let help = Control::new(phrase!("pause-help"), show(Help));
        let menu = Control::new(phrase!("menu-title"), Action::new(return_to_menu));
        let helpers = side_by_side([
            button(redo, Icon::Redo2, Plain),
            button(autoplay, Icon::Bot, Plain),
        ]);
        let items = views![
            button(back(phrase!("pause-resume")).first(), Icon::Play, Primary).across(),
            cx.settings.undo_and_hints.then_some(helpers),
            review.map(|review| button(review, Icon::GraduationCap, Plain)),
            files.map(|files| button(files, Icon::Share2, Plain)),
            side_by_side([
                button(settings, Icon::Settings, Plain),
                button(help, Icon::CircleQuestionMark, Plain)
            ]),
            button(menu, Icon::House, Plain),
            update(cx, phrase!("update")).map(|it| button(it, Icon::RefreshCw, Plain).across()),
        ];
        cx.dialog(phrase!("pause-title"), items)
    }

    fn input(&self, input: Input, cx: &Context) -> Option<Action> {
        game_key(input, cx.find()?, cx).map(after_closing)
    }
}

/// The inputs that reach the game both beside its board and through Pause.
pub(crate) fn game_key(input: Input, session: &Session, cx: &Context) -> Option<Action> {
    Some(match input {
        Input::Undo if let Some(left) = session.game_left(cx.library) => {
            PlayGame::chosen(left.clone()).into()
        }
        Input::Undo => Assist::Undo.into(),
        Input::Redo => MoveAction::Redo.into(),
        Input::NewGame => play_again(session).into(),
        _ => return None,
    })
}

/// A new game of the same size and mode.
pub(crate) fn play_again(session: &Session) -> StartGame {
    let setup = session.game().setup();
    StartGame::New(setup.size(), setup.fours)
}
