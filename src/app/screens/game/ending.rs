//! What surrounds the last board of a game: a result card, and what to do next.

use super::playing::undo;
use super::result_words::ResultWords;
use crate::app::gameplay::milestone::{Milestone, Tip};
use crate::app::gameplay::{ReplayGame, Session, StartGame};
use crate::app::screens::daily;
use crate::app::screens::dialogs::details::{self, details_control};
use crate::app::screens::dialogs::pause::play_again;
use crate::app::screens::prelude::*;
use crate::app::screens::share::Share;
use crate::rules::Tile;

/// After a record it has the colours of the 2048 tile.
pub(super) fn result_card(session: &Session, cx: &Context) -> View {
    let words = ResultWords::of(session, cx);
    let game = session.game();
    let layout = cx.layout;
    let (gold, on_gold) = (Paint::Tile(Tile::GOAL), Paint::OnTile(Tile::GOAL));
    let (fill, ink, muted) = match words.is_record {
        true => (gold, on_gold, on_gold),
        false => (Paint::Card, Paint::Text, Paint::Muted),
    };
    let line_style = layout.if_tall(Body, Caption);
    let score_style = match game.score() {
        _ if layout.is_tall() => Poster,
        1_000.. if layout.is_landscape() && layout.size.x < 680.0 => Heading,
        10_000.. if layout.is_landscape() => Heading,
        100_000.. => Heading,
        _ => Display,
    };
    let trophy = words.is_record.then(|| icon(Icon::Trophy));
    let headline = row(views![
        trophy,
        paragraph(words.headline, layout.if_tall(Heading, Strong)).spoken()
    ]);
    let daily = session.record().details.first_daily_try();
    let name = daily.map(|_| {
        paragraph(game_name(session.record()), Caption)
            .ink(ink)
            .spoken()
    });
    let main = column(views![headline, number(game.score(), score_style)])
        .gap(Zero)
        .ink(ink);

    let facts = match daily {
        Some(date) => daily::facts(date, cx),
        None => details::facts(session.record()),
    };
    let details = details_control(session.record(), &facts);
    let facts = facts.map(|(name, value)| {
        [
            label(name, Caption).ink(muted),
            label(value, Strong).ink(ink),
        ]
    });
    let more = icon(Icon::ChevronRight).ink(muted);
    // Its room is kept while the coach is at work.
    let line = session.coach_line(words.is_record);
    let line = line.map(|line| paragraph(line, line_style).ink(ink).spoken());
    let cap = line.is_some().then(|| icon(Icon::GraduationCap).ink(muted));
    let coach = tip(session, cx).unwrap_or_else(|| {
        let coach = row(views![cap, line]).min_height(layout.if_tall(40.0, 30.0));
        coach.justify(layout.if_tall(JustifyContent::Center, JustifyContent::Start))
    });

    let fact_row = |fact| {
        row(fact)
            .justify(JustifyContent::SpaceBetween)
            .wrapping()
            .style(|node| node.row_gap = px(0))
    };
    // The facts stand under the score where there is height for that, and otherwise beside it.
    let parts = match layout.is_tall()
        || layout.size.y - layout.size.x > 310.0
        || layout.text_scale > 1.0
    {
        true => views![
            column(views![name, main.align(AlignItems::Center)])
                .gap(Zero)
                .align(AlignItems::Center),
            centred(words.standing, line_style).ink(muted).spoken(),
            pill([side_by_side(facts.map(stack)).share(), more])
                .padding(Zero, Usual)
                .fill(fill)
                .raised(details),
            coach,
        ],
        false => views![
            name,
            row([
                main.share().style(|node| node.min_width = auto()),
                pill([column(facts.map(fact_row)).gap(Hair), more])
                    .gap(Zero)
                    .padding(Zero, Hair)
                    .min_height(TOUCH_SIZE)
                    .fill(fill)
                    .raised(details)
            ]),
            paragraph(words.standing, line_style).ink(muted).spoken(),
            coach,
        ],
    };
    card(parts)
        .fill(fill)
        .grow()
        .gap(Hair)
        .padding(Wide, Tight)
        .justify(JustifyContent::SpaceEvenly)
}

/// It takes the place of the coach's line, and leads to what it speaks of.
fn tip(session: &Session, cx: &Context) -> Option<View> {
    let (words, symbol, action): (_, _, Action) = match session.recent_milestone()? {
        Milestone::Tip(Tip::Review) => {
            let review = ReplayGame::AtEnd(session.record().clone());
            (phrase!("tip-review"), Icon::GraduationCap, review.into())
        }
        Milestone::Tip(Tip::Daily) => {
            let daily = StartGame::Daily(cx.today.date);
            (phrase!("tip-daily"), Icon::CalendarDays, daily.into())
        }
        _ => return None,
    };
    let text = paragraph(words.clone(), cx.layout.if_tall(Body, Caption)).spoken();
    let parts = [
        icon(symbol).ink(Paint::Accent),
        text.share(),
        icon(Icon::ChevronRight).muted(),
    ];
    let control = Control::new(words, action).with_id("tip");
    let shape = pill(parts).padding(Usual, Hair).min_height(TOUCH_SIZE);
    Some(shape.fill(Paint::Surface).raised(control))
}

pub(super) fn buttons(session: &Session, cx: &Context) -> Vec<View> {
    let has_two_rows = cx.layout.is_tall() || cx.layout.is_landscape() || cx.layout.is_narrow();
    let words = if session.is_someone_elses() {
        phrase!("menu-new-game")
    } else {
        phrase!("over-again")
    };
    let again = Control::new(words, play_again(session)).lead_if(true);
    let record = || session.record().clone();
    let review = Control::new(phrase!("over-review"), ReplayGame::AtEnd(record()));
    let share = Control::new(phrase!("transfer-share"), show(Share(record())));
    let tools = views![
        cx.settings
            .undo_and_hints
            .then(|| tool(undo(session), Icon::Undo2, Plain, None)),
        tool(review, Icon::GraduationCap, Plain, None),
        tool(share, Icon::Share2, Plain, None),
        (!has_two_rows).then(|| tool(again.clone(), Icon::RotateCcw, Primary, None)),
        tool(back(phrase!("menu-title")), Icon::House, Plain, None),
    ];
    // Each is as wide as its words need, and they share what is left.
    let tools = row(tools.into_iter().map(|tool| tool.grow().min_height(58.0)));
    let tools = tools.gap(Tight).wrapping();
    views![
        has_two_rows.then(|| button(again, Icon::RotateCcw, Primary)),
        tools
    ]
}
