//! Hands for the tests.

use std::rc::Rc;
use std::time::Duration;

use bevy::ecs::system::RunSystemOnce;
use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::keyboard::Key;
use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{RequestRedraw, WindowEvent, WindowResized};
use tempfile::TempDir;

use crate::app::action::{Action, ActionQueue, MoveAction, Navigation};
use crate::app::dev::headless::{self, arrow_key, key_event};
use crate::app::gameplay::session::Session;
use crate::app::input::{Brand, Gamepads, Pad, PadChange};
use crate::app::screens::toast::ShownNotices;
use crate::app::services::preferences::Preferences;
use crate::app::services::storage::Storage;
use crate::app::state::{Overlay, Scene};
use crate::app::tiles::{Position, Value};
use crate::app::ui::widgets::{Controls, Focus};
use crate::formats::Record;
use crate::rules::{Board, Direction, Game};

pub struct Player {
    pub app: App,
    pub folder: Rc<TempDir>,
    pad_time: Duration,
}

impl Player {
    pub fn at_menu() -> Self {
        Self::start(Rc::new(tempfile::tempdir().unwrap()), None, |_| ())
    }

    pub fn playing(game: Game) -> Self {
        Self::start(Rc::new(tempfile::tempdir().unwrap()), Some(game), |_| ())
    }

    /// A file called `games` stands where the folder of games should be.
    pub fn playing_on_a_disk_that_refuses(game: Game) -> Self {
        let folder = Rc::new(tempfile::tempdir().unwrap());
        std::fs::write(folder.path().join("games"), "").unwrap();
        Self::start(folder, Some(game), |_| ())
    }

    pub fn start(folder: Rc<TempDir>, game: Option<Game>, prepare: impl FnOnce(&mut App)) -> Self {
        let mut app = headless::app(folder.path().to_owned(), game.map(Record::new));
        prepare(&mut app);
        let mut player = Self {
            app,
            folder,
            pad_time: Duration::ZERO,
        };
        player.resize(480, 700);
        player
    }

    /// Quits, and starts again on the same data folder.
    pub fn restart(self) -> Self {
        drop(self.app);
        Self::start(self.folder, None, |_| ())
    }

    pub fn resource<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn session(&self) -> &Session {
        self.resource()
    }

    pub fn game(&self) -> &Game {
        self.session().game()
    }

    pub fn screen(&self) -> (Scene, Overlay) {
        (
            **self.resource::<State<Scene>>(),
            **self.resource::<State<Overlay>>(),
        )
    }

    pub fn scene(&self) -> Scene {
        self.screen().0
    }

