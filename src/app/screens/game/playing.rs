//! What surrounds the board while a game is on.

use super::clock;
use super::result_words::standing_now;
use crate::app::gameplay::rival::Pacer;
use crate::app::gameplay::session::Milestone;
use crate::app::gameplay::{Assist, PlayGame, Session};
use crate::app::input::Device;
use crate::app::screens::dialogs::pause::{Pause, play_again};
use crate::app::screens::prelude::*;
use crate::app::screens::why::Why;
use crate::formats::Help;

/// A game that was started past the menu has had no welcome, so its first moves say how to play.
const GUIDED_MOVES: usize = 3;

/// A box around a number, so that a celebration can be placed beside it.
#[derive(Component, Clone, Copy, PartialEq)]
pub(crate) enum Readout {
    Score,
    Best,
}

pub(super) fn head(session: &Session, cx: &Context) -> Vec<View> {
    let (game, set) = (session.game(), session.set());
    let score = row(number(game.score(), cx.layout.if_tall(Poster, Display))).with(Readout::Score);
    let best = row(number(cx.library.bests().of(set), Strong)).with(Readout::Best);
    let best_name = match set.help {
        Help::With => phrase!("best-with-help"),
        Help::Without => phrase!("best"),
    };
    let moves = fact(phrase!("moves"), number(game.move_count() as u64, Strong));
    let facts = match cx.settings.clock {
        true => views![fact(best_name, best), moves, clock::facts(session, cx)],
        false => views![
            fact(best_name, best),
            fact(phrase!("goal"), tile_chip(game.board().next_goal())),
            moves
        ],
    };
    let parts = [
        stack([label(phrase!("score"), Caption).muted(), score]).gap(0.0),
        row(facts),
        column(status(session, cx))
            .grow()
            .justify(JustifyContent::Center),
    ];
    let mut head = column(parts).gap(cx.layout.if_tall(14.0, 3.0)).grow();
    head.node.padding.top = px(cx.layout.if_tall(24, 0));
    vec![head]
}

/// The line between the scores and the board.
fn status(session: &Session, cx: &Context) -> View {
    let (game, milestone) = (session.game(), session.recent_milestone());
    let is_newly_helped = milestone == Some(Milestone::Helped);
    if let Some(advice) = session.hint.advice(game) {
        let remark = is_newly_helped.then(|| phrase!("play-helped-short"));
        news(
            arrow_icon(advice.direction),
            advice.reason.clone(),
            remark.or(advice.remark()),
        )
    } else if session.waits_for_coach() {
        news(Icon::Download, phrase!("coach-loading"), None)
    } else if session.is_autoplaying() {
        news(
            Icon::Bot,
            phrase!("play-autoplay"),
            Some(phrase!("play-autoplay-counts")),
        )
    } else if let Some(left) = session.game_left(cx.library) {
        let remark = phrase!(
            "play-left-remark",
            score = grouped(left.record.game.score())
        );
        news(Icon::History, phrase!("play-left"), Some(remark))
    } else if is_newly_helped {
        news(
            Icon::LifeBuoy,
            phrase!("play-helped"),
            Some(phrase!("play-helped-remark")),
        )
    } else if let Some(Milestone::Made(tile)) = milestone {
        let next = phrase!("play-next-goal", tile = game.board().next_goal().value());
        let split = clock::split_words(session, tile, cx);
        let time = split.map(|(time, gap)| gap.into_iter().fold(time, Phrase::and));
        news(
            Icon::Trophy,
            phrase!("play-won", tile = tile.value()),
            time.or(Some(next)),
        )
    } else if let Some(Milestone::Split(tile)) = milestone
        && let Some((headline, remark)) = clock::split_words(session, tile, cx)
    {
        news(Icon::Timer, headline, remark)
    } else if !cx.settings.seen_help && game.move_count() < GUIDED_MOVES {
        let how = match cx.device {
            Device::Keyboard | Device::Mouse => phrase!("play-guide-keys"),
            Device::Touch => phrase!("play-guide-touch"),
            Device::Gamepad(_) => phrase!("play-guide-pad"),
        };
        news(Icon::Move, how, Some(phrase!("play-guide-merge")))
    } else {
        let pacer = cx.find::<Pacer>().filter(|_| game.move_count() > 0);
        let standing = pacer.map(|pacer| centred(standing_now(game, pacer), Strong));
        let style = if standing.is_some() { Caption } else { Body };
        column(views![
            standing,
            centred(game_title(session.record()), style).muted()
        ])
        .gap(0.0)
        .grow()
        .justify(JustifyContent::End)
    }
}

pub(super) fn tools(session: &Session, cx: &Context) -> Vec<Tool> {
    let (pad, offers_help) = (cx.device.button_names(), cx.settings.undo_and_hints);
    let undo = match session.game_left(cx.library) {
        Some(left) => Some(
            Control::new(phrase!("play-go-back"), PlayGame::chosen(left.clone())).with_id("undo"),
        ),
        None => offers_help.then(|| undo(session)),
    };
    let (words, action, symbol) = match session.hint.why(session.game()) {
        Some(why) => (
            phrase!("why"),
            show(Why::new(why)),
            Icon::MessageCircleQuestionMark,
        ),
        None => (phrase!("play-hint"), Assist::Hint.into(), Icon::Lightbulb),
    };
    let hint = offers_help.then(|| Control::new(words, action).with_id("play-hint"));
    let new = Control::new(phrase!("play-new"), play_again(session));
    let pause = Control::new(phrase!("play-pause"), show(Pause));
    let tools = [
        undo.map(|undo| Tool::new(undo, Icon::Undo2, pad.map(|pad| pad.undo))),
        hint.map(|hint| Tool::new(hint, symbol, pad.map(|pad| pad.hint))),
        Some(Tool::new(new, Icon::Plus, pad.map(|pad| pad.new_game))),
        Some(Tool::new(pause, Icon::Pause, pad.map(|pad| pad.pause))),
    ];
    tools.into_iter().flatten().collect()
}

pub(super) fn undo(session: &Session) -> Control {
    Control::new(phrase!("undo"), Assist::Undo).enabled_if(Assist::Undo.applies_to(session))
}
