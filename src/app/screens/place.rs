//! What a screen or a dialog is, and how one is opened.

use bevy::prelude::*;

use crate::app::action::{Action, Input, Step};
use crate::app::input::Device;
use crate::app::services::{Capabilities, Storage, Today, Translator};
use crate::app::stack::{self, Scene, Stack};
use crate::app::ui::focus::use_controls;
use crate::app::ui::scroll::Scrolling;
use crate::app::ui::widgets::{Tool, dialog};
use crate::app::ui::{Focus, Layout, View};
use crate::formats::Record;
use crate::locale::{Locale, Phrase};
use crate::store::{Day, Library, Settings};

/// To add a screen, implement this for a component that holds what the screen shows, and give some
/// control the action [`show`]. Nothing has to be registered.
pub(crate) trait Place {
    fn view(&self, cx: &Context) -> View;

    /// What an input means here, where that is not what it usually means.
    fn input(&self, _input: Input, _cx: &Context) -> Option<Action> {
        None
    }

    /// Whether holding a key or a button repeats its input here.
    fn repeats(&self, input: Input) -> bool {
        matches!(input, Input::Scroll(_))
    }

    fn scene(&self) -> Scene {
        Scene::Menu
    }

    /// The buttons beside a board that the arrows slide.
    fn tools(&self, _cx: &Context) -> Vec<Tool> {
        Vec::new()
    }

    /// The game that Share, Copy and Export send from here, and from the dialogs above.
    fn record(&self) -> Option<&Record> {
        None
    }
}

/// Finds the component that makes an entity a place, whichever type that has.
#[derive(Component)]
#[require(Node, Focus, Scrolling)]
struct AsPlace(fn(&World, Entity) -> Option<&dyn Place>);

/// Puts a place in front. The stack holds at most one of a kind: if there is one already, what lies
/// over it is closed, and it takes the new data. So Back never goes in a circle, and a system can
/// ask for a place's data as a `Single`.
pub(crate) fn open<P: Place + Component>(world: &mut World, place: P) {
    let entity = match stack::depth_of::<P>(world) {
        Some(depth) => {
            stack::truncate(world, depth + 1);
            world.resource::<Stack>()[depth]
        }
        None => {
            let name = Name::new(ShortName::of::<P>().to_string());
            let as_place = AsPlace(|world, entity| Some(world.get::<P>(entity)?));
            let entity = world.spawn((name, as_place)).id();
            stack::push(world, entity);
            entity
        }
    };
    world.entity_mut(entity).insert(place);
}

/// The action of opening a place.
pub(crate) fn show<P: Place + Component + Clone>(place: P) -> Action {
    Action::new(move |world| open(world, place.clone()))
}

/// An action that leads out of the dialog that it is in.
pub(crate) fn after_closing(action: impl Into<Action>) -> Action {
    Action::new(stack::close_dialogs).then(action)
}

/// Moves the focus as Tab does, for a place that has another use for Left and Right.
pub(crate) fn tab(step: Step) -> Action {
    Action::new(move |world| _ = world.run_system_cached_with(use_controls, Input::Tab(step)))
}

/// What a place can read, beside its own data.
pub(crate) struct Context<'w> {
    pub world: &'w World,
    pub library: &'w Library,
    pub settings: &'w Settings,
    pub layout: &'w Layout,
    pub capabilities: &'w Capabilities,
    pub device: Device,
    pub today: Day,
    pub focus: &'w Focus,
    pub scrolling: &'w Scrolling,
}

impl Context<'_> {
    pub fn locale(&self) -> &Locale {
        self.world.resource::<Translator>()
    }

    pub fn dialog(&self, title: Phrase, items: Vec<View>) -> View {
        dialog(self.layout, self.scrolling, title, items, false)
    }

    /// The picture stands over the rest, or beside it in a wide window.
    pub fn picture_dialog(&self, title: Phrase, picture: View, rest: View) -> View {
        let items = vec![picture, rest.justify(JustifyContent::Center)];
        dialog(self.layout, self.scrolling, title, items, true)
    }

    pub fn can_use_file_dialogs(&self) -> bool {
        self.device.pad().is_none() || self.capabilities.file_dialogs.work_with_pads
    }

    /// The data of another place in the stack.
    pub fn find<C: Component>(&self) -> Option<&C> {
        self.world
            .resource::<Stack>()
            .iter()
            .find_map(|&place| self.world.get(place))
    }

    /// Those of the topmost place that has some.
    pub fn tools(&self) -> Vec<Tool> {
        let places = self.world.resource::<Stack>().iter().rev();
        let places = places.filter_map(|&entity| place_at(self.world, entity));
        let mut tools = places.map(|(place, cx)| place.tools(&cx));
        tools.find(|tools| !tools.is_empty()).unwrap_or_default()
    }

    /// The topmost game on screen, or else the one that the menu offers.
    pub fn record(&self) -> Option<&Record> {
        let mut places = self.world.resource::<Stack>().iter().rev();
        let shown = places.find_map(|&entity| place_at(self.world, entity)?.0.record());
        let offered = self.library.in_progress().next().or(self.library.played());
        shown.or(offered.map(|game| &game.record))
    }
}

pub(super) fn place_at(world: &World, entity: Entity) -> Option<(&dyn Place, Context<'_>)> {
    let library = &world.resource::<Storage>().0;
    let cx = Context {
        world,
        library,
        settings: library.settings(),
        layout: world.resource(),
        capabilities: world.resource(),
        device: *world.resource(),
        today: **world.resource::<Today>(),
        focus: world.get(entity)?,
        scrolling: world.get(entity)?,
    };
    Some((world.get::<AsPlace>(entity)?.0(world, entity)?, cx))
}
