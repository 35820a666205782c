//! A description of some nodes, and making the entities match it.
//!
//! A screen says what it looks like now, from its data, in every frame that is drawn. Only the
//! differences reach the entities. So nothing can go stale, and a control keeps its entity, which
//! is how a screen reader keeps its spot.

use std::any::TypeId;
use std::panic::Location;

use bevy::ecs::component::Mutable;
use bevy::prelude::*;

/// A list of views, from any mix of single views, `Option`s and iterators.
macro_rules! views {
    ($($part:expr),* $(,)?) => {
        Vec::from_iter(std::iter::empty::<$crate::app::ui::view::View>()$(.chain($part))*)
    };
}
pub(crate) use views;

pub(crate) struct View {
    key: Key,
    /// Boxed, since it is large and a view is moved at every step of building it.
    pub node: Box<Node>,
    parts: Vec<Part>,
    pub children: Vec<View>,
    /// Something else decides what its children are.
    is_filled_elsewhere: bool,
    /// `None` follows its parent.
    direction: Option<InlineDirection>,
    /// Bevy draws such text from the left of its node, however it is justified.
    pub is_one_line: bool,
}

/// Siblings with the same key are told apart by their order.
#[derive(Clone, Copy, PartialEq)]
struct Key {
    /// The line that made the view.
    line: &'static Location<'static>,
    name: (&'static str, usize),
}

/// One component of a view.
struct Part {
    kind: PartKind,
    apply: Box<dyn FnOnce(&mut EntityWorldMut)>,
}

#[derive(Clone, Copy)]
struct PartKind {
    id: TypeId,
    remove: fn(&mut EntityWorldMut),
}

/// What views have given to an entity. Its other components and children are left alone.
#[derive(Component, Default)]
struct Shown {
    parts: Vec<PartKind>,
    children: Vec<(Key, Entity)>,
}

/// What a node's children were last built from.
#[derive(Component, PartialEq)]
struct BuiltFrom<T>(T, Option<InlineDirection>);

impl View {
    #[track_caller]
    pub fn new(node: Node) -> Self {
        Self {
            key: Key {
                line: Location::caller(),
                name: ("", 0),
            },
            node: Box::new(node),
            parts: Vec::new(),
            children: Vec::new(),
            is_filled_elsewhere: false,
            direction: None,
            is_one_line: false,
        }
    }

    /// Keeps its entity when siblings from the same line come and go.
    pub fn keyed(mut self, name: &'static str, index: usize) -> Self {
        self.key.name = (name, index);
        self
    }

    pub fn style(mut self, change: impl FnOnce(&mut Node)) -> Self {
        change(&mut self.node);
        self
    }

    pub fn holding(mut self, children: impl IntoIterator<Item = View>) -> Self {
        self.children.extend(children);
        self
    }

    /// Gives it a component, which counts as changed only when its value differs.
    pub fn with<C: Component + PartialEq>(self, component: C) -> Self {
        self.part::<C>(|entity| {
            if entity.get::<C>() != Some(&component) {
                entity.insert(component);
            }
        })
    }

    /// Gives it a component that cannot be compared, and so is written every time.
    pub fn with_latest<C: Component<Mutability = Mutable>>(self, component: C) -> Self {
        self.part::<C>(|entity| match entity.get_mut::<C>() {
            Some(mut old) => *old = component,
            None => _ = entity.insert(component),
        })
    }

    pub fn marked<C: Component>(self, marker: C) -> Self {
        self.part::<C>(|entity| {
            if !entity.contains::<C>() {
                entity.insert(marker);
            }
        })
    }

    pub fn marked_if<C: Component>(self, is_marked: bool, marker: C) -> Self {
        if is_marked { self.marked(marker) } else { self }
    }

    pub fn has<C: Component>(&self) -> bool {
        self.parts
            .iter()
            .any(|part| part.kind.id == TypeId::of::<C>())
    }

    /// The way that all in it runs, whatever its parent's is.
    pub fn running(mut self, direction: InlineDirection) -> Self {
        self.direction = Some(direction);
        self
    }

    /// For what has a left and a right of its own, in any language: a board, a direction, a replay.
    pub fn unmirrored(self) -> Self {
        self.running(InlineDirection::Ltr)
    }

