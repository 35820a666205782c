//! The described nodes in the form that TalkBack needs, and a ring around the one that it is on.
//! Bevy serves only a desktop's screen readers.

use accesskit::{Action, Node as Description, NodeId, Role, Tree, TreeId, TreeUpdate};
use bevy::a11y::{AccessibilityNode, AccessibilityRequested, ActionRequest};
use bevy::ecs::query::QueryData;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::slides::slide_button;
use crate::app::action::{Input, InputQueue};
use crate::app::frame::Phase;
use crate::app::services::Translator;
use crate::app::stack::InFront;
use crate::app::tiles::Live;
use crate::app::ui::control::rect_of;
use crate::app::ui::layout::{Layout, placed_at};
use crate::app::ui::theme::{Paint, Theme};
use crate::rules::Direction;

/// No entity has an id as low as this, or as the four that follow it.
const ROOT: NodeId = NodeId(0);
const RING_WIDTH: f32 = 3.0;

pub(crate) fn plugin(app: &mut App) {
    let is_on = |requested: Res<AccessibilityRequested>| requested.get();
    app.init_resource::<Reading>()
        .add_systems(
            Update,
            read_requests
                .after(super::read_screen_reader_requests)
                .in_set(Phase::Input)
                .run_if(is_on),
        )
        .add_systems(PostUpdate, list_nodes.in_set(Phase::Measure).run_if(is_on))
        .add_systems(PostUpdate, draw_ring.in_set(Phase::Paint));
}

/// What TalkBack has been given, and where it is.
#[derive(Resource, Default)]
pub(crate) struct Reading {
    /// In reading order, and in physical pixels.
    nodes: Vec<(NodeId, Description)>,
    /// The place in front and its focused control, as of the last frame.
    followed: Option<(Entity, Option<Entity>)>,
    /// Where the game has sent TalkBack.
    sent_to: Option<NodeId>,
    pub cursor: Option<NodeId>,
}

impl Reading {
    pub fn tree(&self) -> TreeUpdate {
        let mut root = Description::new(Role::Window);
        root.set_children(Vec::from_iter(self.nodes.iter().map(|&(id, _)| id)));
        let bounds = self.nodes.iter().filter_map(|(_, node)| node.bounds());
        root.set_bounds(bounds.fold(default(), |all: accesskit::Rect, one| all.union(one)));
        TreeUpdate {
            nodes: [&[(ROOT, root)], &self.nodes[..]].concat(),
            tree: Some(Tree::new(ROOT)),
            tree_id: TreeId::ROOT,
            focus: self
                .sent_to
                .filter(|&id| self.find(id).is_some())
                .unwrap_or(ROOT),
        }
    }

    fn find(&self, wanted: NodeId) -> Option<&Description> {
        self.nodes
            .iter()
            .find(|(id, _)| *id == wanted)
            .map(|(_, node)| node)
    }
}

fn slides() -> impl Iterator<Item = (NodeId, Direction)> {
    (1..).map(NodeId).zip(Direction::ALL)
}

fn read_requests(
    mut requests: MessageReader<ActionRequest>,
    mut reading: ResMut<Reading>,
    mut queue: ResMut<InputQueue>,
) {
    for request in requests.read() {
        match (
            request.action,
            slides().find(|&(id, _)| id == request.target_node),
        ) {
            (Action::Focus, _) => reading.cursor = Some(request.target_node),
            (Action::Click, Some((_, direction))) => queue.push(Input::Swipe(direction)),
            _ => {}
        }
    }
}

#[derive(QueryData)]
struct Part {
    entity: Entity,
    description: &'static AccessibilityNode,
    node: &'static ComputedNode,
    transform: &'static UiGlobalTransform,
    clip: Option<&'static CalculatedClip>,
    is_live: Has<Live>,
}

