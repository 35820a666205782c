//! Today's daily game, the streak, and the last seven days.

use bevy::prelude::*;
use jiff::ToSpan;
use jiff::civil::Date;
use lucide_icons::Icon;

use crate::app::action::DailyAction;
use crate::app::gameplay::daily::DailyState;
use crate::app::gameplay::library::Library;
use crate::app::gameplay::session::Session;
use crate::app::tiles::board_picture;
use crate::app::ui::names::day_name;
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::{
    Control, Decoration, Fill, TextStyle, column, each, icon, label, pill, row,
};
use crate::formats::Record;
use crate::locale::{grouped, phrase};
use crate::rules::{Board, Tile};
use crate::store::Day;

pub(super) const LEAST_HEIGHT: f32 = 100.0;

#[derive(PartialEq)]
pub(super) struct DailyFacts {
    date: Date,
    state: DailyState,
    /// That of the first try, or else the one that it will start from.
    board: Board,
    streak: usize,
    /// Today last, each with whether it was played.
    week: Vec<(Date, bool)>,
}

impl DailyFacts {
    pub fn on(today: Day, session: &Session, library: &Library) -> Self {
        let dailies = &session.bests().dailies;
        let days = (0..7)
            .rev()
            .filter_map(|back: i32| today.date.checked_sub(back.days()).ok());
        let first = dailies
            .first_try(today.date)
            .and_then(|first| library.history.as_ref()?.game(&first.game));
        Self {
            date: today.date,
            board: first.map_or_else(
                || *Record::daily(today.date).game.board(),
                |game| game.board,
            ),
            state: DailyState::on(today.date, session, library),
            streak: dailies.streak(today),
            week: days.map(|date| (date, dailies.was_played(date))).collect(),
        }
    }
}

/// `room` is its size. With height to spare, it also shows the board.
pub(super) fn daily_card(facts: &DailyFacts, room: Vec2) -> impl Bundle + use<> {
    let is_large = room.y >= 170.0 && room.x >= 340.0;
    let title = phrase!("daily-title").and(day_name(facts.date));
    let state = match facts.state {
        DailyState::New => phrase!("daily-new"),
        DailyState::InProgress { score } => phrase!("daily-in-progress", score = grouped(score)),
        DailyState::Done { score: Some(score) } => phrase!("daily-done", score = grouped(score)),
        DailyState::Done { score: None } => phrase!("daily-done-unknown"),
    };
    let name = phrase!(
        "daily-card",
        title = title.clone(),
        state = state.clone(),
        streak = phrase!("daily-streak", days = facts.streak),
        played = facts
            .week
            .iter()
            .filter(|(_, was_played)| *was_played)
            .count(),
    );
    let (large, small) = if is_large {
        (TextStyle::Heading, TextStyle::Body)
    } else {
        (TextStyle::Strong, TextStyle::Caption)
    };
    let lines = [(title, large, Paint::Text), (state, small, Paint::Muted)]
        .map(|(words, style, paint)| (label(words, style, paint), Decoration));
    let streak = (facts.streak > 0).then(|| {
        let days = phrase!("daily-streak-short", days = facts.streak);
        (
            Node {
                column_gap: px(2),
                ..row()
            },
            children![
                icon(Icon::Flame, Paint::Warning),
                (label(days, TextStyle::Strong, Paint::Text), Decoration)
            ],
        )
    });
    let node = Node {
        min_height: px(room.y),
        flex_grow: 1.0,
        padding: UiRect::axes(px(if is_large { 20 } else { 12 }), px(6)),
        justify_content: JustifyContent::SpaceEvenly,
        row_gap: px(0),
        border_radius: pill().border_radius,
        ..column()
    };
    let spread = Node {
        justify_content: JustifyContent::SpaceBetween,
        align_items: AlignItems::Start,
        column_gap: px(2),
        ..row()
    };
    let lines = (
        Node {
            row_gap: px(2),
            ..column()
        },
        each(lines.into()),
    );
    let picture =
        is_large.then(|| board_picture(&facts.board, (room.y - 90.0).min(room.x - 256.0)));
    let words = match is_large {
        true => Node {
            row_gap: px(10),
            ..column()
        },
        false => Node {
            flex_grow: 1.0,
            ..spread.clone()
        },
    };
    let words = (
        words,
        Children::spawn((Spawn(lines), SpawnIter(streak.into_iter()))),
    );
    let days = facts
        .week
        .iter()
        .map(|&(date, was_played)| day(date, was_played, date == facts.date, is_large));
    (
        Control::new(name, DailyAction::Open),
        node,
        Fill(Paint::Surface),
        children![
            (
                Node {
                    align_items: AlignItems::Center,
                    ..spread.clone()
                },
                Children::spawn((Spawn(words), SpawnIter(picture.into_iter())))
            ),
            (spread, each(days.collect()))
        ],
    )
}

/// A tick for a day that was played, and the weekday's letter for one that was not.
fn day(date: Date, was_played: bool, is_today: bool, is_large: bool) -> impl Bundle {
    let side = px(if is_large { 40 } else { 30 });
    let node = Node {
        width: side,
        height: side,
        border_radius: BorderRadius::all(px(8)),
        ..pill()
    };
    let (fill, ink) = match (was_played, is_today) {
        (true, _) => (Paint::Tile(Tile::GOAL), Paint::OnTile(Tile::GOAL)),
        (false, true) => (Paint::Text, Paint::Card),
        (false, false) => (Paint::Card, Paint::Muted),
    };
    let letter = phrase!(
        "weekday-letter",
        number = date.weekday().to_monday_one_offset().unsigned_abs()
    );
    let tick = was_played.then(|| icon(Icon::Check, ink));
    let letter = (!was_played).then(|| (label(letter, TextStyle::Caption, ink), Decoration));
    (
        node,
        Fill(fill),
        Children::spawn((SpawnIter(tick.into_iter()), SpawnIter(letter.into_iter()))),
    )
}
