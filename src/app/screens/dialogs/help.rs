//! How to play. It also opens by itself before the first game.

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use lucide_icons::Icon;

use crate::app::action::Navigation;
use crate::app::gameplay::session::Session;
use crate::app::input::Device;
use crate::app::services::capabilities::Capabilities;
use crate::app::services::preferences::Preferences;
use crate::app::state::{NextScreen, Overlay, Scene};
use crate::app::ui::layout::Layout;
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::{
    AddScreen, Control, Emphasis, Fill, TextStyle, across_dialog, button, column, dialog, each,
    figure, icon, label, paragraph, pill, row,
};
use crate::locale::{Phrase, phrase};
use crate::rules::Tile;

pub(super) fn plugin(app: &mut App) {
    let mark_seen = |mut preferences: ResMut<Preferences>| preferences.seen_help = true;
    app.add_systems(OnEnter(Scene::Playing), welcome_newcomer);
    for overlay in [Overlay::Help, Overlay::Welcome] {
        app.add_screen(overlay, spawn_help_dialog)
            .add_systems(OnEnter(overlay), mark_seen);
    }
}

/// A game that a flag or a link starts is not held up. Its first moves are guided beside the board.
fn welcome_newcomer(
    previous: Option<Res<PreviousState<Scene>>>,
    preferences: Res<Preferences>,
    session: Res<Session>,
    mut next_screen: NextScreen,
) {
    let is_chosen_here = previous.is_some_and(|scene| !scene.shows_current_game());
    if is_chosen_here && !preferences.seen_help && session.game().move_count() == 0 {
        next_screen.show(Overlay::Welcome);
    }
}

fn spawn_help_dialog(
    layout: Res<Layout>,
    device: Res<Device>,
    capabilities: Res<Capabilities>,
    mut commands: Commands,
) {
    let controls: Vec<_> = controls(*device, &capabilities)
        .into_iter()
        .map(control)
        .collect();
    let done = Control::new(phrase!("help-done"), Navigation::Back).first();
    let items = children![
        (
            column(),
            children![
                example(),
                paragraph(phrase!("help-rules"), TextStyle::Body, Paint::Text)
            ]
        ),
        (
            Node {
                margin: UiRect::vertical(px(6)),
                ..column()
            },
            each(controls)
        ),
        across_dialog(button(done, Icon::Check, Emphasis::Primary)),
    ];
    commands.spawn(dialog(&layout, phrase!("help-title"), items));
}

/// Two twos making a four.
fn example() -> impl Bundle {
    let tile = |tile: Tile| {
        let number = figure(
            tile.value().to_string(),
            TextStyle::Heading,
            Paint::OnTile(tile),
        );
        let node = Node {
            width: px(48),
            height: px(48),
            border_radius: BorderRadius::all(px(7)),
            ..pill()
        };
        (node, Fill(Paint::Tile(tile)), children![number])
    };
    let board = |children| {
        (
            Node {
                padding: UiRect::all(px(6)),
                column_gap: px(6),
                ..pill()
            },
            Fill(Paint::Board),
            each(children),
        )
    };
    (
        pill(),
        children![
            board(vec![tile(Tile::TWO), tile(Tile::TWO)]),
            icon(Icon::ArrowRight, Paint::Text),
            board(vec![tile(Tile::FOUR)]),
        ],
    )
}

fn controls(device: Device, capabilities: &Capabilities) -> Vec<(Phrase, Phrase)> {
    let jobs = [
        phrase!("help-slide"),
        phrase!("help-undo-redo"),
        phrase!("play-hint"),
        phrase!("menu-new-game"),
        phrase!("play-pause"),
    ];
    let inputs = match device {
        Device::Keyboard | Device::Mouse => vec![
            phrase!("help-keys-slide"),
            // With the modifier it is Z on every layout. Alone, that key steers on AZERTY.
            phrase!(
                "help-keys-undo",
                key = if capabilities.command_key == Key::Super {
                    "Cmd"
                } else {
                    "Ctrl"
                }
            ),
            phrase!("help-keys-hint"),
            phrase!("help-keys-new"),
            phrase!("help-keys-pause"),
        ],
        Device::Gamepad(_) if let Some(pad) = device.button_names() => vec![
            phrase!("help-pad-slide"),
            phrase!("help-two-buttons", first = pad.undo, second = pad.redo),
            phrase!("help-button", name = pad.hint),
            phrase!("help-button", name = pad.new_game),
            phrase!("help-button", name = pad.pause),
        ],
        Device::Gamepad(_) => vec![
            phrase!("help-pad-slide"),
            phrase!("help-pad-undo"),
            phrase!("help-pad-hint"),
            phrase!("help-pad-new"),
            phrase!("help-pad-pause"),
        ],
        // Everything else has a button in plain sight.
        Device::Touch => vec![phrase!("help-swipe")],
    };
    jobs.into_iter().zip(inputs).collect()
}

fn control((job, input): (Phrase, Phrase)) -> impl Bundle {
    (
        Node {
            justify_content: JustifyContent::SpaceBetween,
            ..row()
        },
        children![
            label(job, TextStyle::Body, Paint::Muted),
            label(input, TextStyle::Strong, Paint::Text)
        ],
    )
}
