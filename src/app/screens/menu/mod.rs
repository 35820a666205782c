//! The first screen: one thing to do next, and under it everything else.

mod daily_card;
mod game_card;
mod open;

use self::daily_card::daily_card;
use self::game_card::{game_card, new_game, other_game};
use self::open::OpenGame;
use super::dialogs::installation::installation_sign;
use super::dialogs::quit::quit;
use super::editor::last_edited;
use super::history::HistoryPage;
use super::practice::PracticeList;
use super::settings::SettingsPage;
use crate::app::gameplay::StartGame;
use crate::app::screens::prelude::*;
use crate::app::services::capabilities::Leaving;
use crate::app::tiles::logo;

#[derive(Component)]
pub(super) struct Menu;

impl Place for Menu {
    fn view(&self, cx: &Context) -> View {
        // Today's daily has a card of its own.
        let mut games = (cx.library.in_progress())
            .filter(|game| game.record.details.first_daily_try() != Some(cx.today.date));
        let (latest, other) = (games.next(), games.next());

        let practice = Control::new(phrase!("practice-title"), show(PracticeList));
        let history = Control::new(phrase!("history-title"), show(HistoryPage::default()));
        let editor = Control::new(phrase!("editor-title"), show(last_edited(cx)));
        let open = Control::new(phrase!("transfer-open"), show(OpenGame));
        let places = [
            (practice, Icon::GraduationCap),
            (history, Icon::History),
            (editor, Icon::Pencil),
            (open, Icon::FolderOpen),
        ];
        let height = cx.layout.if_tall(68.0, 52.0);
        let places = places.map(|(it, symbol)| tool(it, symbol, Plain, None).min_height(height));
        // Beside a high picture they fill their column, two by two.
        let fills = cx.layout.is_wide() && cx.layout.is_tall();
        let mut places = side_by_side(places).gap(cx.layout.if_tall(Usual, Tight));
        let mut daily = daily_card(cx);
        if fills {
            (places.children.iter_mut()).for_each(|place| place.node.flex_basis = percent(40));
            (daily, places) = (daily.grow(), places.grow());
        }
        let more = column(views![
            latest.map(|_| new_game(cx, phrase!("menu-new-game"), false)),
            other.map(other_game),
            daily,
            places,
        ]);
        let halves = column([
            game_card(latest, cx).grow(),
            more.justify(JustifyContent::End),
        ]);
        let (halves, largest) = match cx.layout.is_wide() {
            true => (
                halves.in_columns(2).gap(cx.layout.if_tall(Loose, Usual)),
                vec2(780.0, 480.0),
            ),
            false => (
                halves.gap(cx.layout.if_tall(Loose, Usual)),
                vec2(460.0, 860.0),
            ),
        };
        let largest = largest * cx.layout.text_scale;
        column([top_bar(cx, latest.is_some()), cx.scrolling.viewport(halves)]).style(|node| {
            (node.width, node.height) = (percent(100), percent(100));
            (node.max_width, node.max_height) = (px(largest.x), px(largest.y));
        })
    }

    fn input(&self, input: Input, cx: &Context) -> Option<Action> {
        match input {
            Input::NewGame => Some(StartGame::New(cx.settings.size, cx.settings.fours).into()),
            Input::SystemBack => Some(Action::new(quit)),
            _ => None,
        }
    }
}

/// With no game in progress, the name stands below.
fn top_bar(cx: &Context, shows_name: bool) -> View {
    let name = (shows_name && !cx.layout.is_narrow()).then(|| logo(4, 24.0));
    let settings = Control::new(phrase!("settings-title"), show(SettingsPage));
    let quit = Control::new(phrase!("menu-quit"), Action::new(quit));
    let parts = views![
        row(name).grow().rigid(),
        installation_sign(cx),
        icon_button(settings, Icon::Settings, Quiet),
        matches!(cx.capabilities.leaving, Leaving::Quit).then(|| chip(quit, Icon::Power, Quiet)),
    ];
    row(parts)
        .gap(Zero)
        .wrapping()
        .justify(JustifyContent::End)
        .rigid()
}
