//! The buttons under a replay. Each stage of a question offers only what belongs to it.

use crate::app::action::Step::{Backward, Forward};
use crate::app::gameplay::quiz::{QuizAction, Stage};
use crate::app::gameplay::replay::ReplayAction::{self, Ask, Hint, PlayOn, TogglePlay};
use crate::app::gameplay::{Replay, Seek};
use crate::app::screens::board_buttons::arrows;
use crate::app::screens::prelude::*;
use crate::app::screens::why::Why;

/// Those above the main button.
pub(super) fn lesser_buttons(replay: &Replay, cx: &Context) -> View {
    let onward =
        |words| Control::new(words, Ask(Seek::TurningPoint(Forward))).with_id("review-next");
    let try_move = |to| ReplayAction::Quiz(QuizAction::Try(to)).into();
    match replay.quiz.stage {
        Stage::Closed => transport(replay),
        Stage::Asking => arrows(try_move, cx).unwrap_or_else(|| {
            side_by_side(chip(
                onward(phrase!("review-skip")),
                Icon::SkipForward,
                Plain,
            ))
        }),
        Stage::Told => {
            let now = replay.game().move_count();
            let words = match replay.turning_points().iter().any(|it| it.number > now + 1) {
                true => phrase!("review-next"),
                false => phrase!("review-to-end"),
            };
            let again = Control::new(phrase!("review-try-again"), PlayOn);
            side_by_side([
                chip(again, Icon::RotateCcw, Plain),
                chip(onward(words), Icon::SkipForward, Plain),
            ])
        }
    }
}

fn transport(replay: &Replay) -> View {
    let (symbol, verb) = match replay.is_playing() {
        true => (Icon::Pause, phrase!("play-pause")),
        false => (Icon::Play, phrase!("timeline-play")),
    };
    // While it plays, Enter and Space pause it.
    let play = Control::new(verb, TogglePlay)
        .with_id("timeline-play")
        .lead_if(replay.is_playing());
    let step = |words, step| Control::new(words, ReplayAction::Seek(Seek::OneMove(step)));
    let (words, action, help) = match replay.why() {
        Some(why) => (
            phrase!("why"),
            show(Why::new(why)),
            Icon::MessageCircleQuestionMark,
        ),
        None => (phrase!("play-hint"), Hint.into(), Icon::Lightbulb),
    };
    let hint = Control::new(words, action).with_id("timeline-hint");
    let tools = [
        (step(phrase!("timeline-back"), Backward), Icon::ChevronLeft),
        (play, symbol),
        (
            step(phrase!("timeline-forward"), Forward),
            Icon::ChevronRight,
        ),
        (hint.enabled_if(!replay.game().board().is_over()), help),
    ];
    side_by_side(tools.map(|(it, symbol)| tool(it, symbol, Plain, None).min_height(TOUCH_SIZE)))
        .gap(Tight)
        .unmirrored()
}

pub(super) fn main_button(replay: &Replay) -> View {
    let is_over = replay.game().board().is_over();
    let lead = replay
        .review()
        .and_then(|review| review.told().first().copied());
    let main = |words, action: Action, symbol| (Control::new(words, action), symbol);
    let point = replay.turning_point().or(lead.filter(|_| is_over));
    let (control, symbol) = match (replay.quiz.stage, point) {
        (Stage::Told, Some(point)) => {
            main(phrase!("why-show"), show(Why::new(&point.why)), Icon::Eye)
        }
        (Stage::Asking, _) => main(phrase!("review-tell"), Hint.into(), Icon::Lightbulb),
        (Stage::Closed, Some(point)) => {
            let ask = Ask(Seek::Before(point.number));
            main(phrase!("review-find"), ask.into(), Icon::GraduationCap)
        }
        _ if !is_over => main(phrase!("timeline-play-on"), PlayOn.into(), Icon::GitBranch),
        _ => main(phrase!("timeline-watch"), TogglePlay.into(), Icon::Play),
    };
    // An early Enter at the end of a game is meant for the review.
    let is_ready = !is_over || (replay.review().is_some() && replay.game().recorded_count() > 0);
    let control = control.with_id("timeline-main").enabled_if(is_ready);
    // During a question the main action is on the board, though Enter gives the answer.
    let is_asking = replay.quiz.stage == Stage::Asking;
    button(
        control.first().lead_if(is_asking),
        symbol,
        Emphasis::primary_if(!is_asking),
    )
}
