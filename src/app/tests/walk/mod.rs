//! A seeded walk through the real systems. Two windows share one storage. A simulated player presses
//! any control with any device, while pastes, links, files, restores, failing storage and midnight
//! arrive. `ledger.rs` has what must hold after each step. `scripts/walk` makes a long run.

mod coverage;
mod ledger;
mod outside;

use std::ops::Range;

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use self::coverage::Coverage;
use self::ledger::Ledger;
use crate::app::action::Scroll::{By, End, Page};
use crate::app::action::{InputQueue, Step};
use crate::app::dev::headless::arrow_key;
use crate::app::gameplay::arrival::arrive;
use crate::app::gameplay::{BoardChange, PlayGame};
use crate::app::services::calendar::ManualDate;
use crate::app::services::{Inbox, Installation, Today};
use crate::app::tests::*;
use crate::app::tiles::Live;
use crate::app::ui::layout::heading;
use crate::app::ui::scroll::Scrolling;
use crate::rules::testing::seed_new_games;
use crate::store::Day;

const STEPS_A_SEED: usize = 1000;

/// Each kind of step, and how often it is taken.
const STEPS: [(fn(&mut Walk), u32); 19] = [
    (Walk::press_a_control, 400),
    (Walk::slide, 200),
    (Walk::press_a_key, 120),
    (Walk::finish_a_job, 130),
    (Walk::back, 30),
    (Walk::press_ok, 30),
    (Walk::receive_something, 30),
    (Walk::wait, 20),
    (Walk::play_on_fast, 20),
    (Walk::switch_windows, 14),
    (Walk::go_back_to_the_menu, 12),
    (Walk::fill_or_free_the_storage, 10),
    (Walk::hear_from_the_browser, 8),
    (Walk::turn_the_window, 6),
    (Walk::play_the_daily, 4),
    (Walk::go_far, 8),
    (Walk::get_own_game_back, 2),
    (Walk::pass_midnight, 4),
    (Walk::restart, 2),
];

/// The seeds in `WALK_SEEDS`, such as `0..50`, or else as few as reach everything.
#[test]
fn a_random_walk_reaches_everything_and_breaks_nothing() {
    let asked: Option<Range<u64>> = std::env::var("WALK_SEEDS").ok().map(|seeds| {
        let (first, end) = seeds.split_once("..").expect("WALK_SEEDS is a range");
        first.parse().unwrap()..end.parse().unwrap()
    });
    let (mut coverage, mut failed) = (Coverage::default(), Vec::new());
    for seed in asked.clone().unwrap_or(0..40) {
        eprintln!("Walking from seed {seed}");
        // The short run makes for what earlier seeds have missed. In a long one, each stands alone.
        let known = asked.is_none().then(|| std::mem::take(&mut coverage));
        // A long run goes on after a failure, so that it shows them all.
        let walked = std::panic::catch_unwind(|| {
            let mut walk = Walk::new(seed);
            walk.coverage = known.unwrap_or_default();
            walk.begin();
            (0..STEPS_A_SEED).for_each(|_| walk.step());
            walk.coverage
        });
        match walked {
            Ok(reached) => coverage.add(reached),
            Err(_) => failed.push(seed),
        }
        eprintln!("Not yet reached: {:?}", coverage.missed());
        if asked.is_none() && (coverage.missed().is_empty() || !failed.is_empty()) {
            break;
        }
    }
    eprintln!("{coverage}");
    assert_eq!(failed, [0; 0], "these seeds failed");
    // A few seeds, such as one that is being repeated, cannot be expected to reach everything.
    if asked.is_none_or(|seeds| seeds.count() >= 40) {
        assert_eq!(coverage.missed(), [""; 0], "these were never reached");
    }
}

struct Walk {
    rng: Xoshiro256PlusPlus,
    memory: Memory,
    /// The window that the player is in.
    player: Player,
    other: Player,
    today: Day,
    is_full: bool,
    ledger: Ledger,
    coverage: Coverage,
}

