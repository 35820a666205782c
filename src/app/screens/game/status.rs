//! The line between the scores and the board.

use super::clock;
use super::result_words::standing_now;
use crate::app::gameplay::Session;
use crate::app::gameplay::milestone::{Milestone, Tip};
use crate::app::gameplay::rival::Pacer;
use crate::app::gameplay::teaching::Prompt;
use crate::app::input::Device;
use crate::app::screens::prelude::*;

/// The most pressing of all that there is to say.
pub(super) fn status(session: &Session, cx: &Context) -> Option<View> {
    let (game, milestone) = (session.game(), session.recent_milestone());
    Some(if let Some(advice) = session.hint.advice(game) {
        let cost = (milestone == Some(Milestone::Helped)).then(|| phrase!("play-helped"));
        news(
            arrow(advice.direction),
            advice.reason.clone(),
            cost.or(advice.remark()),
        )
    } else if session.waits_for_coach() {
        news(icon(Icon::Download), phrase!("coach-loading"), None)
    } else if session.is_autoplaying() {
        news(
            icon(Icon::Bot),
            phrase!("play-autoplay"),
            Some(phrase!("play-autoplay-counts")),
        )
    } else if let Some(left) = session.game_left(cx.library) {
        let remark = phrase!(
            "play-left-remark",
            score = grouped(left.record.game.score())
        );
        news(icon(Icon::History), phrase!("play-left"), Some(remark))
    } else if let Some(line) = milestone.and_then(|it| milestone_line(it, session, cx)) {
        line
    } else if let Some(prompt) = session.prompt(cx.settings) {
        centred(
            prompt_words(&prompt, cx),
            cx.layout.if_tall(Heading, Strong),
        )
        .spoken()
    } else {
        let pacer = cx.find::<Pacer>().filter(|_| game.move_count() > 0)?;
        centred(standing_now(game, pacer), Strong)
    })
}

fn prompt_words(prompt: &Prompt, cx: &Context) -> Phrase {
    match cx.device {
        _ if !prompt.pair.is_empty() => phrase!("play-guide-merge"),
        Device::Gamepad(_) => phrase!("play-guide-pad"),
        Device::Keyboard | Device::Mouse => phrase!("play-guide-keys"),
        Device::Touch if cx.settings.direction_buttons => phrase!("play-guide-buttons"),
        Device::Touch => phrase!("play-guide-touch"),
    }
}

fn milestone_line(milestone: Milestone, session: &Session, cx: &Context) -> Option<View> {
    let goal = session.game().board().next_goal().value();
    let (symbol, headline, remark) = match milestone {
        Milestone::FirstMerge => {
            let remark = phrase!("play-guide-goal", tile = goal);
            (Icon::Check, phrase!("play-guide-merged"), Some(remark))
        }
        Milestone::Helped => (
            Icon::LifeBuoy,
            phrase!("play-helped"),
            Some(phrase!("play-helped-remark")),
        ),
        Milestone::Made(tile) => {
            let split = clock::split_words(session, tile, cx);
            let time = split.map(|(time, gap)| gap.into_iter().fold(time, Phrase::and));
            let remark = time.unwrap_or(phrase!("play-next-goal", tile = goal));
            (
                Icon::Trophy,
                phrase!("play-won", tile = tile.value()),
                Some(remark),
            )
        }
        Milestone::Split(tile) => {
            let (headline, remark) = clock::split_words(session, tile, cx)?;
            (Icon::Timer, headline, remark)
        }
        Milestone::NewBest => {
            let old = grouped(session.best_passed(cx.library)?);
            (Icon::Trophy, phrase!("play-passed-best", score = old), None)
        }
        Milestone::Tip(Tip::Hint) => (
            Icon::Lightbulb,
            phrase!("tip-tight"),
            Some(phrase!("tip-hint")),
        ),
        // These belong to the ending.
        Milestone::Tip(Tip::Review | Tip::Daily) => return None,
    };
    Some(news(icon(symbol), headline, remark))
}
