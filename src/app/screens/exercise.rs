//! What surrounds the board in a lesson or a puzzle.

use bevy::prelude::*;
use lucide_icons::Icon;

use super::practice::unit_name;
use crate::app::action::{Action, ExerciseAction, Input, Navigation, Unit};
use crate::app::gameplay::practice::Practice;
use crate::app::input::Device;
use crate::app::state::Scene;
use crate::app::ui::layout::Layout;
use crate::app::ui::names::direction_name;
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::Emphasis::{Plain, Primary};
use crate::app::ui::widgets::{
    AddScreen, Control, ControlId, NoticeArea, Spoken, TextStyle, card, column, label, paragraph,
    screen, tool_button, tool_row,
};
use crate::coach::practice::{Exercise, Standing};
use crate::locale::{Phrase, phrase};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Scene::Exercise, spawn_exercise_screen)
        .rebuild_when_changed(|practice: Option<Res<Practice>>| {
            practice.map(|it| (it.index, words(&it)))
        });
}

pub(super) fn interpret(input: Input) -> Option<Action> {
    let action = match input {
        Input::Steer(way) | Input::Swipe(way) => ExerciseAction::Slide(way),
        Input::Hint => ExerciseAction::Hint,
        Input::Undo | Input::NewGame => ExerciseAction::Retry,
        Input::Redo => ExerciseAction::Next,
        _ => return None,
    };
    Some(action.into())
}

/// A headline in its paint, and what goes under it.
fn words(practice: &Practice) -> (Phrase, Paint, Phrase) {
    let attempt = &practice.attempt;
    let lesson = match attempt.exercise() {
        Exercise::Lesson(lesson) => Some((lesson.words)()),
        Exercise::Puzzle(_) => None,
    };
    match (attempt.standing(), practice.hint) {
        (Standing::Going, Some(way)) => (
            attempt.task(),
            Paint::Text,
            phrase!("reader-hint", direction = direction_name(way)),
        ),
        (Standing::Going, None) if attempt.game().move_count() > 0 && lesson.is_none() => {
            (attempt.task(), Paint::Text, phrase!("exercise-go-on"))
        }
        (Standing::Going, None) => (
            attempt.task(),
            Paint::Text,
            lesson.map_or(phrase!("exercise-one-answer"), |words| words.idea),
        ),
        (Standing::Done, _) => (
            phrase!("exercise-done"),
            Paint::Accent,
            lesson.map_or(phrase!("exercise-solved"), |words| words.moral),
        ),
        (Standing::Failed(why), _) if practice.unit == Unit::Misses => {
            (phrase!("exercise-failed-miss"), Paint::Warning, why.clone())
        }
        (Standing::Failed(why), _) => (phrase!("exercise-failed"), Paint::Warning, why.clone()),
    }
}

fn spawn_exercise_screen(
    layout: Res<Layout>,
    practice: Res<Practice>,
    device: Res<Device>,
    mut commands: Commands,
) {
    let (standing, pad) = (practice.attempt.standing(), device.button_names());
    let (is_done, is_failed) = (
        *standing == Standing::Done,
        matches!(standing, Standing::Failed(_)),
    );
    // A new id whenever an attempt begins or ends moves the focus to what comes next, or to nothing.
    let part = if is_done || is_failed { "ended" } else { "" };
    let tool = |words: Phrase, action: ExerciseAction, is_next_step, symbol, shortcut| {
        let id = ControlId::new(words.id).part(part);
        let is_enabled = action != ExerciseAction::Hint || *standing == Standing::Going;
        let control = Control::new(words, action)
            .with_id(id)
            .first_if(is_next_step)
            .enabled_if(is_enabled);
        tool_button(
            control,
            symbol,
            if is_next_step { Primary } else { Plain },
            shortcut,
        )
    };
    let back = Control::new(phrase!("back"), Navigation::Back);
    let onward = if is_done {
        phrase!("exercise-next")
    } else {
        phrase!("exercise-skip")
    };

    let (headline, paint, text) = words(&practice);
    let place = phrase!(
        "exercise-place",
        name = unit_name(practice.unit),
        number = practice.index + 1,
        total = practice.exercises.len()
    );
    let around = layout.around_board(Scene::Exercise, practice.attempt.game().board().size());
    let node = Node {
        flex_grow: 1.0,
        padding: UiRect::axes(px(if around.is_tall { 18 } else { 12 }), px(4)),
        row_gap: px(if around.is_tall { 10 } else { 4 }),
        justify_content: JustifyContent::Center,
        ..column()
    };
    let headline_style = if around.is_tall {
        TextStyle::Heading
    } else {
        TextStyle::Strong
    };
    commands.spawn((
        screen("Exercise", around.panel, JustifyContent::SpaceBetween),
        children![
            (
                around.head(),
                NoticeArea::Top,
                children![(
                    card(node, Paint::Card),
                    children![
                        label(place, TextStyle::Caption, Paint::Muted),
                        (paragraph(headline, headline_style, paint), Spoken),
                        (paragraph(text, TextStyle::Body, Paint::Text), Spoken),
                    ]
                )]
            ),
            (
                tool_row(&layout, &around, 4),
                children![
                    tool_button(back, Icon::ArrowLeft, Plain, None),
                    tool(
                        phrase!("play-hint"),
                        ExerciseAction::Hint,
                        false,
                        Icon::Lightbulb,
                        pad.map(|pad| pad.hint)
                    ),
                    tool(
                        phrase!("exercise-retry"),
                        ExerciseAction::Retry,
                        is_failed,
                        Icon::RotateCcw,
                        pad.map(|pad| pad.new_game)
                    ),
                    tool(
                        onward,
                        ExerciseAction::Next,
                        is_done,
                        Icon::ArrowRight,
                        pad.map(|pad| pad.redo)
                    ),
                ],
            ),
        ],
    ));
}
