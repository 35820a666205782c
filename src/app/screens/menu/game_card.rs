//! The games in progress, and the way to start one.

use crate::app::gameplay::{PlayGame, StartGame};
use crate::app::screens::dialogs::game_options::GameOptions;
use crate::app::screens::prelude::*;
use crate::app::ui::Decoration;
use crate::formats::names::{mode_name, move_count, setup_name, size_name};
use crate::formats::{Help, Record};
use crate::rules::Tile;
use crate::store::{GameSet, Saved};

pub(super) fn game_card(latest: Option<&Saved>, cx: &Context) -> View {
    let (picture, action) = match latest {
        Some(game) => {
            let resume = Control::new(phrase!("menu-continue"), PlayGame::chosen(game.clone()))
                .lead_if(true);
            (
                game_in_progress(&game.record, cx),
                button(resume, Icon::Play, Primary),
            )
        }
        None => (title(cx), new_game(cx, phrase!("menu-play"), true)),
    };
    card([picture.grow().marked(HoldsNotices), action]).padding(12.0, 12.0)
}

/// Whether the card is high enough for a picture over its words.
fn is_high(cx: &Context) -> bool {
    cx.layout.size.y >= cx.layout.if_landscape(400.0, 700.0)
}

fn game_in_progress(record: &Record, cx: &Context) -> View {
    let game = &record.game;
    let moves = game_remark(record)
        .into_iter()
        .fold(move_count(game.move_count()), Phrase::and);
    let has_width = is_high(cx) || game.score() < 10_000;
    let words = column([
        paragraph(game_name(record), Caption).muted(),
        number(game.score(), if has_width { Display } else { Heading }),
        paragraph(moves, Caption).muted(),
    ]);
    let picture = board_picture(*game.board()).min_height(56.0);
    let words = words.gap(0.0);
    match is_high(cx) {
        true => column([picture, words.align(AlignItems::Center)]),
        false => side_by_side([picture, words.justify(JustifyContent::Center)]).gap(14.0),
    }
}

/// A second game in progress, such as the player's own while they try a friend's seed.
pub(super) fn other_game(saved: &Saved) -> View {
    let (game, title) = (&saved.record.game, game_title(&saved.record));
    let score = phrase!("daily-in-progress", score = grouped(game.score()));
    let name = with_value(&phrase!("menu-continue"), &title.clone().and(score.clone()));
    let words = column([paragraph(title, Strong), paragraph(score, Caption).muted()])
        .gap(0.0)
        .grow();
    (pill([
        thumbnail(*game.board(), 40.0),
        words,
        icon(Icon::Play).muted(),
    ])
    .padding(8.0, 4.0))
    .fill(Paint::Surface)
    .control(Control::new(name, PlayGame::chosen(saved.clone())).with_id("menu-other-game"))
}

/// The game's name as four tiles, in a square where there is height for one.
fn title(cx: &Context) -> View {
    let (columns, side, style) = match is_high(cx) {
        true if cx.layout.is_landscape() => (2, 92.0, Poster),
        true => (2, 110.0, Poster),
        false if cx.layout.is_landscape() => (4, 42.0, Heading),
        false => (4, 58.0, Display),
    };
    let letter = |(digit, rank): (&str, u8)| {
        let tile = Tile::from_rank(rank).unwrap_or(Tile::TWO);
        square(side, figure(digit, style).ink(Paint::OnTile(tile)))
            .rounded(side * 0.16)
            .fill(Paint::Tile(tile))
    };
    let set = GameSet {
        size: cx.settings.size,
        fours: cx.settings.fours,
        help: Help::Without,
    };
    let words = match cx.library.bests().of(set) {
        0 => phrase!("menu-motto"),
        best => phrase!("menu-best", score = grouped(best)),
    };
    let letters = grid(
        columns,
        [("2", 3), ("0", 5), ("4", 8), ("8", 11)].map(letter),
    );
    stack([letters.marked(Decoration), centred(words, Strong).muted()]).gap(14.0)
}

/// The button that starts a game, and beside it the game's size and mode.
pub(super) fn new_game(cx: &Context, words: Phrase, is_main: bool) -> View {
    let (size, fours) = (cx.settings.size, cx.settings.fours);
    let start = Control::new(words, StartGame::New(size, fours)).lead_if(is_main);
    let symbol = if is_main { Icon::Play } else { Icon::Plus };
    let name = with_value(&phrase!("options-title"), &setup_name(size, fours));
    let lines = column([
        label(size_name(size), Strong),
        label(mode_name(fours), Caption).muted(),
    ])
    .gap(0.0);
    let options = (pill([lines, icon(Icon::ChevronDown).muted()])
        .gap(2.0)
        .fill(Paint::Surface))
    .style(|node| (node.padding, node.flex_shrink) = (UiRect::px(12.0, 6.0, 0.0, 0.0), 0.0))
    .control(Control::new(name, show(GameOptions)).with_id("options-title"));
    row([
        button(start, symbol, Emphasis::primary_if(is_main)).grow(),
        options,
    ])
    .align(AlignItems::Stretch)
}
