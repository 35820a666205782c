//! The game in progress, or the way to start one.

use bevy::prelude::*;
use lucide_icons::Icon;

use crate::app::action::{Navigation, StartAction};
use crate::app::gameplay::session::Session;
use crate::app::screens::readouts::fitted_number;
use crate::app::state::Overlay;
use crate::app::tiles::board_picture;
use crate::app::ui::names::{game_name, game_remark, move_count};
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::Emphasis::Primary;
use crate::app::ui::widgets::{
    Control, Decoration, Fill, NoticeArea, TextStyle, button, card, centred, column, each, figure,
    icon, label, paragraph, pill, row,
};
use crate::formats::Help;
use crate::formats::names::{mode_name, setup_name, size_name};
use crate::locale::{Phrase, grouped, phrase};
use crate::rules::Tile;
use crate::store::{GameSet, Settings};

const PADDING: f32 = 12.0;
/// The height of the button under the picture, with its gap.
const FOOT: f32 = 60.0;
/// The height of the score and its captions, when they stand under the board.
const CAPTIONS: f32 = 84.0;

/// `room` is the least size that the card will have.
pub(super) fn spawn_game_card(
    parent: &mut ChildSpawnerCommands,
    room: Vec2,
    session: &Session,
    settings: &Settings,
) {
    let inner = room - 2.0 * PADDING - Vec2::Y * FOOT;
    let node = Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        padding: UiRect::all(px(PADDING)),
        ..column()
    };
    parent.spawn(card(node, Paint::Card)).with_children(|card| {
        if session.can_continue() {
            card.spawn((game_in_progress(session, inner), NoticeArea::Top));
            card.spawn(button(
                Control::new(phrase!("menu-continue"), StartAction::Continue).first(),
                Icon::Play,
                Primary,
            ));
        } else {
            let best = session.bests().of(GameSet {
                size: settings.size,
                fours: settings.fours,
                help: Help::Without,
            });
            card.spawn((title(inner, best), NoticeArea::Top));
            let play = Control::new(phrase!("menu-play"), StartAction::New).first();
            card.spawn((
                row(),
                children![button(play, Icon::Play, Primary), options_button(settings)],
            ));
        }
    });
}

fn game_in_progress(session: &Session, room: Vec2) -> impl Bundle + use<> {
    let (game, setup, details) = (
        session.game(),
        session.game().setup(),
        &session.record().details,
    );
    let (stacked, beside) = (
        (room.y - CAPTIONS - 12.0).min(room.x - 16.0),
        room.y.min(room.x * 0.52),
    );
    let is_stacked = stacked > beside;
    let has_width =
        is_stacked || room.x - beside > 20.0 + 24.0 * grouped(game.score()).len() as f32;
    let (score, style) = fitted_number(
        game.score(),
        if has_width {
            TextStyle::Display
        } else {
            TextStyle::Heading
        },
    );
    let (flex_direction, align_items) = if is_stacked {
        (FlexDirection::Column, AlignItems::Center)
    } else {
        (FlexDirection::Row, AlignItems::Start)
    };
    (
        Node {
            flex_grow: 1.0,
            flex_direction,
            column_gap: px(14),
            row_gap: px(12),
            ..pill()
        },
        children![
            board_picture(game.board(), stacked.max(beside)),
            (
                Node {
                    row_gap: px(0),
                    align_items,
                    min_width: px(0),
                    ..column()
                },
                children![
                    paragraph(
                        game_name(setup.size(), setup.fours, details),
                        TextStyle::Caption,
                        Paint::Muted
                    ),
                    figure(score, style, Paint::Text),
                    paragraph(
                        game_remark(details)
                            .into_iter()
                            .fold(move_count(game.move_count()), Phrase::and),
                        TextStyle::Caption,
                        Paint::Muted
                    ),
                ],
            ),
        ],
    )
}

/// The game's name as four tiles, in a square where there is height for one.
fn title(room: Vec2, best: u64) -> impl Bundle {
    let (square, line) = (
        ((room.y - 90.0).min(room.x) / 2.0 - 8.0).min(116.0),
        (room.x / 4.0 - 8.0).min(72.0),
    );
    let (columns, side) = if square > line {
        (2, square)
    } else {
        (4, line)
    };
    let style = match side {
        90.0.. => TextStyle::Poster,
        56.0.. => TextStyle::Display,
        _ => TextStyle::Heading,
    };
    let letter = move |(digit, rank): (&str, u8)| {
        let tile = Tile::from_rank(rank).unwrap_or(Tile::TWO);
        let node = Node {
            width: px(side.floor()),
            height: px(side.floor()),
            border_radius: BorderRadius::all(px(side * 0.16)),
            ..pill()
        };
        (
            node,
            Fill(Paint::Tile(tile)),
            children![(
                figure(digit.to_owned(), style, Paint::OnTile(tile)),
                Decoration
            )],
        )
    };
    let letters: Vec<_> = [("2", 3), ("0", 5), ("4", 8), ("8", 11)].map(letter).into();
    let grid = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::auto(columns),
        ..row()
    };
    let words = if best > 0 {
        phrase!("menu-best", score = grouped(best))
    } else {
        phrase!("menu-motto")
    };
    (
        Node {
            flex_grow: 1.0,
            flex_direction: FlexDirection::Column,
            row_gap: px(14),
            ..pill()
        },
        children![
            (grid, each(letters)),
            centred(words, TextStyle::Strong, Paint::Muted)
        ],
    )
}

/// The size and mode of a new game. It stands beside the button that starts one.
pub(super) fn options_button(settings: &Settings) -> impl Bundle + use<> {
    let name = phrase!(
        "choice-and-value",
        choice = phrase!("options-title"),
        value = setup_name(settings.size, settings.fours)
    );
    let node = Node {
        align_self: AlignSelf::Stretch,
        padding: UiRect::new(px(12), px(6), px(0), px(0)),
        column_gap: px(2),
        flex_shrink: 0.0,
        ..pill()
    };
    let lines = children![
        (
            label(size_name(settings.size), TextStyle::Strong, Paint::Text),
            Decoration
        ),
        (
            label(mode_name(settings.fours), TextStyle::Caption, Paint::Muted),
            Decoration
        ),
    ];
    (
        Control::new(name, Navigation::Show(Overlay::GameOptions)),
        node,
        Fill(Paint::Surface),
        children![
            (
                Node {
                    row_gap: px(0),
                    ..column()
                },
                lines
            ),
            icon(Icon::ChevronDown, Paint::Muted)
        ],
    )
}