fn open_window(memory: &Memory, today: Day) -> Player {
    let launch = Launch {
        backend: memory.clone(),
        opened: None,
    };
    Player::start(launch, Rc::new(tempfile::tempdir().unwrap()), |app| {
        app.insert_resource(ManualDate)
            .insert_resource(Today(today));
        for set_up in [outside::set_up, ledger::set_up, coverage::set_up] {
            set_up(app);
        }
    })
}

impl Walk {
    fn new(seed: u64) -> Self {
        seed_new_games(seed);
        outside::forget_everything();
        let (memory, date) = (Memory::default(), jiff::civil::date(2026, 12, 30));
        let today = Day { date, zone: 0 };
        let [mut player, other] = [(); 2].map(|()| open_window(&memory, today));
        // Only a first start shows the offer to bring games to an iPhone's Home Screen.
        player.app.insert_resource(Installation {
            is_installed: true,
            has_home_screen: true,
            ..default()
        });
        let (rng, (is_full, ledger, coverage)) = (SeedableRng::seed_from_u64(seed), default());
        Self {
            rng,
            memory,
            player,
            other,
            today,
            is_full,
            ledger,
            coverage,
        }
    }

    /// Two screens are seen only until there is a game: that offer, and an empty History.
    fn begin(&mut self) {
        self.coverage.note(self.player.settle());
        self.press_a_control();
        self.go_back_to_the_menu();
        self.coverage.note(self.player.choose("history-title"));
        if self.rng.random() {
            self.press(true);
            self.follow_both_tips();
        } else {
            self.follow_a_habit();
        }
    }

    /// Chance alone seldom waits until the coach has reviewed enough games to name one.
    fn follow_a_habit(&mut self) {
        for seed in 0..4 {
            let setup = Setup::fresh(Size::new(3, 4).unwrap(), Fours::CLASSIC, seed);
            let game = Saved::new(Record::new(circling_game(setup, usize::MAX)));
            self.player.act(PlayGame::chosen(game)).frame();
        }
        self.go_back_to_the_menu();
        for id in "history-title progress-title progress-lesson back progress-position".split(' ') {
            self.player.frames_until(|player| {
                outside::finish_job(&mut self.rng);
                player.control(id).is_some()
            });
            self.player.activate(id).frame();
        }
    }

    /// Only the first two endings have one.
    fn follow_both_tips(&mut self) {
        for _ in 0..2 {
            self.drain();
            self.player
                .act(PlayGame::chosen(Saved::new(Record::new(game_from(
                    LAST_MOVE,
                )))));
            self.player.frame();
            self.player.input(Input::Swipe(Direction::Left));
            self.drain();
            self.player.activate("tip");
        }
    }

    fn step(&mut self) {
        let controls = self.enabled_controls();
        let is_new = |(_, control, _): &(_, Control, _)| {
            self.coverage.presses(self.player.front(), control) == 0
        };
        // Some controls are seldom seen, and any other step may take them away.
        if controls.iter().any(is_new) && self.rng.random_ratio(4, 5) {
            self.press(true);
        } else {
            STEPS
                .choose_weighted(&mut self.rng, |step| step.1)
                .unwrap()
                .0(self);
        }
        // Now and then the next step comes before any frame, as it does from fast hands.
        if self.rng.random_ratio(7, 8) {
            self.drain();
            self.coverage.note(&mut self.player);
            self.ledger
                .check(&mut self.player, (!self.is_full).then_some(&self.memory));
        }
    }

    /// Draws frames until every input has been carried out.
    fn drain(&mut self) {
        self.player
            .frames_until(|player| player.resource::<InputQueue>().peek().is_none());
    }

    fn any<T: Clone>(&mut self, items: &[T]) -> T {
        items.choose(&mut self.rng).unwrap().clone()
    }

    /// Each with its centre.
    fn enabled_controls(&mut self) -> Vec<(Entity, Control, Vec2)> {
        self.player.run(|controls: Controls| -> Vec<_> {
            let enabled = controls.iter().filter(|found| found.control.is_enabled);
            enabled
                .map(|found| (found.entity, found.control.clone(), found.rect.center()))
                .collect()
        })
    }

    /// Mostly the one that has been pressed least, so that the walk goes on to new places.
    fn press_a_control(&mut self) {
        let takes_least_pressed = self.rng.random_ratio(2, 3);
        self.press(takes_least_pressed);
    }

