//! Hands for the tests.

use std::time::Duration;

use bevy::ecs::component::Mutable;
use bevy::ecs::system::RunSystemOnce;
use bevy::input::ButtonState::Released;
use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::TouchPhase;
use bevy::time::TimeUpdateStrategy::ManualDuration;
use bevy::window::{RequestRedraw, WindowEvent, WindowFocused, WindowResized};
use jiff::civil::date;
use tempfile::TempDir;

use super::*;
use crate::app::action::{Action, InputQueue};
use crate::app::dev::headless::{self, arrow_key};
use crate::app::gameplay::arrival::arrive;
use crate::app::gameplay::reports::Reason;
use crate::app::gameplay::{Marks, PlayGame};
use crate::app::input::{Brand, Gamepads, Pad, PadChange};
use crate::app::services::calendar::ManualDate;
use crate::app::services::{Inbox, Notices, Today};
use crate::app::stack::{Stack, return_to_menu};
use crate::app::tiles::{Live, ShownBoard};
use crate::app::ui::control::{ControlId, Reachable};
use crate::store::{Backend, Day, Disk, Settings, Summary};

pub struct Player {
    pub app: App,
    pub folder: Rc<TempDir>,
    pad_time: Duration,
}

impl Player {
    pub fn at_menu() -> Self {
        Self::in_folder(Rc::new(tempfile::tempdir().unwrap()))
    }

    /// A first start by a player who has been taught to play, and has had every tip.
    pub fn regular() -> Self {
        let mut player = Self::at_menu();
        player.set(has_seen_everything);
        player
    }

    pub fn playing(game: Game) -> Self {
        let mut player = Self::regular();
        player.play(Record::new(game));
        player
    }

    /// Undo, hints and autoplay come without a question.
    pub fn playing_unasked(game: Game) -> Self {
        let mut player = Self::playing(game);
        player.set(|settings| settings.ask_before_help = false);
        player
    }

    /// A file called `games` stands where the folder of games should be.
    pub fn playing_on_a_disk_that_refuses(game: Game) -> Self {
        let mut player = Self::at_menu();
        std::fs::write(player.folder.path().join("games"), "").unwrap();
        player.play(Record::new(game));
        player
    }

    pub fn in_folder(folder: Rc<TempDir>) -> Self {
        Self::prepared(folder, |_| ())
    }

    pub fn prepared(folder: Rc<TempDir>, prepare: impl FnOnce(&mut App)) -> Self {
        let (backend, opened) = (Disk(folder.path().to_owned()), None);
        Self::start(Launch { backend, opened }, folder, prepare)
    }

    /// `folder` is for the files that the player drops on the window, whatever the back end is.
    pub fn start(
        launch: Launch<impl Backend + 'static>,
        folder: Rc<TempDir>,
        prepare: impl FnOnce(&mut App),
    ) -> Self {
        let mut app = headless::app(launch);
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
        Self::in_folder(self.folder)
    }

    /// Another copy of the game on the same data folder.
    pub fn second_window(&self) -> Self {
        Self::in_folder(Rc::clone(&self.folder))
    }

    pub fn focus_window(&mut self, focused: bool) -> &mut Self {
        self.begin_focus(focused).settle()
    }

    pub fn set(&mut self, change: impl FnOnce(&mut Settings)) -> &mut Self {
        self.resource_mut::<Storage>().change_settings(change);
        self.settle()
    }

    /// Makes it this day of December 2026.
    pub fn on_day(&mut self, day: i8) -> &mut Self {
        let date = date(2026, 12, day);
        self.app
            .insert_resource(ManualDate)
            .insert_resource(Today(Day { date, zone: 0 }));
        self.settle()
    }

    /// Starts a game as a flag does.
    pub fn play(&mut self, record: Record) -> &mut Self {
        self.act(PlayGame(Saved::new(record), Reason::Launch))
            .settle()
    }

    pub fn menu(&mut self) -> &mut Self {
        self.act(Action::new(return_to_menu)).settle()
    }

