//! History's title bar, with the figures and the list under it.

use bevy::prelude::*;
use lucide_icons::Icon;

use super::figures::{self, spawn_figures};
use super::list;
use super::listing::Listing;
use super::scrolling::{RING, Scrolling, TAB};
use super::thumb::thumb;
use crate::app::action::{
    Action, HistoryAction, Input, ListOrder, Scroll, StartAction, TransferAction,
};
use crate::app::input::Device;
use crate::app::services::capabilities::Capabilities;
use crate::app::state::Scene;
use crate::app::tiles::board_picture;
use crate::app::ui::layout::{GAP, Layout};
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::Emphasis::{Plain, Primary};
use crate::app::ui::widgets::{
    AddScreen, Control, TOUCH_SIZE, TextStyle, button, centred, column, icon_button, pill, row,
    screen, segment, title_bar,
};
use crate::locale::phrase;
use crate::rules::{Board, Size};

/// From this width, the figures stand beside the list, and do not scroll with it.
const WIDE: f32 = 600.0;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Scene::History, spawn_history_screen)
        .rebuild_when_changed(|listing: Res<Listing>| (listing.set, listing.order));
}

pub(crate) fn interpret(input: Input) -> Option<Action> {
    Some(match input {
        Input::Scroll(scroll) => scroll.into(),
        Input::Leap(step) => Scroll::End(step).into(),
        Input::Send(destination) => HistoryAction::SendFocused(destination).into(),
        _ => return None,
    })
}

fn spawn_history_screen(
    layout: Res<Layout>,
    listing: Res<Listing>,
    capabilities: Res<Capabilities>,
    device: Res<Device>,
    mut scrolling: ResMut<Scrolling>,
    mut commands: Commands,
) {
    let figures = listing.history().zip(listing.set);
    let is_wide = layout.is_landscape()
        && layout.area.width() >= WIDE
        && layout.area.height() >= figures::HEIGHT + TOUCH_SIZE + GAP + RING;
    let page = match is_wide && figures.is_some() {
        true => Rect::from_center_size(
            layout.area.center(),
            layout.area.size().min(Vec2::new(900.0, f32::MAX)),
        ),
        false => layout.page(),
    };
    let figures_height = figures::HEIGHT
        + if layout.area.height() > 700.0 {
            50.0
        } else {
            0.0
        };
    scrolling.head = match figures {
        Some(_) if !is_wide => figures_height + TOUCH_SIZE + 2.0 * GAP,
        _ => TOUCH_SIZE + GAP,
    };

    commands
        .spawn(screen("History", page, JustifyContent::Start))
        .with_children(|screen| {
            screen
                .spawn(title_bar(phrase!("history-title")))
                .with_children(|bar| {
                    if listing.row_count() > 0 {
                        let back_up = Control::new(phrase!("backup"), TransferAction::BackUp)
                            .enabled_if(device.can_use_file_dialogs());
                        bar.spawn(icon_button(back_up, Icon::Archive, Plain));
                    }
                    if capabilities.file_dialogs.is_some() {
                        let open = Control::new(phrase!("transfer-open"), TransferAction::Open)
                            .enabled_if(device.can_use_file_dialogs());
                        bar.spawn(icon_button(open, Icon::FolderOpen, Plain));
                    }
                    bar.spawn(icon_button(
                        Control::new(phrase!("transfer-paste"), TransferAction::Paste),
                        Icon::ClipboardPaste,
                        Plain,
                    ));
                });
            match listing.history() {
                None => return,
                Some(history) if history.games.is_empty() => {
                    screen.spawn(invitation(&layout));
                    return;
                }
                Some(_) => {}
            }
            screen
                .spawn(Node {
                    flex_grow: 1.0,
                    column_gap: px(16),
                    ..default()
                })
                .with_children(|body| {
                    if let Some((history, set)) = figures.filter(|_| is_wide) {
                        let side = Node {
                            width: percent(48),
                            padding: UiRect::top(px(RING)),
                            ..column()
                        };
                        body.spawn(side)
                            .with_children(|side| spawn_figures(side, history, set));
                    }
                    body.spawn(list::viewport()).with_children(|viewport| {
                        viewport.spawn(list::head()).with_children(|head| {
                            let Some((history, set)) = figures else {
                                let words =
                                    centred(phrase!("figures-none"), TextStyle::Body, Paint::Muted);
                                head.spawn((
                                    Node {
                                        height: px(TOUCH_SIZE),
                                        ..pill()
                                    },
                                    children![words],
                                ));
                                return;
                            };
                            if !is_wide {
                                head.spawn(Node {
                                    height: px(figures_height),
                                    ..column()
                                })
                                .with_children(|top| spawn_figures(top, history, set));
                            }
                            let tab = |words, order| {
                                let control = Control::new(words, HistoryAction::Order(order));
                                let id = control.id.part(TAB);
                                segment(control.with_id(id), listing.order == order)
                            };
                            head.spawn((
                                row(),
                                children![
                                    tab(phrase!("history-latest"), ListOrder::Latest),
                                    tab(phrase!("history-best"), ListOrder::Best)
                                ],
                            ));
                        });
                        viewport.spawn(thumb());
                    });
                });
        });
}

/// What stands in the place of an empty list.
fn invitation(layout: &Layout) -> impl Bundle + use<> {
    let play = Control::new(phrase!("menu-play"), StartAction::New).first();
    let side = if layout.is_short() { 64.0 } else { 132.0 };
    (
        Node {
            flex_grow: 1.0,
            flex_direction: FlexDirection::Column,
            row_gap: px(if layout.is_short() { 10 } else { 18 }),
            width: px(280),
            align_self: AlignSelf::Center,
            ..pill()
        },
        children![
            board_picture(&Board::empty(Size::CLASSIC), side),
            centred(phrase!("history-empty"), TextStyle::Body, Paint::Text),
            button(play, Icon::Play, Primary),
        ],
    )
}