    fn press(&mut self, takes_least_pressed: bool) {
        let mut controls = self.enabled_controls();
        controls.shuffle(&mut self.rng);
        if takes_least_pressed {
            controls
                .sort_by_key(|(_, control, _)| self.coverage.presses(self.player.front(), control));
        }
        let Some(&(control, _, centre)) = controls.first() else {
            return;
        };
        match self.rng.random_range(0..5) {
            0 => self.player.input(Input::Focus(control)).enter(),
            1 => self
                .player
                .input(Input::Focus(control))
                .press(GamepadButton::South),
            2 => self
                .player
                .wait(500)
                .touch(Started, centre)
                .touch(Ended, centre),
            3 => self.player.wait(500).drag(&[centre]),
            _ => self.player.input(Input::Press(control)),
        };
    }

    /// In a game, a move from any device reaches the board.
    fn slide(&mut self) {
        self.drain();
        // Where large text makes the screen scroll, only a drag on the board slides it.
        let start = self.player.run(
            |front: Single<&Scrolling, With<InFront>>,
             boards: Query<&UiGlobalTransform, With<Live>>| {
                let board = boards.iter().next().filter(|_| front.can_scroll());
                board.map_or(Vec2::splat(2.0), |board| board.translation)
            },
        );
        let direction = self.any(&Direction::ALL);
        let (end, (code, key)) = (start + 40.0 * heading(direction), arrow_key(direction));
        let is_playing =
            |player: &Player| player.front() == "Session" && !player.session().is_over();
        let was_playing = is_playing(&self.player);
        let mut changes = self
            .player
            .resource::<Messages<BoardChange>>()
            .get_cursor_current();
        match self.rng.random_range(0..4) {
            0 => self.player.key(code, key),
            1 => self.player.touch(Started, start).touch(Ended, end),
            2 => self.player.drag(&[start, end]),
            _ => self.player.press(player::dpad(direction)),
        };
        self.player.frame();
        let arrived = changes
            .read(self.player.resource())
            .any(|change| match *change {
                BoardChange::Played(turn) => turn.direction == direction,
                BoardChange::Blocked(_, blocked) => blocked == direction,
                _ => false,
            });
        assert!(
            arrived || !was_playing || !is_playing(&self.player),
            "a move was dropped"
        );
    }

    fn press_a_key(&mut self) {
        use Destination::{Clipboard, File, Friend};
        use Input::*;
        let step = self.any(&[Step::Backward, Step::Forward]);
        let scroll = Scroll(self.any(&[By(90.0), Page(step), End(step)]));
        let in_games = [Undo, Undo, Redo, NewGame, Hint, Pause].as_slice();
        let in_lists = &[
            Confirm,
            Back,
            Tab(step),
            scroll,
            Digit(self.rng.random_range(0..10)),
            Erase,
        ];
        let send = Send(self.any(&[Friend, Clipboard, File]));
        let anywhere = &[Help, Fullscreen, Open, Paste, Quit, send];
        let held_z = key_event(KeyCode::KeyZ, Key::Character("z".into()), Pressed, true);
        match self.any(&[in_games, in_lists, anywhere].concat()) {
            Undo if self.rng.random() => self.player.send(held_z),
            input => self.player.input(input),
        };
    }

    /// A burst of moves in one frame, which is often enough to end the game.
    fn play_on_fast(&mut self) {
        let is_small = |session: &Session| session.game().board().size().cells().count() <= 16;
        let count = self.any(&[10, 40, 400]);
        let is_small = self.player.place().is_some_and(is_small);
        self.swipe(if is_small { count } else { 10 });
    }

    fn swipe(&mut self, count: usize) {
        for _ in 0..count {
            let direction = self.any(&Direction::ALL);
            self.player.input(Input::Swipe(direction));
        }
    }

    /// Chance alone seldom keeps to one game for so long.
    fn play_the_daily(&mut self) {
        for _ in 0..2 {
            self.go_back_to_the_menu();
            self.player.activate("daily-card");
            self.swipe(400);
        }
    }

