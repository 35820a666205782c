//! The buttons that step and play, and those of the review.

use super::list::TurningPoints;
use crate::app::action::Step::{Backward, Forward};
use crate::app::gameplay::quiz::Stage;
use crate::app::gameplay::replay::ReplayAction::{self, Ask, Hint, PlayOn, TogglePlay};
use crate::app::gameplay::{Replay, Seek};
use crate::app::screens::prelude::*;
use crate::app::screens::settings::{playback_times, step_playback_speed};
use crate::app::screens::why::Why;

pub(super) fn transport(replay: &Replay, cx: &Context) -> View {
    let (symbol, verb) = match replay.is_playing() {
        true => (Icon::Pause, phrase!("play-pause")),
        false => (Icon::Play, phrase!("timeline-play")),
    };
    // While it plays, Enter and Space pause it.
    let play = Control::new(verb, TogglePlay)
        .with_id("timeline-play")
        .lead_if(replay.is_playing());
    let small = |name, action, symbol| icon_button(Control::new(name, action), symbol, Plain);
    let ask = |step| Ask(Seek::TurningPoint(step));
    let seek = |step| ReplayAction::Seek(Seek::OneMove(step));
    let times = playback_times(cx.settings);
    let pace = with_value(
        &phrase!("choice-pace"),
        &phrase!("pace", times = times.as_str()),
    );
    let pace = Control::new(pace, step_playback_speed(Forward)).with_id("choice-pace");
    let buttons = [
        small(phrase!("review-previous"), ask(Backward), Icon::SkipBack),
        small(phrase!("timeline-back"), seek(Backward), Icon::ChevronLeft),
        icon_button(play, symbol, Plain),
        small(
            phrase!("timeline-forward"),
            seek(Forward),
            Icon::ChevronRight,
        ),
        small(phrase!("review-next"), ask(Forward), Icon::SkipForward),
        square(TOUCH_SIZE, figure(format!("{times}×"), Strong))
            .fill(Paint::Surface)
            .control(pace),
    ];
    row(buttons).gap(0.0).justify(JustifyContent::SpaceBetween)
}

pub(super) fn review_buttons(replay: &Replay) -> View {
    let has_points = !replay.turning_points().is_empty();
    let list = Control::new(phrase!("review-list"), show(TurningPoints)).enabled_if(has_points);
    let (words, action, symbol) = match replay.why() {
        _ if replay.quiz.stage == Stage::Told => {
            (phrase!("review-try-again"), PlayOn.into(), Icon::RotateCcw)
        }
        Some(why) => (
            phrase!("why"),
            show(Why::new(why)),
            Icon::MessageCircleQuestionMark,
        ),
        None => (phrase!("play-hint"), Hint.into(), Icon::Lightbulb),
    };
    let hint = Control::new(words, action)
        .with_id("timeline-hint")
        .enabled_if(!replay.game().board().is_over());
    row([
        icon_button(list, Icon::List, Plain),
        icon_button(hint, symbol, Plain),
        main_button(replay).grow(),
    ])
}

fn main_button(replay: &Replay) -> View {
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
    // After a question, Enter gives the answer.
    let is_asking = replay.quiz.stage == Stage::Asking;
    button(control.first().lead_if(is_asking), symbol, Primary)
}
