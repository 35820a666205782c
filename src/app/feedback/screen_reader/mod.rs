//! Describes the screen to assistive technology, and takes its requests.

mod announce;
mod describe;
pub(crate) mod slides;
#[allow(dead_code, reason = "only Android adds it")]
pub(crate) mod talkback;

use accesskit::{Node as Description, Role};
use bevy::a11y::{AccessibilityNode, AccessibilityRequested, ActionRequest};
use bevy::prelude::*;

use crate::app::action::{Input, InputQueue, Step};
use crate::app::frame::Phase;
use crate::app::services::KeepDrawing;
use crate::app::ui::WidgetSystems;

pub(crate) fn plugin(app: &mut App) {
    // Bevy keeps reading order only along an unbroken chain of described nodes.
    app.register_required_components_with::<Node, AccessibilityNode>(|| {
        Description::new(Role::GenericContainer).into()
    });
    app.add_message::<ActionRequest>()
        .add_systems(Startup, announce::spawn_announcer)
        // Bevy passes requests on too late for the frame that they woke.
        .keep_drawing_while(on_message::<ActionRequest>)
        .add_systems(
            Update,
            read_screen_reader_requests
                .in_set(Phase::Input)
                .after(crate::app::input::DeviceSystems),
        )
        .add_systems(
            PostUpdate,
            (describe::places, announce::announce)
                .chain()
                .run_if(|requested: Res<AccessibilityRequested>| requested.get())
                .after(WidgetSystems)
                .in_set(Phase::Draw),
        );
}

fn read_screen_reader_requests(
    mut requests: MessageReader<ActionRequest>,
    mut queue: ResMut<InputQueue>,
) {
    for request in requests.read() {
        let Some(control) = Entity::try_from_bits(request.target_node.0) else {
            continue;
        };
        queue.push(match request.action {
            accesskit::Action::Click => Input::Press(control),
            accesskit::Action::Focus => Input::Focus(control),
            accesskit::Action::Increment | accesskit::Action::ScrollDown => {
                Input::Nudge(control, Step::Forward)
            }
            accesskit::Action::Decrement | accesskit::Action::ScrollUp => {
                Input::Nudge(control, Step::Backward)
            }
            _ => continue,
        });
    }
}
