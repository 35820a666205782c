//! How to play. It opens by itself before the first game, and the first move closes it.

use bevy::prelude::*;
use lucide_icons::Icon;

use crate::app::action::{Action, Waiting};
use crate::app::frame::Step;
use crate::app::input::Device;
use crate::app::services::preferences::Preferences;
use crate::app::state::{Overlay, Place, Scene};
use crate::app::ui::layout::Layout;
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::{
    Emphasis, Fill, FirstFocus, Type, button, column, dialog, each, figure, icon, label, paragraph,
    pill, row,
};
use crate::locale::{Message as Sentence, message};
use crate::rules::Tile;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(let_move_through)
        .add_systems(
            OnEnter(Overlay::Help),
            |mut preferences: ResMut<Preferences>| preferences.seen_help = true,
        )
        .add_systems(
            Update,
            build.run_if(in_state(Overlay::Help)).in_set(Step::Build),
        );
}

fn let_move_through(
    action: On<Action>,
    place: Place,
    mut waiting: ResMut<Waiting>,
    mut commands: Commands,
) {
    if matches!(*action, Action::Steer(_) | Action::Swipe(_))
        && (place.scene(), place.overlay()) == (Scene::Playing, Overlay::Help)
    {
        commands.trigger(Action::Show(Overlay::None));
        waiting.pass_on(*action);
    }
}

fn build(layout: Res<Layout>, device: Res<Device>, mut commands: Commands) {
    let controls: Vec<_> = controls(*device).into_iter().map(control).collect();
    let items = children![
        (
            column(),
            children![
                example(),
                paragraph(message!("help-rules"), Type::Body, Paint::Text)
            ]
        ),
        (
            Node {
                margin: UiRect::vertical(px(6)),
                ..column()
            },
            each(controls)
        ),
        (
            button(
                Action::Back,
                Icon::Check,
                message!("help-done"),
                Emphasis::Primary
            ),
            FirstFocus
        ),
    ];
    commands.spawn(dialog(&layout, message!("help-title"), items));
}

/// Two twos making a four.
fn example() -> impl Bundle {
    let tile = |tile: Tile| {
        let number = figure(tile.value().to_string(), Type::Heading, Paint::OnTile(tile));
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

fn controls(device: Device) -> Vec<(Sentence, Sentence)> {
    let jobs = [
        message!("help-slide"),
        message!("help-undo-redo"),
        message!("play-hint"),
        message!("menu-new-game"),
        message!("play-pause"),
    ];
    let inputs = match device {
        Device::Keyboard => vec![
            message!("help-keys-slide"),
            message!("help-keys-undo"),
            message!("help-keys-hint"),
            message!("help-keys-new"),
            message!("help-keys-pause"),
        ],
        Device::Gamepad(_) => vec![
            message!("help-pad-slide"),
            message!("help-pad-undo"),
            message!("help-pad-hint"),
            message!("help-pad-new"),
            message!("help-pad-pause"),
        ],
        // Everything else has a button in plain sight.
        Device::Pointer => vec![message!("help-swipe")],
    };
    jobs.into_iter().zip(inputs).collect()
}

fn control((job, input): (Sentence, Sentence)) -> impl Bundle {
    (
        Node {
            justify_content: JustifyContent::SpaceBetween,
            ..row()
        },
        children![
            label(job, Type::Body, Paint::Muted),
            label(input, Type::Strong, Paint::Text)
        ],
    )
}
