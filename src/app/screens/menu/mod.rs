//! The first screen: the player's own things, and what to do next.

mod daily_card;
mod game_card;

use self::daily_card::daily_card;
use self::game_card::{game_card, new_game, other_game};
use super::daily::Calendar;
use super::dialogs::installation::installation_sign;
use super::dialogs::quit::quit;
use super::editor::last_edited;
use super::history::HistoryPage;
use super::practice::PracticeList;
use super::settings::SettingsPage;
use crate::app::gameplay::StartGame;
use crate::app::screens::prelude::*;
use crate::app::services::capabilities::Leaving;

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
        let calendar = Control::new(phrase!("calendar-title"), show(Calendar(0)));
        let editor = Control::new(phrase!("editor-title"), show(last_edited(cx)));
        let more = column(views![
            other.map(other_game),
            daily_card(cx),
            latest.map(|_| new_game(cx, phrase!("menu-new-game"), false)),
            side_by_side([
                tool(practice, Icon::GraduationCap, Plain, None).min_height(54.0),
                tool(history, Icon::History, Plain, None),
                tool(calendar, Icon::CalendarDays, Plain, None),
                tool(editor, Icon::Pencil, Plain, None),
            ]),
        ]);
        let halves = column([game_card(latest, cx).grow(), more]);
        let (halves, largest) = match cx.layout.is_landscape() {
            true => (halves.in_columns(2), (780, 440)),
            false => (halves, (460, 860)),
        };
        column([top_bar(cx, latest.is_some()), cx.scrolling.viewport(halves)]).style(|node| {
            (node.width, node.height) = (percent(100), percent(100));
            (node.max_width, node.max_height) = (px(largest.0), px(largest.1));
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

/// With no game in progress, the card below has the name.
fn top_bar(cx: &Context, shows_name: bool) -> View {
    let name = shows_name.then(|| figure("2048", Heading));
    let settings = Control::new(phrase!("settings-title"), show(SettingsPage));
    let quit = Control::new(phrase!("menu-quit"), Action::new(quit));
    let parts = views![
        row(name).grow().padding(4.0, 0.0),
        installation_sign(cx),
        icon_button(settings, Icon::Settings, Quiet),
        matches!(cx.capabilities.leaving, Leaving::Quit).then(|| icon_button(
            quit,
            Icon::LogOut,
            Quiet
        )),
    ];
    row(parts).gap(0.0)
}
