//! The games in progress, and the way to start one.

use crate::app::gameplay::{PlayGame, StartGame};
use crate::app::screens::dialogs::game_options::GameOptions;
use crate::app::screens::prelude::*;
use crate::app::tiles::logo;
use crate::formats::names::{mode_name, setup_name, size_name};
use crate::formats::{Help, Record};
use crate::rules::{Fours, Size};
use crate::store::{GameSet, Saved};

pub(super) fn game_card(latest: Option<&Saved>, cx: &Context) -> View {
    let (picture, action) = match latest {
        Some(game) => {
            let resume = Control::new(phrase!("menu-continue"), PlayGame::chosen(game.clone()));
            (game_in_progress(&game.record, cx), main_button(resume, cx))
        }
        None => (title(cx), new_game(cx, phrase!("menu-play"), true)),
    };
    column([picture.grow().marked(HoldsNotices), action]).gap(if is_high(cx) {
        Wide
    } else {
        Usual
    })
}

/// Whether there is height for a picture over its words.
fn is_high(cx: &Context) -> bool {
    cx.layout.text_room().y >= cx.layout.if_landscape(400.0, 600.0)
}

fn main_button(control: Control, cx: &Context) -> View {
    match is_high(cx) {
        true => large_button(control.lead_if(true), Icon::Play),
        false => button(control.lead_if(true), Icon::Play, Primary),
    }
}

fn best(size: Size, fours: Fours, cx: &Context) -> Option<Phrase> {
    let help = Help::Without;
    let best = cx.library.bests().of(GameSet { size, fours, help });
    (best > 0).then(|| phrase!("menu-best", score = grouped(best)))
}

fn game_in_progress(record: &Record, cx: &Context) -> View {
    let (game, setup) = (&record.game, record.game.setup());
    let has_width = is_high(cx) || game.score() < 10_000;
    let words = stack(views![
        centred(game_title(record), Caption).muted(),
        number(game.score(), if has_width { Display } else { Heading }),
        best(setup.size(), setup.fours, cx).map(|best| centred(best, Caption).muted()),
    ]);
    let picture = board_picture(*game.board()).min_height(56.0);
    match is_high(cx) || cx.layout.is_narrow() {
        true => column([picture, words.gap(Zero)]),
        false => side_by_side([picture, words.gap(Zero)]),
    }
}

/// A second game in progress, such as the player's own while they try a friend's seed.
pub(super) fn other_game(saved: &Saved) -> View {
    let (game, title) = (&saved.record.game, game_title(&saved.record));
    let score = phrase!("daily-in-progress", score = grouped(game.score()));
    let name = with_value(&phrase!("menu-continue"), &title.clone().and(score.clone()));
    let control = Control::new(name, PlayGame::chosen(saved.clone())).with_id("menu-other-game");
    let picture = thumbnail(*game.board(), 40.0);
    row_button(
        control,
        Some(picture),
        title,
        vec![paragraph(score, Caption).muted()],
    )
}

/// The game's name, in a square where there is height for one.
fn title(cx: &Context) -> View {
    let (columns, side) = match is_high(cx) {
        true => (2, (cx.layout.size.y * 0.17).min(128.0).floor()),
        false => (4, cx.layout.if_landscape(48.0, 64.0)),
    };
    let words = best(cx.settings.size, cx.settings.fours, cx).unwrap_or(phrase!("menu-motto"));
    stack([logo(columns, side), centred(words, Strong).muted()]).gap(Wide)
}

/// The button that starts a game, and beside it the game's size and mode.
pub(super) fn new_game(cx: &Context, words: Phrase, is_main: bool) -> View {
    let (size, fours) = (cx.settings.size, cx.settings.fours);
    let start = Control::new(words, StartGame::New(size, fours));
    let start = match is_main {
        true => main_button(start, cx),
        false => button(start, Icon::Plus, Plain),
    };
    let name = with_value(&phrase!("options-title"), &setup_name(size, fours));
    let options = Control::new(name, show(GameOptions)).with_id("options-title");
    let lines = column([
        label(size_name(size), Strong),
        label(mode_name(fours), Caption).muted(),
    ]);
    row([start.share(), picker(options, lines.gap(Zero))])
        .align(AlignItems::Stretch)
        .wrapping()
}