fn list_nodes(
    front: Single<Entity, With<InFront>>,
    children: Query<&Children>,
    parts: Query<Part>,
    focus: Res<InputFocus>,
    translator: Res<Translator>,
    mut reading: ResMut<Reading>,
) {
    let (mut nodes, mut board) = (Vec::new(), None);
    for part in parts.iter_many(children.iter_descendants_depth_first(*front)) {
        let mut rect = rect_of(part.node, part.transform);
        // What is scrolled away is left a line, which a swipe still finds and a finger does not.
        if let Some(&CalculatedClip { clip }) = part.clip {
            rect.min.y = rect.min.y.min(clip.max.y - 1.0).max(clip.min.y);
            rect.max.y = rect.max.y.min(clip.max.y).max(rect.min.y + 1.0);
        }
        board = board.or(part.is_live.then_some(rect));
        let id = NodeId(part.entity.to_bits());
        nodes.extend(for_talkback(part.description, rect).map(|node| (id, node)));
    }
    for ((id, direction), board) in slides().filter_map(|slide| Some((slide, board?))) {
        let (name, rect) = slide_button(board, direction);
        let mut button = Description::new(Role::Button);
        button.set_label(translator.translate(&name));
        button.add_action(Action::Click);
        nodes.extend(for_talkback(&button, rect).map(|node| (id, node)));
    }
    let now = Some((*front, focus.get()));
    if std::mem::replace(&mut reading.followed, now) != now {
        let control = focus.get().map(|entity| NodeId(entity.to_bits()));
        // Where the focus has only followed TalkBack, that may have moved on since.
        reading.sent_to =
            (control.or(nodes.first().map(|&(id, _)| id))).filter(|&id| Some(id) != reading.cursor);
    }
    reading.nodes = nodes;
}

/// `None` for a node without words, which only holds others.
fn for_talkback(description: &Description, rect: Rect) -> Option<Description> {
    let parts = [description.label(), description.value()];
    let words = Vec::from_iter(parts.into_iter().flatten()).join(", ");
    if words.is_empty() {
        return None;
    }
    let mut node = description.clone();
    // Android takes a value that changes for typing.
    node.set_label(words);
    node.clear_value();
    node.clear_children();
    node.clear_transform();
    let [min, max] = [rect.min, rect.max].map(|corner| corner.as_dvec2());
    node.set_bounds(accesskit::Rect::new(min.x, min.y, max.x, max.y));
    // It moves a slider as it scrolls a list.
    if node.role() == Role::Slider {
        node.add_action(Action::ScrollUp);
        node.add_action(Action::ScrollDown);
    }
    Some(node)
}

#[derive(Component)]
pub(crate) struct Ring;

/// Android draws its own ring only in a window that it draws.
fn draw_ring(
    reading: Res<Reading>,
    layout: Res<Layout>,
    theme: Res<Theme>,
    ring: Option<Single<(Entity, &Node), With<Ring>>>,
    mut redraws: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    let bounds = reading.cursor.and_then(|id| reading.find(id)?.bounds());
    let wanted = bounds.map(|bounds| {
        let [left, top, right, bottom] = [bounds.x0, bounds.y0, bounds.x1, bounds.y1]
            .map(|edge| edge as f32 / layout.pixels_per_unit);
        Node {
            border: UiRect::all(px(RING_WIDTH)),
            border_radius: BorderRadius::all(px(2.0 * RING_WIDTH)),
            ..placed_at(Rect::new(left, top, right, bottom).inflate(RING_WIDTH))
        }
    });
    if wanted.as_ref() == ring.as_ref().map(|ring| ring.1) && !theme.is_changed() {
        return;
    }
    if let Some(ring) = ring {
        commands.entity(ring.0).despawn();
    }
    if let Some(node) = wanted {
        let colour = BorderColor::all(theme.colour(Paint::Text));
        commands.spawn((Ring, node, colour, GlobalZIndex(i32::MAX)));
    }
    redraws.write(RequestRedraw);
}
