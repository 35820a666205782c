//! What surrounds the board on the timeline.

use bevy::prelude::*;
use lucide_icons::Icon;

use super::captions::{Caption, update_captions};
use super::graph::{graph, place_knob};
use super::transport::{PLAY_BUTTON, transport};
use super::verdict::spawn_verdict;
use crate::app::action::{
    Action, AskForHint, ControlAction, Input, Navigation, QuizAction, ReplayAction, Scroll, Seek,
    Step,
};
use crate::app::frame::Phase;
use crate::app::gameplay::hint::Hint;
use crate::app::gameplay::playback::PlaybackSpeed;
use crate::app::gameplay::quiz::{Quiz, Stage};
use crate::app::gameplay::replay::Replay;

use crate::app::screens::advice::advice_line;

use crate::app::state::{Overlay, Scene};
use crate::app::ui::layout::Layout;
use crate::app::ui::widgets::Emphasis::{Plain, Primary};
use crate::app::ui::widgets::{
    AddScreen, Control, ControlId, Focus, NoticeArea, TextStyle, button, column, icon_button, row,
    screen,
};
use crate::locale::phrase;
use crate::rules::Direction;

const MAIN_BUTTON: ControlId = ControlId::new("timeline-main");

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Scene::Timeline, spawn_timeline_screen)
        .rebuild_when_changed(what_timeline_shows)
        .rebuild_when_changed(|quiz: Res<Quiz>| (quiz.stage, quiz.tried, quiz.shows_better_move()))
        .rebuild_when_changed(|hint: Res<Hint>| hint.advice().is_some())
        .add_observer(focus_play_button)
        .add_observer(focus_main_button)
        .add_systems(
            Update,
            (update_captions, place_knob)
                .run_if(in_state(Scene::Timeline))
                .in_set(Phase::Present),
        );
}

pub(crate) fn interpret(input: Input, quiz: &Quiz, replay: Option<&Replay>) -> Option<Action> {
    let is_asking = quiz.stage == Stage::Asking;
    let seek = |seek| ReplayAction::Seek(seek).into();
    Some(match input {
        Input::Steer(way) | Input::Swipe(way) if is_asking => QuizAction::Try(way).into(),
        Input::Back | Input::SystemBack if is_asking => QuizAction::Close.into(),
        Input::Undo | Input::Steer(Direction::Left) | Input::Swipe(Direction::Right) => {
            seek(Seek::OneMove(Step::Backward))
        }
        Input::Redo | Input::Steer(Direction::Right) | Input::Swipe(Direction::Left) => {
            seek(Seek::OneMove(Step::Forward))
        }
        // Sideways is taken, so up and down must reach every control.
        Input::Steer(Direction::Up) => ControlAction::Tab(Step::Backward).into(),
        Input::Steer(Direction::Down) => ControlAction::Tab(Step::Forward).into(),
        Input::Scroll(Scroll::Page(step)) => seek(Seek::Skip(step)),
        Input::Leap(step) => seek(Seek::End(step)),
        Input::Hint => hint_action(replay?),
        _ => return None,
    })
}

/// At a turning point the review's own answer is the hint.
fn hint_action(replay: &Replay) -> Action {
    replay
        .turning_point()
        .map_or(AskForHint.into(), |_| QuizAction::Tell.into())
}

fn what_timeline_shows(replay: Option<Res<Replay>>) -> Option<(Option<usize>, [bool; 3])> {
    let replay = replay?;
    let facts = [
        replay.is_playing(),
        replay.review().is_some(),
        replay.game().board().is_over(),
    ];
    Some((replay.turning_point().map(|point| point.number), facts))
}

/// Watch from the start becomes Play on from here, which a second Enter must not press.
fn focus_play_button(action: On<ReplayAction>, mut focus: ResMut<Focus>) {
    if *action == ReplayAction::PlayFromStart {
        focus.set_in_scene(PLAY_BUTTON);
    }
}

/// After a question, Enter gives the answer.
fn focus_main_button(action: On<QuizAction>, mut focus: ResMut<Focus>) {
    if matches!(*action, QuizAction::Ask(Seek::Before(_))) {
        focus.set_in_scene(MAIN_BUTTON);
    }
}

