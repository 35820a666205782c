//! Today's daily game, the streak, and the last seven days.

use jiff::ToSpan;

use crate::app::gameplay::StartGame;
use crate::app::screens::daily::Calendar;
use crate::app::screens::prelude::*;
use crate::formats::Record;
use crate::store::Daily;

/// Beside it stands the way to the other days.
pub(super) fn daily_card(cx: &Context) -> View {
    let (date, dailies) = (cx.today.date, &cx.library.bests().dailies);
    let (state, game) = match cx.library.daily(date) {
        Daily::New => (phrase!("daily-new"), None),
        Daily::InProgress { id, score } => (
            phrase!("daily-in-progress", score = grouped(score)),
            cx.library.summary(&id),
        ),
        Daily::Done {
            result: Some(result),
            game,
        } => (phrase!("daily-done", score = grouped(result.score)), game),
        Daily::Done { result: None, game } => (phrase!("daily-done-unknown"), game),
    };
    let title = daily_name(date);
    let streak = dailies.streak(cx.today);
    let week = (0..7)
        .rev()
        .filter_map(|back: i32| date.checked_sub(back.days()).ok());
    let name = phrase!(
        "daily-card",
        title = title.clone(),
        state = state.clone(),
        streak = phrase!("daily-streak", days = streak),
        played = week.clone().filter(|&day| dailies.was_played(day)).count(),
    );

    let has_begun = week.clone().any(|day| dailies.was_played(day));
    let days = week
        .filter(|_| has_begun)
        .map(|day| day_mark(dailies.was_played(day), day == date));
    let streak = (streak > 0).then(|| {
        let days = label(phrase!("daily-streak-short", days = streak), Caption);
        row([small_icon(Icon::Flame), days])
            .gap(Hair)
            .ink(Paint::Warning)
    });
    let week = row(views![row(days).gap(Hair), streak])
        .gap(Tight)
        .wrapping();
    let board = game.map_or_else(|| *Record::daily(date).game.board(), |game| game.board);
    let has_room = cx.layout.text_room().x >= cx.layout.if_landscape(700.0, 340.0);
    let picture = has_room.then(|| {
        thumbnail(
            board,
            if cx.layout.is_wide() && cx.layout.is_tall() {
                96.0
            } else {
                56.0
            },
        )
    });
    let control = Control::new(name, StartGame::Daily(date));
    let daily = row_button(
        control,
        picture,
        title,
        vec![paragraph(state, Caption).muted(), week],
    );
    let calendar = Control::new(phrase!("calendar-title"), show(Calendar(0)));
    let calendar = tool(calendar, Icon::CalendarDays, Plain, None).padding(Tight, Hair);
    match cx.layout.is_narrow() {
        true => column([daily, calendar]),
        false => row([
            daily.share().min_height(cx.layout.if_tall(80.0, 56.0)),
            calendar,
        ])
        .align(AlignItems::Stretch),
    }
}

fn day_mark(was_played: bool, is_today: bool) -> View {
    let paint = match (was_played, is_today) {
        (true, _) => Paint::Accent,
        (false, true) => Paint::Muted,
        (false, false) => Paint::Card,
    };
    square(8.0, None).fill(paint)
}
