//! What surrounds the board while a game is on.

use super::clock;
use super::status::status;
use crate::app::gameplay::milestone::{Milestone, Tip};
use crate::app::gameplay::{Assist, PlayGame, Session};
use crate::app::screens::dialogs::pause::{Pause, play_again};
use crate::app::screens::prelude::*;
use crate::app::screens::why::Why;
use crate::formats::Help;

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
    let spoken = ReadAs::Label(with_value(
        &phrase!("score"),
        &Phrase::verbatim(grouped(game.score())),
    ));
    let title = centred(
        game_title(session.record()),
        cx.layout.if_tall(Strong, Caption),
    )
    .muted();
    let parts = [
        stack([title, score.with(spoken)]).gap(Zero),
        side_by_side(facts).gap(Hair),
        column(status(session, cx))
            .grow()
            .justify(JustifyContent::Center),
    ];
    let mut head = column(parts).gap(cx.layout.if_tall(Wide, Hair)).grow();
    head.node.padding.top = px(cx.layout.if_tall(Loose, Zero).units());
    vec![head]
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
        hint.map(|hint| {
            let mut tool = Tool::new(hint, symbol, pad.map(|pad| pad.hint));
            tool.stands_out = session.recent_milestone() == Some(Milestone::Tip(Tip::Hint));
            tool
        }),
        Some(Tool::new(new, Icon::Plus, pad.map(|pad| pad.new_game))),
        Some(Tool::new(pause, Icon::Pause, pad.map(|pad| pad.pause))),
    ];
    tools.into_iter().flatten().collect()
}

pub(super) fn undo(session: &Session) -> Control {
    Control::new(phrase!("undo"), Assist::Undo).enabled_if(Assist::Undo.applies_to(session))
}
