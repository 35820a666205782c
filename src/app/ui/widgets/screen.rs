//! Screens are not patched. When one goes stale it is despawned and built again.

use bevy::prelude::*;

use super::{Fill, TextStyle, column, label};
use crate::app::frame::Phase;
use crate::app::services::preferences::{PlaybackSpeed, Preferences};
use crate::app::state::CurrentScreen;
use crate::app::ui::layout::{Layout, placed_at};
use crate::app::ui::theme::Paint;
use crate::locale::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Rebuild>()
        .add_systems(Startup, spawn_camera)
        .configure_sets(Update, (Phase::Clear, Phase::Build).in_set(Rebuilding))
        .configure_sets(Update, Rebuilding.run_if(is_stale))
        .add_systems(Update, clear.in_set(Phase::Clear));
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct Rebuilding;

/// Something that a screen shows has changed.
#[derive(Message)]
pub(crate) struct Rebuild;

/// The root of a scene or a dialog.
#[derive(Component)]
pub(crate) struct Screen(pub Layer);

/// From the bottom up.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Layer {
    Scene,
    PanelFade,
    Board,
    SceneFade,
    Dialog,
    Notice,
}

impl Layer {
    pub fn index(self) -> GlobalZIndex {
        GlobalZIndex(self as i32)
    }
}

/// A scene's root: a column that covers `rect`.
pub(crate) fn screen(rect: Rect, justify_content: JustifyContent) -> impl Bundle {
    let Node {
        flex_direction,
        row_gap,
        ..
    } = column();
    let node = Node {
        flex_direction,
        row_gap,
        justify_content,
        ..placed_at(rect)
    };
    (Screen(Layer::Scene), Layer::Scene.index(), node)
}

/// A titled card over a dimmed scene. Its items stand in two columns where
/// the window is too short for one.
pub(crate) fn dialog<I: Bundle>(layout: &Layout, title: Phrase, items: I) -> impl Bundle + use<I> {
    let columns = if layout.is_short() && layout.is_landscape() {
        2
    } else {
        1
    };
    let card = Node {
        width: px(layout.area.width().min(20.0 + 320.0 * f32::from(columns))),
        padding: UiRect::all(px(if layout.area.size().min_element() < 320.0 {
            12
        } else {
            18
        })),
        border: UiRect::all(px(1)),
        border_radius: BorderRadius::all(px(22)),
        row_gap: px(12),
        ..column()
    };
    let grid = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::flex(columns, 1.0),
        column_gap: card.row_gap,
        row_gap: px(10),
        ..column()
    };
    let centred = Node {
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..placed_at(layout.area)
    };
    (
        Screen(Layer::Dialog),
        Layer::Dialog.index(),
        Node {
            width: percent(100),
            height: percent(100),
            ..default()
        },
        Fill(Paint::Scrim),
        children![(
            centred,
            children![(
                card,
                Fill(Paint::Card),
                BorderColor::all(Color::srgba(0.5, 0.5, 0.5, 0.35)),
                children![label(title, TextStyle::Heading, Paint::Text), (grid, items)],
            )],
        )],
    )
}

/// `bevy_ui` smooths its own edges, so multisampling would only cost time.
fn spawn_camera(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off));
}

fn is_stale(
    screen: CurrentScreen,
    layout: Res<Layout>,
    preferences: Res<Preferences>,
    pace: Res<PlaybackSpeed>,
    mut requests: MessageReader<Rebuild>,
) -> bool {
    requests.read().count() > 0
        || screen.is_changed()
        || layout.is_changed()
        || preferences.is_changed()
        || pace.is_changed()
}

fn clear(screens: Query<Entity, With<Screen>>, mut commands: Commands) {
    for screen in &screens {
        commands.entity(screen).despawn();
    }
}
