//! The list of lessons and puzzles.

use bevy::prelude::*;
use lucide_icons::Icon;

use crate::app::action::{OpenUnit, Unit};
use crate::app::gameplay::practice::exercises_of;
use crate::app::gameplay::progress::CourseProgress;
use crate::app::services::calendar::Calendar;
use crate::app::state::Scene;
use crate::app::ui::layout::Layout;
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::Emphasis::{Plain, Primary};
use crate::app::ui::widgets::{
    AddScreen, Control, ControlId, TextStyle, button, column, label, large_button, paragraph, row,
    screen, title_bar,
};
use crate::coach::practice::LESSONS;
use crate::locale::{Phrase, phrase};

const LESSON_ICONS: [Icon; LESSONS.len()] = [
    Icon::ArrowDownLeft,
    Icon::PanelBottom,
    Icon::ArrowDownWideNarrow,
    Icon::Grid2x2,
    Icon::Ban,
    Icon::LifeBuoy,
];

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Scene::Practice, spawn_practice_screen)
        .rebuild_when_changed(|progress: Res<CourseProgress>| progress.last_changed());
}

pub(super) fn unit_name(unit: Unit) -> Phrase {
    match unit {
        Unit::Lesson(index) => LESSONS
            .get(index)
            .map_or(phrase!("practice-course"), |lesson| (lesson.words)().title),
        Unit::Puzzles => phrase!("practice-puzzles"),
        Unit::Misses => phrase!("practice-misses"),
    }
}

fn spawn_practice_screen(
    layout: Res<Layout>,
    progress: Res<CourseProgress>,
    calendar: Res<Calendar>,
    mut commands: Commands,
) {
    // How many of a unit's exercises are done, and how many it has.
    let tally = |unit| {
        let exercises = exercises_of(unit, &progress, calendar.today().date);
        (
            exercises
                .iter()
                .filter(|it| progress.is_done(&it.id()))
                .count(),
            exercises.len(),
        )
    };
    let is_open = |&unit: &Unit| {
        let (done, total) = tally(unit);
        done < total
    };
    let lessons = (0..LESSONS.len()).map(Unit::Lesson);
    let next = [Unit::Misses]
        .into_iter()
        .chain(lessons.clone())
        .find(is_open)
        .unwrap_or(Unit::Puzzles);
    let is_wide = layout.is_landscape();
    let has_room = layout.area.height() > if is_wide { 350.0 } else { 540.0 };
    let entry = |grid: &mut ChildSpawnerCommands, unit, symbol| {
        let (done, total) = tally(unit);
        let count = match unit {
            Unit::Misses => phrase!("practice-due", count = total),
            Unit::Lesson(_) | Unit::Puzzles => {
                phrase!("practice-solved", solved = done, total = total)
            }
        };
        let name = match unit {
            Unit::Misses | Unit::Puzzles if !has_room => unit_name(unit).and(count.clone()),
            _ => unit_name(unit),
        };
        let control =
            Control::new(name, OpenUnit(unit)).with_id(ControlId::new(unit_name(unit).id));
        let control = control.enabled_if(total > 0).first_if(unit == next);
        let emphasis = if unit == next { Primary } else { Plain };
        if has_room {
            grid.spawn(large_button(control, symbol, emphasis, count));
        } else {
            grid.spawn(button(control, symbol, emphasis));
        }
    };
    let grid = |columns: u16, count: u16| Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::flex(columns, 1.0),
        flex_grow: if has_room {
            f32::from(count / columns)
        } else {
            0.0
        },
        ..row()
    };
    let gap = if layout.is_short() { 0 } else { 10 };
    let heading = |words| {
        (
            label(words, TextStyle::Strong, Paint::Muted),
            Node {
                margin: UiRect::top(px(gap)),
                ..default()
            },
        )
    };
    commands
        .spawn(screen("Practice", layout.page(), JustifyContent::Start))
        .with_children(|screen| {
            screen.spawn(title_bar(phrase!("practice-title")));
            screen.spawn(heading(phrase!("practice-course")));
            screen
                .spawn(grid(if is_wide { 3 } else { 2 }, 6))
                .with_children(|grid| {
                    for (unit, symbol) in lessons.zip(LESSON_ICONS) {
                        entry(
                            grid,
                            unit,
                            if is_open(&unit) {
                                symbol
                            } else {
                                Icon::CircleCheck
                            },
                        );
                    }
                });
            screen.spawn(heading(phrase!("practice-more")));
            screen
                .spawn(grid(if is_wide || has_room { 2 } else { 1 }, 2))
                .with_children(|grid| {
                    entry(grid, Unit::Puzzles, Icon::Puzzle);
                    entry(grid, Unit::Misses, Icon::Target);
                });
            let (_, due) = tally(Unit::Misses);
            let about_misses = match due == 0 && progress.has_misses() {
                true => phrase!("practice-tomorrow"),
                false => phrase!("practice-about-misses"),
            };
            screen.spawn((
                column(),
                children![paragraph(about_misses, TextStyle::Caption, Paint::Muted)],
            ));
        });
}