fn spawn_timeline_screen(
    layout: Res<Layout>,
    replay: Res<Replay>,
    quiz: Res<Quiz>,
    hint: Res<Hint>,
    speed: Res<PlaybackSpeed>,

    mut commands: Commands,
) {
    let around = layout.around_board(Scene::Timeline, replay.game().board().size());
    let gap = |gap: u8| Node {
        row_gap: px(gap),
        ..column()
    };
    let apart = Node {
        margin: UiRect::top(px(4)),
        ..row()
    };
    commands
        .spawn(screen(
            "Timeline",
            around.panel,
            JustifyContent::SpaceBetween,
        ))
        .with_children(|screen| {
            screen
                .spawn(if layout.is_landscape() {
                    Node {
                        flex_grow: 1.0,
                        ..gap(if layout.is_short() { 4 } else { 8 })
                    }
                } else {
                    around.head()
                })
                .with_children(|top| {
                    top.spawn(row())
                        .with_children(|bar| title_bar(bar, &replay));
                    let words = Node {
                        flex_grow: 1.0,
                        justify_content: JustifyContent::Center,
                        ..column()
                    };
                    top.spawn((words, NoticeArea::Top)).with_children(|words| {
                        match hint.advice() {
                            Some(advice) => _ = words.spawn(advice_line(advice, None)),
                            None => spawn_verdict(words, &layout, &replay, &quiz),
                        }
                    });
                });
            screen.spawn((
                gap(4),
                children![
                    graph(&replay, &around),
                    transport(&replay, *speed),
                    (
                        apart,
                        children![
                            list_button(&replay),
                            hint_button(&replay, &quiz),
                            main_button(&replay, &quiz)
                        ]
                    )
                ],
            ));
        });
}

fn title_bar(bar: &mut ChildSpawnerCommands, replay: &Replay) {
    let back = Control::new(phrase!("back"), Navigation::Back);
    let files = Control::new(phrase!("files-title"), Navigation::Show(Overlay::Files));
    bar.spawn(icon_button(back, Icon::ArrowLeft, Plain));
    bar.spawn((
        Node {
            flex_grow: 1.0,
            min_width: px(0),
            row_gap: px(0),
            overflow: Overflow::clip_x(),
            ..column()
        },
        children![
            Caption::Move.label(replay, TextStyle::Strong),
            Caption::Score.label(replay, TextStyle::Caption)
        ],
    ));
    bar.spawn(icon_button(files, Icon::Share2, Plain));
}

fn list_button(replay: &Replay) -> impl Bundle + use<> {
    let control = Control::new(
        phrase!("review-list"),
        Navigation::Show(Overlay::TurningPoints),
    );
    icon_button(
        control.enabled_if(!replay.turning_points().is_empty()),
        Icon::List,
        Plain,
    )
}

fn hint_button(replay: &Replay, quiz: &Quiz) -> impl Bundle + use<> {
    let (control, symbol) = match quiz.stage {
        Stage::Told if quiz.shows_better_move() => (
            Control::new(phrase!("review-see-before"), QuizAction::ToggleBetterMove),
            Icon::EyeOff,
        ),
        Stage::Told => (
            Control::new(phrase!("review-see-after"), QuizAction::ToggleBetterMove),
            Icon::Eye,
        ),
        Stage::Closed | Stage::Asking => (
            Control::new(phrase!("play-hint"), hint_action(replay)),
            Icon::Lightbulb,
        ),
    };
    let control = control.with_id(ControlId::new("timeline-hint"));
    icon_button(
        control.enabled_if(!replay.game().board().is_over()),
        symbol,
        Plain,
    )
}

fn main_button(replay: &Replay, quiz: &Quiz) -> impl Bundle + use<> {
    let is_over = replay.game().board().is_over();
    let lead = replay
        .review()
        .and_then(|review| review.told().first().copied());
    let point = replay.turning_point().or(lead.filter(|_| is_over));
    let (control, symbol) = match (quiz.stage, point) {
        (Stage::Told, _) => (
            Control::new(phrase!("review-try-again"), ReplayAction::PlayOn),
            Icon::RotateCcw,
        ),
        (Stage::Asking, _) => (
            Control::new(phrase!("review-tell"), QuizAction::Tell),
            Icon::Lightbulb,
        ),
        (Stage::Closed, Some(point)) => (
            Control::new(
                phrase!("review-find"),
                QuizAction::Ask(Seek::Before(point.number)),
            ),
            Icon::GraduationCap,
        ),
        _ if !is_over => (
            Control::new(phrase!("timeline-play-on"), ReplayAction::PlayOn),
            Icon::GitBranch,
        ),
        _ => {
            let watch = Control::new(phrase!("timeline-watch"), ReplayAction::PlayFromStart);
            // An early Enter is meant for the review.
            (
                watch.enabled_if(replay.review().is_some() && replay.game().recorded_count() > 0),
                Icon::Play,
            )
        }
    };
    button(control.with_id(MAIN_BUTTON).first(), symbol, Primary)
}
