//! How the player's skill and their costliest habit change from game to game.

use super::trend::skill_chart;
use crate::app::gameplay::assessments::Assessments;
use crate::app::gameplay::practice::Unit;
use crate::app::gameplay::{LoadGame, Purpose};
use crate::app::screens::practice::{open_unit, unit_name};
use crate::app::screens::prelude::*;
use crate::coach::practice::LESSONS;
use crate::coach::{Assessment, HabitTrend, Lapse, Trend};
use crate::store::{GameSet, Summary};

/// So many of the habit's latest positions are listed, and no more than so many from one game.
const POSITIONS: usize = 6;
const POSITIONS_A_GAME: usize = 2;

#[derive(Component, Clone)]
pub(in crate::app::screens) struct ProgressPage(pub GameSet);

type Games<'a> = Vec<(&'a Summary, &'a Assessment)>;

/// `None` while the coach is at work.
fn findings<'a>(set: GameSet, cx: &Context<'a>) -> Option<(Games<'a>, Trend)> {
    let games = (cx.world.resource::<Assessments>()).of(cx.library.history()?, set)?;
    let trend = Trend::of(&Vec::from_iter(games.iter().rev().map(|it| it.1)));
    Some((games, trend))
}

fn headline(trend: &Trend) -> Phrase {
    match trend.is_improving {
        Some(true) => phrase!("progress-improving"),
        Some(false) => phrase!("progress-steady"),
        None => phrase!("progress-too-few"),
    }
}

fn habit_name(trend: &Trend) -> Phrase {
    (trend.habit).map_or(phrase!("progress-no-habit"), |it| it.habit.name())
}

/// The gist, in History. Its height does not change when the coach has finished.
pub(super) fn progress_entry(set: GameSet, cx: &Context) -> View {
    let (mut name, mut lines) = (phrase!("progress-title"), Vec::new());
    match findings(set, cx) {
        Some((_, trend)) => {
            let skill = (trend.present_skill()).map(|it| phrase!("review-skill", skill = it));
            let rise = (trend.is_improving == Some(true)).then(|| headline(&trend));
            let habit = trend.habit.map_or(habit_name(&trend), |it| {
                phrase!("progress-work-on", habit = it.habit.name())
            });
            let lead = skill.into_iter().chain(rise).reduce(Phrase::and);
            name = lead.iter().chain([&habit]).cloned().fold(name, Phrase::and);
            lines.push(paragraph(lead.unwrap_or(phrase!("progress-title")), Strong));
            lines.push(paragraph(habit, Caption).muted());
        }
        None => {
            lines.push(paragraph(name.clone(), Strong));
            lines.push(paragraph(phrase!("progress-invitation"), Caption).muted());
        }
    }
    let control = Control::new(name, show(ProgressPage(set))).with_id("progress-title");
    let parts = [
        icon(Icon::GraduationCap),
        column(lines).gap(Hair).share(),
        icon(Icon::ChevronRight).muted(),
    ];
    (pill(parts)
        .padding(Usual, Tight)
        .gap(Usual)
        .min_height(60.0))
    .fill(Paint::Surface)
    .raised(control)
}

impl Place for ProgressPage {
    fn view(&self, cx: &Context) -> View {
        let Some((games, trend)) = findings(self.0, cx) else {
            let assessments = cx.world.resource::<Assessments>();
            let tally = (cx.library.history()).map(|it| assessments.tally(it, self.0));
            let (done, total) = tally.unwrap_or_default();
            let words = match assessments.waits_for_coach() {
                true => phrase!("coach-loading"),
                false => phrase!("progress-waiting", done = done, total = total),
            };
            let body = stack(centred(words, Body).muted()).grow();
            return page(phrase!("progress-title"), Vec::new(), body);
        };
        let parts = views![
            skill_card(&trend),
            habit_card(&trend, cx),
            (trend.habit.into_iter()).flat_map(|habit| positions(&habit, &games)),
        ];
        let body = cx.scrolling.viewport(column(parts));
        page(phrase!("progress-title"), Vec::new(), body)
    }

    fn repeats(&self, input: Input) -> bool {
        matches!(input, Input::Scroll(_) | Input::Steer(_))
    }
}

fn skill_card(trend: &Trend) -> View {
    let is_improving = trend.is_improving == Some(true);
    let paint = if is_improving {
        Paint::Accent
    } else {
        Paint::Text
    };
    let skill = trend.present_skill().map(|skill| {
        label(phrase!("review-skill", skill = skill), Heading).style(|node| node.flex_shrink = 0.0)
    });
    let head = views![skill, paragraph(headline(trend), Body).ink(paint).spoken()];
    card(views![
        column(head).gap(Zero),
        (!trend.skills.is_empty()).then(|| skill_chart(&trend.skills)),
        paragraph(phrase!("progress-about-skill"), Caption).muted(),
    ])
}

fn habit_card(trend: &Trend, cx: &Context) -> View {
    let name = paragraph(habit_name(trend), Strong);
    let Some(habit) = trend.habit else {
        return card([
            name,
            button(back(phrase!("done")).first(), Icon::Check, Plain),
        ]);
    };
    let (lately, is_rarer) = (habit.lately, habit.is_rarer);
    let rate = match habit.earlier {
        Some(earlier) if is_rarer => phrase!("progress-rarer", lately = lately, earlier = earlier),
        Some(earlier) => phrase!("progress-not-rarer", lately = lately, earlier = earlier),
        None => phrase!("progress-rate", lately = lately),
    };
    let lesson = LESSONS.iter().position(|it| it.id == habit.habit.lesson());
    let lesson = lesson.map(Unit::Lesson).map(|unit| {
        let words = phrase!(
            "progress-lesson",
            title = unit_name(unit, unit.turn(cx.library))
        );
        let open = Action::new(move |world| open_unit(world, unit));
        button(
            Control::new(words, open).first(),
            Icon::GraduationCap,
            Primary,
        )
    });
    let caption = paragraph(phrase!("progress-habit"), Caption).muted();
    card(views![
        column([caption, name]).gap(Zero),
        paragraph(rate, Body),
        lesson
    ])
}

fn positions(habit: &HabitTrend, games: &Games) -> Vec<View> {
    let costliest = games.iter().flat_map(|&(game, assessment)| {
        let mut lapses = Vec::from_iter(
            assessment
                .lapses
                .iter()
                .filter(|it| it.habit == habit.habit),
        );
        lapses.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        lapses
            .into_iter()
            .take(POSITIONS_A_GAME)
            .map(move |lapse| (game, lapse))
    });
    let entry = |((game, lapse), index): ((&Summary, &Lapse), usize)| {
        let words = phrase!(
            "progress-position",
            number = lapse.number,
            score = grouped(game.score)
        );
        let replay = LoadGame(game.id.clone(), Purpose::ReplayBefore(lapse.number));
        let parts = [
            thumbnail(lapse.board, 54.0),
            paragraph(words.clone(), Body).share(),
        ];
        (pill(parts)
            .padding(Tight, Tight)
            .gap(Usual)
            .fill(Paint::Surface))
        .raised(Control::new(words, replay).in_row(index))
    };
    views![
        label(phrase!("progress-positions"), Strong).muted(),
        costliest.zip(0..POSITIONS).map(entry),
    ]
}
