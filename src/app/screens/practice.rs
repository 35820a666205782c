//! The list of lessons and puzzles.

use crate::app::gameplay::BoardChange;
use crate::app::gameplay::practice::{Practice, Unit};
use crate::app::screens::prelude::*;
use crate::app::services::{Storage, Today};
use crate::coach::Orientation;
use crate::coach::practice::{FIRST_LESSONS, LESSONS};
use crate::rules::Direction::{Down, Left, Right, Up};

fn lesson_icons(turn: Orientation) -> [Icon; LESSONS.len()] {
    let toward = [Left, Down].map(|it| turn.direction(it));
    let corner = match (toward.contains(&Up), toward.contains(&Left)) {
        (true, true) => Icon::ArrowUpLeft,
        (true, false) => Icon::ArrowUpRight,
        (false, true) => Icon::ArrowDownLeft,
        (false, false) => Icon::ArrowDownRight,
    };
    let edge = match turn.direction(Down) {
        Left => Icon::PanelLeft,
        Right => Icon::PanelRight,
        Up => Icon::PanelTop,
        Down => Icon::PanelBottom,
    };
    [
        corner,
        edge,
        Icon::ArrowDownWideNarrow,
        Icon::Grid2x2,
        Icon::Ban,
        Icon::LifeBuoy,
        Icon::BetweenHorizontalStart,
        Icon::Lock,
        Icon::Route,
    ]
}

#[derive(Component, Clone)]
pub(super) struct PracticeList;

impl Place for PracticeList {
    fn view(&self, cx: &Context) -> View {
        let (progress, turn) = (cx.library.progress(), Unit::Lesson(0).turn(cx.library));
        // How many of a unit's exercises are done, and how many it has.
        let tally = |unit: Unit| {
            let exercises = unit.exercises(progress, cx.today.date);
            let done = exercises.iter().filter(|it| progress.is_done(&it.id()));
            (done.count(), exercises.len())
        };
        let is_open = |&unit: &Unit| tally(unit).0 < tally(unit).1;
        let lessons = (0..LESSONS.len()).map(Unit::Lesson);
        let next = [Unit::Misses]
            .into_iter()
            .chain(lessons.clone())
            .find(is_open)
            .unwrap_or(Unit::Puzzles);
        let entry = |(unit, symbol)| {
            let (done, total) = tally(unit);
            let count = match unit {
                Unit::Misses => phrase!("practice-due", count = total),
                Unit::Lesson(_) | Unit::Puzzles => {
                    phrase!("practice-solved", solved = done, total = total)
                }
            };
            let open = Action::new(move |world| open_unit(world, unit));
            let control = Control::new(unit_name(unit, turn), open);
            let symbol = if done == total && unit != Unit::Misses {
                Icon::CircleCheck
            } else {
                symbol
            };
            large_button(
                control.enabled_if(total > 0).lead_if(unit == next),
                symbol,
                Emphasis::primary_if(unit == next),
                count,
            )
        };
        let about_misses = match tally(Unit::Misses).1 {
            0 if progress.has_failed_misses() => phrase!("practice-tomorrow"),
            _ => phrase!("practice-about-misses"),
        };
        let columns = cx.layout.if_landscape(3, 2);
        let mut course = Vec::from_iter(lessons.zip(lesson_icons(turn)).map(entry));
        let beyond = side_by_side(course.split_off(FIRST_LESSONS)).grow();
        let parts = column([
            label(phrase!("practice-course"), Strong).muted(),
            grid(columns, course).style(|node| node.flex_grow = (FIRST_LESSONS / columns) as f32),
            label(phrase!("practice-beyond"), Strong).muted(),
            beyond,
            label(phrase!("practice-more"), Strong).muted(),
            side_by_side([(Unit::Puzzles, Icon::Puzzle), (Unit::Misses, Icon::Target)].map(entry))
                .grow(),
            paragraph(about_misses, Caption).muted(),
        ]);
        let body = cx.scrolling.viewport(parts);
        page(phrase!("practice-title"), Vec::new(), body)
    }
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
