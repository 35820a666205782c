//! The path through the lessons, and the puzzles.

use crate::app::gameplay::BoardChange;
use crate::app::gameplay::practice::{Practice, Unit};
use crate::app::screens::prelude::*;
use crate::app::services::{Storage, Today};
use crate::app::ui::Decoration;
use crate::coach::Orientation;
use crate::coach::practice::{Attempt, FIRST_LESSONS, LESSONS};
use crate::rules::{Board, Size};

const PICTURE_SIDE: f32 = 52.0;
const STOP_SIDE: f32 = 28.0;

#[derive(Component, Clone)]
pub(super) struct PracticeList;

/// A unit, and how far the player is with it.
struct Stop {
    unit: Unit,
    name: Phrase,
    /// That of its first exercise.
    board: Board,
    done: usize,
    total: usize,
}

impl Place for PracticeList {
    fn view(&self, cx: &Context) -> View {
        let (progress, turn) = (cx.library.progress(), Unit::Lesson(0).turn(cx.library));
        let stop = |unit: Unit| {
            let exercises = unit.exercises(progress, cx.today.date);
            let turn = if matches!(unit, Unit::Lesson(_)) {
                turn
            } else {
                default()
            };
            let board = (exercises.first()).map(|&it| *Attempt::new(it, turn).game().board());
            Stop {
                unit,
                name: unit_name(unit, turn),
                board: board.unwrap_or(Board::empty(Size::CLASSIC)),
                done: exercises
                    .iter()
                    .filter(|it| progress.is_done(&it.id()))
                    .count(),
                total: exercises.len(),
            }
        };
        let lessons = Vec::from_iter((0..LESSONS.len()).map(Unit::Lesson).map(stop));
        let [puzzles, misses] = [Unit::Puzzles, Unit::Misses].map(stop);
        let mut in_order = [&misses].into_iter().chain(&lessons);
        let next = in_order.find(|it| it.done < it.total).unwrap_or(&puzzles);

        let mut path = (lessons.iter().zip(1..))
            .map(|(it, number)| on_path(it, number, it.unit == next.unit, cx));
        let about_misses = match misses.total {
            0 if progress.has_failed_misses() => phrase!("practice-tomorrow"),
            _ => phrase!("practice-about-misses"),
        };
        let heading = |words| paragraph(words, Strong).muted();
        let list = column(views![
            heading(phrase!("practice-course")),
            column(path.by_ref().take(FIRST_LESSONS)).gap(Zero),
            heading(phrase!("practice-beyond")),
            column(path).gap(Zero),
            heading(phrase!("practice-more")),
            [&puzzles, &misses].map(|it| entry(it, cx)),
            paragraph(about_misses, Caption).muted(),
        ]);
        let body = match cx.layout.is_wide() {
            true => row([
                up_next(next, cx).share(),
                cx.scrolling.viewport(list).share(),
            ])
            .align(AlignItems::Stretch)
            .gap(Loose)
            .share()
            .min_height(0.0),
            false => cx.scrolling.viewport(column([up_next(next, cx), list])),
        };
        page(phrase!("practice-title"), Vec::new(), body)
            .style(|node| node.max_width = px(cx.layout.if_landscape(800, 600)))
    }
}

fn count(stop: &Stop) -> Phrase {
    match stop.unit {
        Unit::Misses => phrase!("practice-due", count = stop.total),
        _ => phrase!("practice-solved", solved = stop.done, total = stop.total),
    }
}

fn opening(unit: Unit) -> Action {
    Action::new(move |world| open_unit(world, unit))
}

fn up_next(stop: &Stop, cx: &Context) -> View {
    let control = Control::new(phrase!("practice-start"), opening(stop.unit)).lead_if(true);
    let words = stack([
        centred(phrase!("practice-up-next"), Caption).muted(),
        centred(stop.name.clone(), Heading),
    ]);
    let picture = board_picture(stop.board).min_height(cx.layout.if_tall(150.0, 100.0));
    let top = match cx.layout.is_wide() || cx.layout.is_narrow() {
        true => column([picture, words]).grow(),
        false => side_by_side([picture, words]),
    };
    card([top, button(control, Icon::Play, Primary)]).padding(Wide, Wide)
}

fn entry(stop: &Stop, cx: &Context) -> View {
    let name = stop.name.clone().and(count(stop));
    let control = Control::optional(name, (stop.total > 0).then(|| opening(stop.unit)));
    let picture = (!cx.layout.is_narrow()).then(|| thumbnail(stop.board, PICTURE_SIDE));
    let details = vec![paragraph(count(stop), Caption).muted()];
    row_button(
        control.with_id(stop.name.id),
        picture,
        stop.name.clone(),
        details,
    )
}

/// A lesson, beside its number on a line that joins it to the others.
fn on_path(stop: &Stop, number: usize, is_next: bool, cx: &Context) -> View {
    let is_done = stop.done == stop.total;
    let mark = match is_done {
        true => small_icon(Icon::Check),
        false => figure(number.to_string(), Caption),
    };
    let (fill, ink) = match (is_done, is_next) {
        (true, _) => (Paint::Text, Paint::Card),
        (false, true) => (Paint::Accent, Paint::OnAccent),
        (false, false) => (Paint::Surface, Paint::Muted),
    };
    let line = |is_drawn| {
        let paint = if is_drawn {
            Paint::Surface
        } else {
            Paint::Clear
        };
        row(None).sized(px(4), auto()).grow().fill(paint)
    };
    let rail = stack([
        line(![1, FIRST_LESSONS + 1].contains(&number)),
        square(STOP_SIDE, mark.ink(ink))
            .rounded(Radius::Full)
            .fill(fill),
        line(![FIRST_LESSONS, LESSONS.len()].contains(&number)),
    ]);
    let entry = column(entry(stop, cx)).padding(Zero, Tight).share();
    row([rail.gap(Zero).rigid().marked(Decoration), entry]).align(AlignItems::Stretch)
}

pub(super) fn open_unit(world: &mut World, unit: Unit) {
    let (library, today) = (world.resource::<Storage>(), world.resource::<Today>());
    if let Some(practice) = Practice::open(unit, library, today.date) {
        world.write_message(BoardChange::Dealt(*practice.attempt.game().board()));
        open(world, practice);
    }
}

pub(super) fn unit_name(unit: Unit, turn: Orientation) -> Phrase {
    match unit {
        Unit::Lesson(index) => LESSONS
            .get(index)
            .map_or(phrase!("practice-course"), |lesson| {
                lesson.words(turn).title
            }),
        Unit::Puzzles => phrase!("practice-puzzles"),
        Unit::Misses => phrase!("practice-misses"),
    }
}