    /// Chance alone seldom finds the way to these places, or waits for the coach on it.
    fn go_far(&mut self) {
        let path = self.any(&[
            "practice-title practice-start",
            "daily-card over-review more review-list",
            "daily-card over-review more review-list review-entry timeline-main timeline-main",
            "history-title progress-title",
        ]);
        self.go_back_to_the_menu();
        for id in path.split(' ') {
            self.finish_a_job();
            (0..3).for_each(|_| self.drain());
            if let Some((control, _)) = self.player.control(id) {
                self.player.input(Input::Press(control));
            }
            self.drain();
            if self.player.front() == "Session" {
                self.swipe(400);
            }
            self.drain();
        }
        if self.player.front() == "Practice" {
            self.press_ok();
        }
    }

    /// A friend has played the same seed as one of the player's games.
    fn get_own_game_back(&mut self) {
        if let Some(own) = self.player.resource::<Storage>().played() {
            let theirs = Record::new(circling_game(*own.record.game.setup(), 30));
            self.player.receive(&share_text(&theirs, Language::ENGLISH));
        }
    }

    fn press_ok(&mut self) {
        self.player.remote(".");
    }

    fn back(&mut self) {
        self.player.input(Input::SystemBack);
    }

    fn go_back_to_the_menu(&mut self) {
        // Whatever is on its way may open a dialog first.
        (0..3).for_each(|_| self.drain());
        // A question in a review takes one press of its own, and so does the advice on storage.
        for _ in 0..=self.player.places().len() {
            if self.player.front() != "Menu" {
                self.back();
                self.drain();
            }
        }
        assert_eq!(self.player.places(), ["Menu"]);
    }

    fn finish_a_job(&mut self) {
        outside::finish_job(&mut self.rng);
    }

    fn wait(&mut self) {
        let milliseconds = self.any(&[200, 1200, 20_000]);
        self.player.wait(milliseconds);
    }

    fn receive_something(&mut self) {
        let text = outside::any_text(&mut self.rng, self.today.date);
        let link = Incoming::read_address(&text).filter(|_| self.rng.random());
        let inbox = self.player.resource::<Inbox>();
        match link {
            Some(link) => inbox.post(|world| arrive(world, link)),
            None if self.rng.random() => _ = self.player.drop_file(&text),
            None => {
                outside::copy(text);
                self.player.input(Input::Paste);
            }
        }
    }

    fn switch_windows(&mut self) {
        self.drain();
        self.player.begin_focus(false);
        self.player.frame();
        self.ledger.note(&mut self.player);
        std::mem::swap(&mut self.player, &mut self.other);
        self.player.begin_focus(true);
    }

    fn fill_or_free_the_storage(&mut self) {
        self.is_full = !self.is_full && self.rng.random_ratio(1, 3);
        self.memory.set_full(self.is_full);
        // The next try at writing would come within a second.
        for window in [&self.other, &self.player] {
            window.resource::<Storage>().workers().flush();
        }
        self.player.begin_focus(true);
    }

    fn hear_from_the_browser(&mut self) {
        let [
            is_offline,
            has_every_file,
            has_update,
            can_install,
            is_installed,
            has_home_screen,
        ] = self.rng.random();
        let is_persistent = self.any(&[None, Some(false), Some(true)]);
        self.player.app.insert_resource(Installation {
            is_offline,
            has_every_file,
            has_update,
            can_install,
            is_installed,
            has_home_screen,
            is_persistent,
        });
    }

    fn turn_the_window(&mut self) {
        let (width, height) = self.any(&[
            (320.0, 480.0),
            (480.0, 320.0),
            (390.0, 844.0),
            (760.0, 500.0),
        ]);
        self.player.begin_resize(width, height);
    }

    fn pass_midnight(&mut self) {
        self.today.date = self.today.date.tomorrow().unwrap();
        for window in [&mut self.player, &mut self.other] {
            window.app.insert_resource(Today(self.today));
        }
    }

    fn restart(&mut self) {
        if !self.is_full {
            self.drain();
            self.ledger.note(&mut self.player);
            self.player = open_window(&self.memory, self.today);
        }
    }
}
