//! The list of lessons and puzzles.

use bevy::prelude::*;
use lucide_icons::Icon;

use crate::app::action::{Navigation, OpenUnit, Unit};
use crate::app::gameplay::practice::exercises_of;
use crate::app::gameplay::progress::CourseProgress;
use crate::app::state::Scene;
use crate::app::ui::layout::Layout;
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::Emphasis::{Plain, Primary};
use crate::app::ui::widgets::{
    AddScreen, Control, ControlId, TextStyle, button, column, icon_button, label, paragraph, row,
    screen,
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
    mut commands: Commands,
) {
    // How many of a unit's exercises are done, and how many it has.
    let tally = |unit| {
        let exercises = exercises_of(unit, &progress);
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
    let entry = |unit, words: Phrase, symbol| {
        let id = ControlId::new(unit_name(unit).id);
        let control = Control::new(words, OpenUnit(unit))
            .with_id(id)
            .enabled_if(tally(unit).1 > 0);
        button(
            control.first_if(unit == next),
            symbol,
            if unit == next { Primary } else { Plain },
        )
    };
    let grid = |columns| Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::flex(columns, 1.0),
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
    let is_wide = layout.is_landscape();

    commands
        .spawn(screen("Practice", layout.page(), JustifyContent::Start))
        .with_children(|screen| {
            let back = Control::new(phrase!("back"), Navigation::Back);
            let title = label(phrase!("practice-title"), TextStyle::Heading, Paint::Text);
            screen.spawn((
                Node {
                    column_gap: px(12),
                    ..row()
                },
                children![icon_button(back, Icon::ArrowLeft, Plain), title],
            ));

            screen.spawn(heading(phrase!("practice-course")));
            screen
                .spawn(grid(if is_wide { 3 } else { 2 }))
                .with_children(|grid| {
                    for (unit, symbol) in lessons.zip(LESSON_ICONS) {
                        grid.spawn(entry(
                            unit,
                            unit_name(unit),
                            if is_open(&unit) {
                                symbol
                            } else {
                                Icon::CircleCheck
                            },
                        ));
                    }
                });

            screen.spawn(heading(phrase!("practice-puzzles")));
            let ((solved, total), (_, due)) = (tally(Unit::Puzzles), tally(Unit::Misses));
            screen.spawn((
                grid(if is_wide { 2 } else { 1 }),
                children![
                    entry(
                        Unit::Puzzles,
                        phrase!("practice-solved", solved = solved, total = total),
                        Icon::Puzzle
                    ),
                    entry(
                        Unit::Misses,
                        phrase!("practice-due", count = due),
                        Icon::Target
                    ),
                ],
            ));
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
