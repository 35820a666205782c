//! Describes the screen to assistive technology, and obeys it.

mod announce;
mod describe;

use accesskit::{Node as Description, Role};
use bevy::a11y::{AccessibilityNode, AccessibilityRequested, ActionRequest};
use bevy::prelude::*;

use crate::app::action::Action;
use crate::app::frame::Phase;
use crate::app::services::redraw::request_redraw;
use crate::app::ui::widgets::{Controls, Focus, Painting};

pub(crate) fn plugin(app: &mut App) {
    // Bevy keeps reading order only along an unbroken chain of described nodes.
    app.register_required_components_with::<Node, AccessibilityNode>(|| {
        Description::new(Role::GenericContainer).into()
    });
    app.add_message::<ActionRequest>()
        .add_systems(Startup, announce::spawn_announcer)
        // Bevy passes requests on too late for the frame that they woke.
        .add_systems(Last, request_redraw.run_if(on_message::<ActionRequest>))
        .add_systems(
            Update,
            read_screen_reader_requests
                .in_set(Phase::Input)
                .after(crate::app::input::DeviceSystems),
        )
        .add_systems(
            Update,
            (
                describe::text,
                describe::controls,
                describe::board,
                describe::hide_under_dialog,
                announce::announce,
            )
                .chain()
                .run_if(|requested: Res<AccessibilityRequested>| requested.get())
                .after(Painting)
                .in_set(Phase::Draw),
        );
}

fn read_screen_reader_requests(
    mut requests: MessageReader<ActionRequest>,
    controls: Controls,
    mut focus: ResMut<Focus>,
    mut actions: MessageWriter<Action>,
) {
    for request in requests.read() {
        let target = controls
            .iter()
            .find(|control| control.entity.to_bits() == request.target_node.0);
        match (request.action, target) {
            (accesskit::Action::Click, Some(control)) => _ = actions.write(control.action),
            (accesskit::Action::Focus, Some(_)) => *focus = focus.moved_to(target, &controls),
            _ => {}
        }
    }
}