    pub fn run<T: 'static, M>(&mut self, system: impl IntoSystem<(), T, M>) -> T {
        self.app.world_mut().run_system_once(system).unwrap()
    }

    pub fn count<C: Component>(&mut self) -> usize {
        self.run(|found: Query<&C>| found.iter().count())
    }

    /// The board that the tile entities make.
    pub fn tiles(&mut self) -> Board {
        let mut board = Board::empty(self.resource::<crate::app::tiles::ShownBoard>().size());
        let world = self.app.world_mut();
        for (position, value) in world.query::<(&Position, &Value)>().iter(world) {
            assert_eq!(board.get(position.0), None, "two tiles share a cell");
            board.set(position.0, Some(value.0));
        }
        board
    }

    pub fn shows(&mut self, words: &str) -> bool {
        let world = self.app.world_mut();
        world
            .query::<&Text>()
            .iter(world)
            .any(|text| text.contains(words))
    }

    /// A first start by a player who has seen the welcome.
    pub fn regular() -> Self {
        let mut player = Self::at_menu();
        player
            .app
            .world_mut()
            .resource_mut::<Preferences>()
            .seen_help = true;
        player.settle();
        player
    }

    pub fn go(&mut self, scene: Scene) -> &mut Self {
        self.act(Navigation::Go(scene)).settle().settle()
    }

    /// Circles through the directions until the game is over.
    pub fn finish(&mut self) -> &mut Self {
        let mut game = self.game().clone();
        for way in Direction::ALL.into_iter().cycle() {
            if game.board().is_over() {
                break;
            }
            if game.play(way).is_ok() {
                self.act(MoveAction::Slide(way));
            }
        }
        self.settle().settle()
    }

    pub fn drop_file(&mut self, text: &str) -> &mut Self {
        let path_buf = self.folder.path().join("dropped.txt");
        std::fs::write(&path_buf, text).unwrap();
        self.send(FileDragAndDrop::DroppedFile {
            window: Entity::PLACEHOLDER,
            path_buf,
        })
    }

    pub fn notices(&mut self) -> Vec<&'static str> {
        let shown = &self.resource::<ShownNotices>().phrases;
        shown.iter().map(|phrase| phrase.id).collect()
    }

    pub fn focus(&mut self) -> Option<Action> {
        let overlay = self.screen().1;
        self.run(
            move |focus: Res<Focus>, controls: Controls| -> Option<Action> {
                Some(focus.current(overlay, &controls)?.control.action)
            },
        )
    }

    pub fn controls(&mut self) -> Vec<(Action, Rect)> {
        self.run(|controls: Controls| -> Vec<_> {
            controls
                .iter()
                .map(|found| (found.control.action, found.rect))
                .collect()
        })
    }

    pub fn centre_of(&mut self, action: impl Into<Action>) -> Vec2 {
        self.rect_of(action).center()
    }

    pub fn rect_of(&mut self, action: impl Into<Action>) -> Rect {
        let action = action.into();
        let found = self
            .controls()
            .into_iter()
            .find(|control| control.0 == action);
        found
            .unwrap_or_else(|| panic!("no control for {action:?}"))
            .1
    }

    /// Draws one frame, and says whether the game asked for another.
    pub fn frame(&mut self) -> bool {
        self.app
            .world_mut()
            .resource_mut::<Messages<RequestRedraw>>()
            .clear();
        self.app.update();
        !self.resource::<Messages<RequestRedraw>>().is_empty()
    }

    /// Draws frames until the game would sleep, with the store's answers in.
    pub fn settle(&mut self) -> &mut Self {
        for _ in 0..2 {
            self.until(|player| !player.frame());
            self.resource::<Storage>().flush();
        }
        self
    }

    /// Waits for another thread, without drawing frames of its own.
    pub fn until(&mut self, mut is_done: impl FnMut(&mut Self) -> bool) {
        for _ in 0..20_000 {
            if is_done(self) {
                return;
            }
            std::thread::sleep(Duration::from_millis(1));
        }
        panic!("it never happened");
    }

    pub fn frames_until(&mut self, mut is_done: impl FnMut(&mut Self) -> bool) {
        self.until(|player| {
            player.frame();
            is_done(player)
        });
    }

    pub fn send(&mut self, message: impl Message) -> &mut Self {
        self.app.world_mut().write_message(message);
        self
    }

    /// Queues an action, as a device or a control would.
    pub fn act(&mut self, action: impl Into<Action>) -> &mut Self {
        self.app
            .world_mut()
            .resource_mut::<ActionQueue>()
            .push(action);
        self
    }

    /// Lets time pass, in one long frame.
    pub fn wait(&mut self, milliseconds: u64) -> &mut Self {
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(
                milliseconds,
            )));
        self.app.update();
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(headless::FRAME));
        self
    }

    pub fn resize(&mut self, width: u32, height: u32) {
        let world = self.app.world_mut();
        let (entity, mut window) = world
            .query::<(Entity, &mut Window)>()
            .single_mut(world)
            .unwrap();
        window.resolution.set_physical_resolution(width, height);
        self.send(WindowResized {
            window: entity,
            width: width as f32,
            height: height as f32,
        })
        .settle();
    }

    pub fn key(&mut self, code: KeyCode, key: Key) -> &mut Self {
        self.send(key_event(code, key.clone(), Pressed, false))
            .send(key_event(code, key, Released, false))
    }

    pub fn letter(&mut self, code: KeyCode, letter: &str) -> &mut Self {
        self.key(code, Key::Character(letter.into()))
    }

    pub fn enter(&mut self) -> &mut Self {
        self.key(KeyCode::Enter, Key::Enter)
    }

    pub fn escape(&mut self) -> &mut Self {
        self.key(KeyCode::Escape, Key::Escape)
    }

    /// Arrow keys for moves such as `"LURD"`.
    pub fn arrows(&mut self, moves: &str) -> &mut Self {
        for (code, key) in moves
            .chars()
            .filter_map(Direction::from_letter)
            .map(arrow_key)
        {
            self.key(code, key);
        }
        self
    }

    pub fn touch(&mut self, phase: TouchPhase, position: Vec2) -> &mut Self {
        self.finger(1, phase, position)
    }

    pub fn finger(&mut self, id: u64, phase: TouchPhase, position: Vec2) -> &mut Self {
        self.send(WindowEvent::from(TouchInput {
            phase,
            position,
            window: Entity::PLACEHOLDER,
            force: None,
            id,
        }))
    }

    pub fn tap(&mut self, action: impl Into<Action>) -> &mut Self {
        let position = self.wait(500).centre_of(action);
        self.touch(TouchPhase::Started, position)
            .touch(TouchPhase::Ended, position)
            .settle()
    }

    /// Presses the mouse button at the first point, and lets go at the last.
    pub fn drag(&mut self, path: &[Vec2]) -> &mut Self {
        let window = Entity::PLACEHOLDER;
        let button = |state| {
            WindowEvent::from(MouseButtonInput {
                button: MouseButton::Left,
                state,
                window,
            })
        };
        for (step, &position) in path.iter().enumerate() {
            self.send(WindowEvent::from(CursorMoved {
                window,
                position,
                delta: None,
            }));
            if step == 0 {
                self.send(button(Pressed));
            }
        }
        self.send(button(Released))
    }

    /// Reports a change of an Xbox pad, a tenth of a second after the one before.
    pub fn pad(&mut self, change: PadChange) -> &mut Self {
        self.pad_time += Duration::from_millis(100);
        let pad = Pad {
            id: 0,
            brand: Brand::Xbox,
        };
        self.resource::<Gamepads>()
            .report(pad, change, self.pad_time);
        self
    }

    pub fn press(&mut self, button: GamepadButton) -> &mut Self {
        self.pad(PadChange::Button(button, true))
            .pad(PadChange::Button(button, false))
    }
}
