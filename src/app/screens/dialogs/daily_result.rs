//! The result of today's daily game, once the first try is done. The current game stays as it is.

use bevy::prelude::*;
use lucide_icons::Icon;

use super::outcome::{Outcome, outcome_column};
use crate::app::action::{DailyAction, Navigation};
use crate::app::gameplay::library::Library;
use crate::app::gameplay::session::Session;
use crate::app::services::calendar::Calendar;
use crate::app::state::Overlay;
use crate::app::ui::layout::Layout;
use crate::app::ui::names::day_name;
use crate::app::ui::widgets::Emphasis::{Plain, Primary};
use crate::app::ui::widgets::{AddScreen, Control, button, button_pair, column, dialog, row};
use crate::locale::phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Overlay::DailyResult, spawn_daily_result);
}

fn spawn_daily_result(
    layout: Res<Layout>,
    calendar: Res<Calendar>,
    session: Res<Session>,
    library: Res<Library>,
    mut commands: Commands,
) {
    let today = calendar.today();
    let first = session.bests().dailies.first_try(today.date);
    let game = first.and_then(|first| library.history.as_ref()?.game(&first.game));
    let outcome = game
        .map(Outcome::from)
        .or(first.map(Outcome::from))
        .ok_or(phrase!("daily-deleted"));
    let streak = phrase!("daily-streak", days = session.bests().dailies.streak(today));
    let side = match layout.area.height() {
        560.0.. => 180.0,
        480.0.. => 128.0,
        340.0..440.0 if layout.is_landscape() => 150.0,
        _ => 104.0,
    };

    let share =
        Control::new(phrase!("transfer-share"), DailyAction::Share).enabled_if(game.is_some());
    let review =
        Control::new(phrase!("over-review"), DailyAction::Review).enabled_if(game.is_some());
    let practise = Control::new(phrase!("daily-practise"), DailyAction::Practise);
    let done = Control::new(phrase!("done"), Navigation::Back).first();
    let items = children![
        (row(), children![outcome_column(streak, outcome, side)]),
        (
            Node {
                justify_content: JustifyContent::Center,
                ..column()
            },
            children![
                button_pair((share, Icon::Share2), (review, Icon::GraduationCap)),
                button(practise, Icon::RotateCcw, Plain),
                button(done, Icon::Check, Primary),
            ],
        ),
    ];
    commands.spawn(dialog(
        &layout,
        phrase!("daily-title").and(day_name(today.date)),
        items,
    ));
}
