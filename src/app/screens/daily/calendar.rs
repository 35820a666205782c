//! A month of daily games, each with its result.

use jiff::ToSpan;
use jiff::civil::Date;

use crate::app::gameplay::StartGame;
use crate::app::screens::prelude::*;
use crate::app::ui::Decoration;
use crate::rules::Tile;

/// It holds how many months before the present one it shows, and so follows the date.
#[derive(Component, Clone)]
pub(crate) struct Calendar(pub u16);

impl Place for Calendar {
    fn view(&self, cx: &Context) -> View {
        let (dailies, this_month) = (&cx.library.bests().dailies, cx.today.date.first_of_month());
        let first = this_month.saturating_sub(i32::from(self.0).months());
        let days = |count: usize| label(phrase!("daily-streak-short", days = count), Strong);
        let streaks = card(side_by_side([
            fact(phrase!("daily-streak-name"), days(dailies.streak(cx.today))),
            fact(phrase!("calendar-longest"), days(dailies.longest_streak())),
        ]));

        let earlier = Control::new(
            phrase!("calendar-earlier"),
            show(Self(self.0.saturating_add(1))),
        );
        let later = Control::optional(
            phrase!("calendar-later"),
            self.0.checked_sub(1).map(Self).map(show),
        );
        let month = date_name(first, DateStyle::Month);
        let months = row([
            icon_button(earlier, Icon::ChevronLeft, Plain),
            centred(month, Strong).share().spoken(),
            icon_button(later, Icon::ChevronRight, Plain),
        ]);

        let lead = first.weekday().since(cx.locale().first_weekday);
        let week = first.saturating_sub(lead.days()).series(1.day()).take(7);
        let weekdays = week.map(|date| {
            centred(date_name(date, DateStyle::Weekday), Caption)
                .muted()
                .marked(Decoration)
        });
        let dates = first.series(1.day()).take(first.days_in_month() as usize);
        let cells = views![
            weekdays,
            (0..lead).map(|_| row(None)),
            dates.map(|date| day(date, cx))
        ];
        // On the narrowest phone, seven fingers' widths need the margins too.
        let spare = cx.layout.size.x - 7.0 * TOUCH_SIZE;
        let month = (grid(7, cells).gap(if spare < 24.0 { Zero } else { Tight }))
            .style(|node| node.margin = UiRect::horizontal(px(spare.min(0.0) / 2.0)));
        let about = paragraph(phrase!("calendar-about"), Caption).muted();
        let has_two_columns = cx.layout.text_room().x >= 600.0 && cx.layout.is_landscape();
        let body = match has_two_columns {
            true => {
                let beside = column([months, streaks, about]).sized(px(250), auto());
                row([beside, month.share()])
                    .gap(Loose)
                    .align(AlignItems::Start)
            }
            false => column([streaks, months, month, about]),
        };
        page(
            phrase!("calendar-title"),
            Vec::new(),
            cx.scrolling.viewport(body),
        )
        .style(|node| node.max_width = px(if has_two_columns { 760 } else { 600 }))
    }
}

/// A day that was played has the colour of its top tile, and its score.
fn day(date: Date, cx: &Context) -> View {
    let dailies = &cx.library.bests().dailies;
    let (is_late, is_today) = (dailies.is_late(date), date == cx.today.date);
    let is_played = is_late || dailies.was_played(date);
    let result = dailies.first_try(date).filter(|_| is_played);
    let state = match result {
        Some(result) if result.is_over => phrase!("daily-done", score = grouped(result.score)),
        Some(result) => phrase!("daily-in-progress", score = grouped(result.score)),
        None if is_played => phrase!("daily-done-unknown"),
        None => phrase!("shared-not-played"),
    };
    let late = is_late.then(|| phrase!("kind-late"));
    let name = late
        .into_iter()
        .fold(day_name(date).and(state), Phrase::and);
    let (fill, ink) = match result.and_then(|it| it.top_tile()) {
        _ if is_late => (Paint::Surface, Paint::Text),
        Some(tile) => (Paint::Tile(tile), Paint::OnTile(tile)),
        None if is_played => (Paint::Tile(Tile::GOAL), Paint::OnTile(Tile::GOAL)),
        None if is_today => (Paint::Accent, Paint::OnAccent),
        None if date > cx.today.date => (Paint::Clear, Paint::Muted),
        None => (Paint::Surface, Paint::Muted),
    };
    let score = result
        .filter(|_| cx.layout.text_scale < 1.25)
        .map(|result| match result.score {
            score @ 0..10_000 => number(score, Caption),
            score => label(phrase!("thousands", thousands = score / 1000), Caption),
        });
    let mark = is_late.then(|| small_icon(Icon::History));
    let heading = row(views![figure(date.day().to_string(), Strong), mark])
        .gap(Zero)
        .wrapping()
        .justify(JustifyContent::Center);
    let cell = stack(views![heading, score]).gap(Zero).ink(ink).fill(fill);
    let cell = cell
        .rounded(Radius::Small)
        .min_height(cx.layout.if_tall(56.0, TOUCH_SIZE + 2.0));
    if date > cx.today.date && !is_played {
        return cell.marked(Decoration);
    }
    let control = Control::new(name, StartGame::Daily(date)).with_id("calendar-day");
    let is_first = is_today || date == date.last_of_month();
    cell.raised(control.in_row(date.day() as usize).first_if(is_first))
}