    /// Lets a text arrive in the next frame, as a paste, a link or a file does.
    pub fn receive(&mut self, text: &str) -> &mut Self {
        let incoming = Incoming::read(text.as_bytes());
        self.act(Action::new(move |world| arrive(world, incoming.clone())))
    }

    pub fn receive_shared(&mut self, record: &Record) -> &mut Self {
        let message = format!("Beat this!\n{}", share_text(record, Language::ENGLISH));
        self.receive(&message).settle()
    }

    /// Runs jobs on this thread, so that they use its `CLIPBOARD`.
    pub fn own_clipboard(&mut self) -> &mut Self {
        self.resource_mut::<Capabilities>().host.run =
            |work| futures_lite::future::block_on(work());
        self
    }

    pub fn settings(&self) -> &Settings {
        self.resource::<Storage>().settings()
    }

    /// The games that History lists, the latest first.
    pub fn stored(&self) -> &[Summary] {
        &self.resource::<Storage>().history().unwrap().games
    }

    pub fn resource_mut<R: Resource<Mutability = Mutable>>(&mut self) -> Mut<'_, R> {
        self.app.world_mut().resource_mut()
    }

    pub fn resource<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    /// The data of a place in the stack.
    pub fn place<C: Component>(&self) -> Option<&C> {
        self.resource::<Stack>()
            .iter()
            .find_map(|&place| self.app.world().get(place))
    }

    pub fn session(&self) -> &Session {
        self.place().expect("no game is open")
    }

    pub fn game(&self) -> &Game {
        self.session().game()
    }

    /// The names of the places' types, from the menu up.
    pub fn places(&self) -> Vec<&str> {
        let name = |&place: &Entity| self.app.world().get::<Name>(place).unwrap().as_str();
        self.resource::<Stack>().iter().map(name).collect()
    }

    pub fn front(&self) -> &str {
        self.places().pop().unwrap()
    }

    pub fn scene(&self) -> Scene {
        **self.resource::<State<Scene>>()
    }

    pub fn run<T: 'static, M>(&mut self, system: impl IntoSystem<(), T, M>) -> T {
        self.app.world_mut().run_system_once(system).unwrap()
    }

    pub fn count<C: Component>(&mut self) -> usize {
        self.run(|found: Query<&C>| found.iter().count())
    }

    /// Each `C` in the place in front, in reading order.
    fn in_front<C: Component>(&mut self) -> Vec<(Entity, &C)> {
        let nodes = self.run(
            |front: Single<Entity, With<InFront>>, children: Query<&Children>| {
                Vec::from_iter(children.iter_descendants_depth_first(*front))
            },
        );
        let with_part = |node| Some((node, self.app.world().get(node)?));
        nodes.into_iter().filter_map(with_part).collect()
    }

    /// The board that the tile entities in sight make.
    pub fn tiles(&mut self) -> Board {
        let world = self.app.world_mut();
        let mut boards =
            world.query_filtered::<(&ShownBoard, &ComputedNode, &Children), With<Live>>();
        let mut tiles = world.query::<(&Position, &Value)>();
        let in_sight = boards.iter(world).find(|(_, node, _)| !node.is_empty());
        let (shown, _, children) = in_sight.expect("no board is in sight");
        let mut board = Board::empty(shown.board.size());
        for (position, value) in tiles.iter_many(world, children) {
            assert_eq!(board.get(position.0), None, "two tiles share a cell");
            board.set(position.0, Some(value.0));
        }
        board
    }

    pub fn board(&mut self) -> Entity {
        self.in_front::<Live>()[0].0
    }

    pub fn marks(&mut self) -> Marks {
        self.in_front::<ShownBoard>()[0].1.marks.clone()
    }

    pub fn texts(&mut self) -> Vec<String> {
        let texts = self.in_front::<Text>();
        texts.iter().map(|(_, text)| text.0.clone()).collect()
    }

    pub fn shows(&mut self, words: &str) -> bool {
        self.texts().iter().any(|text| text.contains(words))
    }

    /// Whether one text is exactly these words.
    pub fn says(&mut self, words: &str) -> bool {
        self.texts().iter().any(|text| text == words)
    }

    /// Circles through the directions until the game is over.
    pub fn finish(&mut self) -> &mut Self {
        let mut game = self.game().clone();
        for direction in Direction::ALL.into_iter().cycle() {
            if game.board().is_over() {
                break;
            }
            if game.play(direction).is_ok() {
                self.input(Input::Swipe(direction));
            }
        }
        self.settle()
    }

    pub fn drop_file(&mut self, text: &str) -> &mut Self {
        let path_buf = self.folder.path().join("dropped.txt");
        std::fs::write(&path_buf, text).unwrap();
        self.send(FileDragAndDrop::DroppedFile {
            window: Entity::PLACEHOLDER,
            path_buf,
        })
    }

    pub fn notices(&self) -> Vec<&'static str> {
        self.resource::<Notices>()
            .shown
            .iter()
            .map(|phrase| phrase.id)
            .collect()
    }

    /// The id of the control that has the focus, with `#` and its row unless that is 0.
    pub fn focus(&mut self) -> String {
        match self.run(|focus: Single<&Focus, With<InFront>>| focus.current) {
            Some(ControlId { name, index: 0 }) => name.to_owned(),
            Some(ControlId { name, index }) => format!("{name}#{index}"),
            None => String::new(),
        }
    }

    fn reachable(&mut self) -> Vec<(ControlId, Entity, Rect)> {
        let facts = |found: Reachable| (found.control.id, found.entity, found.rect);
        self.run(move |controls: Controls| Vec::from_iter(controls.iter().map(facts)))
    }

    /// The id of each control within reach, and where it is.
    pub fn controls(&mut self) -> Vec<(&'static str, Rect)> {
        let all = self.reachable().into_iter();
        all.map(|(id, _, rect)| (id.name, rect)).collect()
    }

    /// The first control with an id, or with `id#3` the one in that row.
    pub fn control(&mut self, id: &str) -> Option<(Entity, Rect)> {
        let is_it = |it: &ControlId| it.name == id || format!("{}#{}", it.name, it.index) == id;
        let (_, entity, rect) = self.reachable().into_iter().find(|(it, ..)| is_it(it))?;
        Some((entity, rect))
    }

    #[track_caller]
    fn expect_control(&mut self, id: &str) -> (Entity, Rect) {
        let Some(found) = self.control(id) else {
            panic!("no control {id} in {:?}", self.places())
        };
        found
    }

    #[track_caller]
    pub fn rect_of(&mut self, id: &str) -> Rect {
        self.expect_control(id).1
    }

    /// Presses a control in the next frame, as a screen reader would.
    #[track_caller]
    pub fn activate(&mut self, id: &str) -> &mut Self {
        let (control, _) = self.expect_control(id);
        self.input(Input::Press(control))
    }

    /// Presses one control after another, as in `"play-pause menu-title"`.
    #[track_caller]
    pub fn choose(&mut self, ids: &str) -> &mut Self {
        for id in ids.split_whitespace() {
            self.activate(id).settle();
        }
        self
    }

    /// Draws one frame, and says whether the game asked for another.
    pub fn frame(&mut self) -> bool {
        self.resource_mut::<Messages<RequestRedraw>>().clear();
        self.app.update();
        !self.resource::<Messages<RequestRedraw>>().is_empty()
    }

    /// Draws frames until the game would sleep, with the store's answers in.
    pub fn settle(&mut self) -> &mut Self {
        self.until(|player| {
            if player.frame() {
                return false;
            }
            let storage = player.resource::<Storage>();
            storage.wait();
            !storage.has_reports() && player.resource::<Inbox>().is_empty()
        });
        self
    }

    /// Waits for another thread, without drawing frames of its own.
    #[track_caller]
    pub fn until(&mut self, mut is_done: impl FnMut(&mut Self) -> bool) {
        for _ in 0..20_000 {
            if is_done(self) {
                return;
            }
            std::thread::sleep(Duration::from_millis(1));
        }
        panic!("it never happened");
    }

    #[track_caller]
    pub fn frames_until(&mut self, mut is_done: impl FnMut(&mut Self) -> bool) -> &mut Self {
        self.until(|player| {
            player.frame();
            is_done(player)
        });
        self
    }

    pub fn send(&mut self, message: impl Message) -> &mut Self {
        self.app.world_mut().write_message(message);
        self
    }

    /// Queues an input, as a device would.
    pub fn input(&mut self, input: Input) -> &mut Self {
        self.resource_mut::<InputQueue>().push(input);
        self
    }

    /// Performs an action in the next frame, after any inputs.
    pub fn act(&mut self, action: impl Into<Action>) -> &mut Self {
        let action = action.into();
        self.resource::<Inbox>()
            .post(move |world| action.perform(world));
        self
    }

    /// Lets time pass, in one long frame.
    pub fn wait(&mut self, milliseconds: u64) -> &mut Self {
        *self.resource_mut() = ManualDuration(Duration::from_millis(milliseconds));
        self.app.update();
        *self.resource_mut() = ManualDuration(headless::FRAME);
        self
    }

    pub fn resize(&mut self, width: u32, height: u32) {
        self.begin_resize(width as f32, height as f32).settle();
    }

    pub fn begin_resize(&mut self, width: f32, height: f32) -> &mut Self {
        let window = self.change_window(|window| window.resolution.set(width, height));
        self.send(WindowResized {
            window,
            width,
            height,
        })
    }

    pub fn begin_focus(&mut self, focused: bool) -> &mut Self {
        let window = self.change_window(|window| window.focused = focused);
        self.send(WindowFocused { window, focused })
    }

    fn change_window(&mut self, change: impl FnOnce(&mut Window)) -> Entity {
        let window = self.run(|window: Single<Entity, With<Window>>| *window);
        change(&mut self.app.world_mut().get_mut(window).unwrap());
        window
    }

    pub fn key(&mut self, code: KeyCode, key: Key) -> &mut Self {
        self.send(key_event(code, key.clone(), Pressed, false))
            .send(key_event(code, key, Released, false))
    }

    pub fn letter(&mut self, code: KeyCode, letter: &str) -> &mut Self {
        self.key(code, Key::Character(letter.into()))
    }

    pub fn undo(&mut self) -> &mut Self {
        self.letter(KeyCode::KeyZ, "z")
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

    #[track_caller]
    pub fn tap(&mut self, id: &str) -> &mut Self {
        let position = self.wait(500).rect_of(id).center();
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
        self.pad_of(Brand::Xbox, change)
    }

    /// Presses a remote's buttons, such as `"DR."`, where a dot is OK.
    pub fn remote(&mut self, buttons: &str) -> &mut Self {
        for letter in buttons.chars() {
            let button = Direction::from_letter(letter).map_or(GamepadButton::South, dpad);
            for is_down in [true, false] {
                self.pad_of(Brand::Remote, PadChange::Button(button, is_down));
            }
        }
        self
    }

    fn pad_of(&mut self, brand: Brand, change: PadChange) -> &mut Self {
        self.pad_time += Duration::from_millis(100);
        let pad = Pad { id: 0, brand };
        self.resource::<Gamepads>()
            .report(pad, change, self.pad_time);
        self
    }

    pub fn press(&mut self, button: GamepadButton) -> &mut Self {
        self.pad(PadChange::Button(button, true))
            .pad(PadChange::Button(button, false))
    }
}

pub fn dpad(direction: Direction) -> GamepadButton {
    match direction {
        Direction::Left => GamepadButton::DPadLeft,
        Direction::Right => GamepadButton::DPadRight,
        Direction::Up => GamepadButton::DPadUp,
        Direction::Down => GamepadButton::DPadDown,
    }
}

pub fn has_seen_everything(settings: &mut Settings) {
    let tips = &mut settings.seen_tips;
    [settings.seen_help, tips.hint, tips.review, tips.daily] = [true; 4];
}
