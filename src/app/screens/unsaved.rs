//! While saving fails, every screen says so, and quitting asks first.

use bevy::prelude::*;
use lucide_icons::Icon;

use crate::app::action::{Destination, Navigation, TransferAction};
use crate::app::frame::Phase;
use crate::app::gameplay::session::Session;
use crate::app::services::storage::Storage;
use crate::app::state::Overlay;
use crate::app::ui::layout::{Layout, TopStrip, placed_at};
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::Emphasis::{Danger, Plain, Primary};
use crate::app::ui::widgets::{
    AddScreen, Control, Fill, Layer, TextStyle, button, dialog, label, paragraph, row,
};
use crate::locale::phrase;

const STRIP_HEIGHT: f32 = 20.0;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Overlay::ConfirmQuit, spawn_quit_dialog)
        .add_systems(Update, reserve_strip.in_set(Phase::Advance))
        .add_systems(
            Update,
            spawn_strip
                .run_if(resource_changed::<Layout>)
                .in_set(Phase::Present),
        );
}

#[derive(Component)]
struct Strip;

fn reserve_strip(storage: Res<Storage>, mut strip: ResMut<TopStrip>) {
    strip.0 = if storage.is_failing() {
        STRIP_HEIGHT
    } else {
        0.0
    };
}

fn spawn_strip(layout: Res<Layout>, old: Query<Entity, With<Strip>>, mut commands: Commands) {
    old.iter()
        .for_each(|strip| commands.entity(strip).despawn());
    if !layout.top_strip.is_empty() {
        commands.spawn((
            Name::new("Saving fails"),
            Strip,
            Node {
                justify_content: JustifyContent::Center,
                align_items: AlignItems::Center,
                ..placed_at(layout.top_strip)
            },
            Fill(Paint::Warning),
            Layer::Notice.index(),
            children![label(
                phrase!("play-unsaved"),
                TextStyle::Caption,
                Paint::Card
            )],
        ));
    }
}

fn spawn_quit_dialog(layout: Res<Layout>, session: Res<Session>, mut commands: Commands) {
    let warning = phrase!("quit-warning", moves = session.game().move_count());
    let copy = Control::new(
        phrase!("quit-copy"),
        TransferAction::Send(Destination::Clipboard),
    )
    .first();
    let stay = Control::new(phrase!("quit-stay"), Navigation::Back);
    let quit = Control::new(phrase!("menu-quit"), Navigation::QuitUnsaved);
    let items = children![
        paragraph(warning, TextStyle::Body, Paint::Text),
        button(copy, Icon::Copy, Primary),
        (
            row(),
            children![
                button(stay, Icon::X, Plain),
                button(quit, Icon::LogOut, Danger)
            ]
        ),
    ];
    commands.spawn(dialog(&layout, phrase!("quit-title"), items));
}
