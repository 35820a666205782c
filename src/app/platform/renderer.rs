//! The game is all `bevy_ui`, so a frame is one pass, straight onto the window. This stands in
//! for `CorePipelinePlugin`, which would add a depth buffer, an empty main pass, a copy of every
//! pixel, and 3D shaders to compile at the start.

use bevy::core_pipeline::schedule::camera_driver;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy::render::camera::CameraRenderGraph;
use bevy::render::render_phase::ViewSortedRenderPhases;
use bevy::render::render_resource::RenderPassDescriptor;
use bevy::render::renderer::{
    PendingCommandBuffers, RenderContext, RenderGraph, RenderGraphSystems, RenderQueue, ViewQuery,
};
use bevy::render::view::{ExtractedView, ExtractedWindows, ViewTarget, prepare_windows};
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::sprite_render::{SpriteAssetEvents, extract_sprite_events};
use bevy::ui_render::{TransparentUi, UiCameraView, UiViewTarget};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components_with::<Camera2d, _>(|| CameraRenderGraph::new(UiOnly));
    let Some(renderer) = app.get_sub_app_mut(RenderApp) else {
        return;
    };
    renderer
        // All that `bevy_ui` needs of the sprite renderer: news of changed glyph atlases.
        .init_resource::<SpriteAssetEvents>()
        .add_systems(ExtractSchedule, extract_sprite_events)
        .add_systems(
            Render,
            match_window_format
                .after(prepare_windows)
                .before(RenderSystems::Queue),
        )
        .add_systems(
            RenderGraph,
            (
                camera_driver.in_set(RenderGraphSystems::Render),
                submit.in_set(RenderGraphSystems::Submit),
            ),
        )
        .add_systems(UiOnly, draw);
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct UiOnly;

fn submit(mut pending: ResMut<PendingCommandBuffers>, queue: Res<RenderQueue>) {
    queue.submit(pending.take());
}

/// Pipelines are built for the format of the texture that they draw on.
fn match_window_format(
    windows: Res<ExtractedWindows>,
    mut views: Query<&mut ExtractedView, With<UiViewTarget>>,
) {
    let format = windows
        .values()
        .find_map(|window| window.swap_chain_texture_view_format);
    for mut view in &mut views {
        view.target_format = format.unwrap_or(view.target_format);
    }
}

fn draw(
    world: &World,
    camera: ViewQuery<(&ViewTarget, &UiCameraView)>,
    views: Query<&ExtractedView>,
    phases: Res<ViewSortedRenderPhases<TransparentUi>>,
    background: Res<ClearColor>,
    mut context: RenderContext,
) {
    let (target, &UiCameraView(view)) = camera.into_inner();
    let phase = views
        .get(view)
        .ok()
        .and_then(|view| phases.get(&view.retained_view_entity));
    let (Some(phase), Some(window)) = (
        phase,
        target.out_texture_color_attachment(Some(background.0.into())),
    ) else {
        return;
    };
    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        label: Some("ui_only"),
        color_attachments: &[Some(window)],
        ..default()
    });
    if let Err(error) = phase.render(&mut pass, world, view) {
        error!("cannot draw the screen: {error:?}");
    }
}
