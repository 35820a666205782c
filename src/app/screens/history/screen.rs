//! History's title bar, with the list under it.

use bevy::prelude::*;
use lucide_icons::Icon;

use super::list;
use super::listing::Listing;
use crate::app::action::{Action, HistoryAction, Input, Navigation, Scroll, TransferAction};
use crate::app::input::Device;
use crate::app::services::capabilities::Capabilities;
use crate::app::state::Scene;
use crate::app::ui::layout::Layout;
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::Emphasis::Plain;
use crate::app::ui::widgets::{AddScreen, Control, TextStyle, icon_button, label, row, screen};
use crate::locale::phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Scene::History, spawn_history_screen);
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
    mut commands: Commands,
) {
    let is_empty = listing
        .history()
        .is_some_and(|history| history.games.is_empty());
    let back = Control::new(phrase!("back"), Navigation::Back).first_if(is_empty);
    let open = Control::new(phrase!("transfer-open"), TransferAction::Open)
        .enabled_if(device.can_use_file_dialogs());
    let paste = Control::new(phrase!("transfer-paste"), TransferAction::Paste);
    let wide = Node {
        flex_grow: 1.0,
        margin: UiRect::left(px(4)),
        ..default()
    };
    commands
        .spawn(screen("History", layout.page(), JustifyContent::Start))
        .with_children(|screen| {
            screen.spawn(row()).with_children(|bar| {
                bar.spawn(icon_button(back, Icon::ArrowLeft, Plain));
                bar.spawn((
                    label(phrase!("history-title"), TextStyle::Heading, Paint::Text),
                    wide,
                ));
                if capabilities.file_dialogs.is_some() {
                    bar.spawn(icon_button(open, Icon::FolderOpen, Plain));
                }
                bar.spawn(icon_button(paste, Icon::ClipboardPaste, Plain));
            });
            if let Some(history) = listing.history() {
                screen.spawn(list::viewport(&history.statistics));
            }
        });
}
