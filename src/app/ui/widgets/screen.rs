//! Screens are not patched. When one goes stale it is despawned and built again.

use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;

use super::boxes::column;
use super::layer::{Layer, NoticeArea, Screen};
use super::paint::Fill;
use super::text::{TextStyle, label};
use crate::app::frame::Phase;
use crate::app::services::preferences::Preferences;
use crate::app::state::CurrentScreen;
use crate::app::ui::layout::{Layout, placed_at};
use crate::app::ui::theme::{Paint, choose_theme};
use crate::locale::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Rebuild>()
        .add_systems(Startup, spawn_camera)
        .configure_sets(Update, (Phase::Clear, Phase::Build).in_set(Rebuilding))
        .configure_sets(Update, Rebuilding.run_if(is_stale))
        .add_systems(Update, despawn_screens.in_set(Phase::Clear));
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct Rebuilding;

/// Something that a screen shows has changed.
#[derive(Message)]
pub(crate) struct Rebuild;

pub(crate) trait AddScreen {
    /// Has `spawn` build the screen of a scene or a dialog, and build it again whenever the layout
    /// or a setting changes.
    fn add_screen<M>(
        &mut self,
        state: impl States,
        spawn: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self;

    /// Also builds the screens again whenever the result of `facts` changes.
    fn rebuild_when_changed<T: PartialEq + Send + 'static, M>(
        &mut self,
        facts: impl IntoSystem<(), T, M>,
    ) -> &mut Self;
}

impl AddScreen for App {
    fn add_screen<M>(
        &mut self,
        state: impl States,
        spawn: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        self.add_systems(Update, spawn.run_if(in_state(state)).in_set(Phase::Build))
    }

    fn rebuild_when_changed<T: PartialEq + Send + 'static, M>(
        &mut self,
        facts: impl IntoSystem<(), T, M>,
    ) -> &mut Self {
        self.add_systems(
            Update,
            facts
                .pipe(rebuild_if_changed)
                .after(choose_theme)
                .in_set(Phase::Adapt),
        )
    }
}

fn rebuild_if_changed<T: PartialEq + Send + 'static>(
    In(now): In<T>,
    mut before: Local<Option<T>>,
    mut rebuild: MessageWriter<Rebuild>,
) {
    if before.replace(now) != *before {
        rebuild.write(Rebuild);
    }
}

/// A scene's root: a column that covers `rect`.
pub(crate) fn screen(
    name: &'static str,
    rect: Rect,
    justify_content: JustifyContent,
) -> impl Bundle {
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
    (
        Name::new(name),
        Screen(Layer::Scene),
        Layer::Scene.index(),
        node,
    )
}

/// The root of a dialog that hides the whole scene.
pub(crate) fn cover(name: &'static str) -> impl Bundle {
    over_scene(name, Paint::Background)
}

fn over_scene(name: &'static str, paint: Paint) -> impl Bundle {
    let whole = Node {
        width: percent(100),
        height: percent(100),
        ..default()
    };
    (
        Name::new(name),
        Screen(Layer::Dialog),
        Layer::Dialog.index(),
        whole,
        Fill(paint),
    )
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
        over_scene(title.id, Paint::Scrim),
        children![(
            centred,
            NoticeArea::Top,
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
    mut requests: MessageReader<Rebuild>,
) -> bool {
    requests.read().count() > 0
        || screen.is_changed()
        || layout.is_changed()
        || preferences.is_changed()
}

fn despawn_screens(screens: Query<Entity, With<Screen>>, mut commands: Commands) {
    for screen in &screens {
        commands.entity(screen).despawn();
    }
}

/// A row of a dialog that takes its whole width, also where that has two columns.
pub(crate) fn across_dialog(item: impl Bundle) -> impl Bundle {
    let across = Node {
        grid_column: GridPlacement::start_end(1, -1),
        ..default()
    };
    (across, children![item])
}
