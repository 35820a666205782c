//! Today's daily game, the streak, and the last seven days.

use jiff::ToSpan;
use jiff::civil::Date;

use crate::app::gameplay::StartGame;
use crate::app::screens::prelude::*;
use crate::formats::Record;
use crate::rules::Tile;
use crate::store::Daily;

/// With room to spare, it also shows the board.
pub(super) fn daily_card(cx: &Context) -> View {
    let (date, dailies) = (cx.today.date, &cx.library.bests().dailies);
    let least_room = (cx.layout).if_landscape(vec2(690.0, 400.0), vec2(340.0, 770.0));
    let is_large = cx.layout.size.cmpge(least_room).all();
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

    let (large, small) = if is_large {
        (Heading, Body)
    } else {
        (Strong, Caption)
    };
    let lines = column([paragraph(title, large), paragraph(state, small).muted()])
        .gap(2.0)
        .grow();
    let streak = (streak > 0).then(|| {
        row([
            icon(Icon::Flame).ink(Paint::Warning),
            label(phrase!("daily-streak-short", days = streak), Strong),
        ])
        .gap(2.0)
    });
    let top = if is_large {
        let board = game.map_or_else(|| *Record::daily(date).game.board(), |game| game.board);
        row([
            column(views![lines, streak]).grow(),
            square(104.0, board_picture(board)).align(AlignItems::Stretch),
        ])
    } else {
        row(views![lines, streak])
    };
    let side = if is_large { 40.0 } else { 26.0 };
    let days = row(week.map(|day| day_mark(day, dailies.was_played(day), day == date, side)));
    (column([top, days.gap(2.0).justify(JustifyContent::SpaceBetween)])
        .justify(JustifyContent::SpaceEvenly))
    .padding(if is_large { 20.0 } else { 12.0 }, 10.0)
    .grow()
    .rounded(12.0)
    .fill(Paint::Surface)
    .control(Control::new(name, StartGame::Daily(date)))
}

/// A tick for a day that was played, and the weekday's letter for one that was not.
fn day_mark(date: Date, was_played: bool, is_today: bool, side: f32) -> View {
    let letter = phrase!(
        "weekday-letter",
        number = date.weekday().to_monday_one_offset().unsigned_abs()
    );
    let (mark, fill, ink) = match (was_played, is_today) {
        (true, _) => (
            icon(Icon::Check),
            Paint::Tile(Tile::GOAL),
            Paint::OnTile(Tile::GOAL),
        ),
        (false, true) => (label(letter, Caption), Paint::Text, Paint::Card),
        (false, false) => (label(letter, Caption), Paint::Card, Paint::Muted),
    };
    square(side, mark.ink(ink)).rounded(8.0).fill(fill)
}