    /// Screens are written from left to right. This turns one view round, for a parent that is not.
    fn mirror(&mut self, is_stretched: bool) {
        self.direction.get_or_insert(InlineDirection::Rtl);
        let node = &mut *self.node;
        std::mem::swap(&mut node.left, &mut node.right);
        std::mem::swap(&mut node.margin.left, &mut node.margin.right);
        if self.is_one_line && is_stretched {
            (node.align_self, node.justify_self) = (AlignSelf::Start, JustifySelf::Start);
        }
    }

    /// For a node whose children are the work of a system.
    pub fn filled_elsewhere(mut self) -> Self {
        self.is_filled_elsewhere = true;
        self
    }

    /// For many nodes that seldom change. They are built again only when their `data` differs.
    pub fn drawing<T>(self, data: T, build: fn(&T) -> Vec<View>) -> Self
    where
        T: PartialEq + Send + Sync + 'static,
    {
        self.filled_elsewhere().part::<BuiltFrom<T>>(move |entity| {
            let source = BuiltFrom(data, entity.get::<Node>().map(|node| node.direction));
            if entity.get() != Some(&source) {
                let (id, children) = (entity.id(), build(&source.0));
                entity.insert(source);
                entity.world_scope(|world| show_children(world, id, children));
            }
        })
    }

    fn part<C: Component>(mut self, apply: impl FnOnce(&mut EntityWorldMut) + 'static) -> Self {
        let kind = PartKind {
            id: TypeId::of::<C>(),
            remove: |entity| _ = entity.remove::<C>(),
        };
        self.parts.retain(|part| part.kind.id != kind.id);
        self.parts.push(Part {
            kind,
            apply: Box::new(apply),
        });
        self
    }

    /// Makes an entity and its descendants match this view.
    pub fn show(mut self, world: &mut World, id: Entity) {
        self.node.direction = self.direction.unwrap_or_default();
        let mut entity = world.entity_mut(id);
        if entity.get::<Node>() != Some(&self.node) {
            entity.insert(*self.node);
        }
        let mut shown = entity.entry::<Shown>().or_default().into_mut();
        let has_children = !self.children.is_empty() || !shown.children.is_empty();
        let kinds = || self.parts.iter().map(|part| part.kind);
        if !(kinds().map(|kind| kind.id)).eq(shown.parts.iter().map(|kind| kind.id)) {
            for old in std::mem::replace(&mut shown.parts, kinds().collect()) {
                if kinds().all(|kind| kind.id != old.id) {
                    (old.remove)(&mut entity);
                }
            }
        }
        for part in self.parts {
            (part.apply)(&mut entity);
        }
        if has_children && !self.is_filled_elsewhere {
            show_children(world, id, self.children);
        }
    }
}

/// Makes the children that views have given to an entity match these.
pub(crate) fn show_children(world: &mut World, parent: Entity, mut views: Vec<View>) {
    let mut entity = world.entity_mut(parent);
    if let Some(node) = entity
        .get::<Node>()
        .filter(|it| it.direction == InlineDirection::Rtl)
    {
        let stretches = node.flex_direction == FlexDirection::Column
            && matches!(node.align_items, AlignItems::Default | AlignItems::Stretch);
        views.iter_mut().for_each(|view| view.mirror(stretches));
    }
    let mut children = std::mem::take(&mut entity.entry::<Shown>().or_default().get_mut().children);
    if !(children.iter().map(|&(key, _)| key)).eq(views.iter().map(|view| view.key)) {
        let mut old = children;
        let entity_for = |view: &View| match old.iter().position(|&(key, _)| key == view.key) {
            Some(index) => old.remove(index),
            None => (view.key, world.spawn_empty().id()),
        };
        children = views.iter().map(entity_for).collect();
        for (_, gone) in old {
            world.despawn(gone);
        }
        let mut order = Vec::from_iter(children.iter().map(|&(_, child)| child));
        let others = world.get::<Children>(parent).into_iter().flatten();
        order.extend(Vec::from_iter(
            others.filter(|child| !order.contains(child)),
        ));
        world.entity_mut(parent).replace_children(&order);
    }
    for (view, &(_, child)) in views.into_iter().zip(&children) {
        view.show(world, child);
    }
    if let Some(mut shown) = world.get_mut::<Shown>(parent) {
        shown.children = children;
    }
}

impl IntoIterator for View {
    type Item = Self;
    type IntoIter = std::iter::Once<Self>;

    fn into_iter(self) -> Self::IntoIter {
        std::iter::once(self)
    }
}
