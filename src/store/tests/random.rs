//! Copies that do random things to one storage, which is sometimes full.

use proptest::prelude::*;

use super::*;

#[derive(Clone, Debug)]
enum Step {
    New,
    Daily,
    Move(Direction),
    Finish,
    Undo,
    Continue(usize),
    Delete(usize),
    OpenOwnFile,
    SetVolume(u8),
    /// The workers run. Until then, a copy's changes queue up.
    Frame,
    Refresh,
    Restart,
    SetFull(bool),
    BackUp,
    Restore,
}

fn any_step() -> impl Strategy<Value = Step> {
    use Step::*;
    let plain = vec![
        New,
        Daily,
        Finish,
        OpenOwnFile,
        Refresh,
        Restart,
        BackUp,
        Restore,
    ];
    prop_oneof![
        12 => any_direction().prop_map(Move),
        8 => prop::sample::select(plain),
        6 => Just(Frame),
        4 => (0..3usize).prop_map(Continue),
        2 => Just(Undo),
        2 => prop::bool::weighted(0.3).prop_map(SetFull),
        1 => (0..3usize).prop_map(Delete),
        1 => (0..=100u8).prop_map(SetVolume),
    ]
}

const DATE: Date = date(2026, 12, 1);

/// What the players did, to hold the storage to.
#[derive(Default)]
struct World {
    memory: Memory,
    is_full: bool,
    backup: Option<String>,
    seeds: u32,
    /// After each move, with whether it ended a game without help. That is never given up.
    played: Vec<(Game, bool)>,
    /// Each as it was before a move took the place of its undone ones.
    given_up: Vec<Game>,
    /// Games that were taken back or deleted may come to have another's moves.
    rewound: Vec<Setup>,
}

impl World {
    fn take(&mut self, library: &mut Library, step: Step) {
        let row = |row: usize| Some(library.history()?.games.get(row)?.id.clone());
        match (step, library.played().cloned()) {
            (Step::New, _) => {
                self.seeds += 1;
                let setup = Setup::fresh(Size::new(2, 3).unwrap(), Fours::CLASSIC, self.seeds);
                library.save(&mut new_game(Game::new(setup)));
            }
            (Step::Daily, _) if library.daily(DATE) == Daily::New => {
                library.save(&mut library.new_daily(DATE));
            }
            (Step::Move(direction), _) => self.play(library, direction),
            (Step::Finish, _) => {
                (0..40).for_each(|turn| self.play(library, Direction::ALL[turn % 4]))
            }
            (Step::Undo, Some(mut saved)) if saved.record.game.move_count() > 0 => {
                if saved.record.game.board().is_over() && !saved.record.details.assisted {
                    saved.id = saved.id.variant();
                }
                saved.record.game.undo();
                saved.record.details.assisted = true;
                self.rewound.push(*saved.record.game.setup());
                library.save(&mut saved);
            }
            (Step::Continue(at), _) => {
                if let Some(mut saved) = row(at).and_then(|id| load(library, &id).unwrap()) {
                    library.save(&mut saved);
                }
            }
            (Step::Delete(at), _) => {
                if let Some(saved) = row(at).and_then(|id| load(library, &id).unwrap()) {
                    let setup = *saved.record.game.setup();
                    self.played.retain(|(game, _)| *game.setup() != setup);
                    self.rewound.push(setup);
                    library.delete(saved.id);
                    library.wait();
                }
            }
            (Step::OpenOwnFile, Some(saved)) if saved.record.game.recorded_count() > 0 => {
                let mut saved = admit(library, &formats::to_text(&saved.record));
                library.save(&mut saved);
            }
            (Step::SetVolume(volume), _) => library.change_settings(|it| it.volume = volume),
            (Step::Frame, _) => {
                library.workers().catch_up();
                library.poll();
            }
            (Step::Refresh, _) => library.refresh(),
            (Step::Restart, _) if !self.is_full => {
                library.workers().flush();
                *library = Library::open(self.memory.clone(), || ());
                assert_eq!(told(library), []);
                library.refresh();
            }
            (Step::SetFull(is_full), _) => {
                self.is_full = is_full;
                self.memory.set_full(is_full);
            }
            (Step::BackUp, _) => self.backup = Some(backup_of(library)),
            (Step::Restore, _) => _ = self.backup.as_ref().map(|text| restore(library, text)),
            _ => {}
        }
    }

    fn play(&mut self, library: &mut Library, direction: Direction) {
        let Some(mut saved) = library.played().cloned() else {
            return;
        };
        let before = saved.record.game.clone();
        if saved.record.game.play(direction).is_ok() {
            library.save(&mut saved);
            let game = saved.record.game;
            self.given_up
                .extend((!game.starts_with(&before)).then_some(before));
            let is_result = game.board().is_over() && !saved.record.details.assisted;
            self.played.push((game, is_result));
        }
    }

    fn check(&self, stored: &[Saved]) {
        let games = || stored.iter().map(|saved| &saved.record.game);
        for (played, is_result) in &self.played {
            let given_up = self.given_up.iter().filter(|_| !is_result);
            let is_kept = games().chain(given_up).any(|game| game.starts_with(played));
            assert!(
                is_kept,
                "lost: {}",
                formats::to_text(&Record::new(played.clone()))
            );
        }
        // Two first tries at the daily are two games, whatever their moves.
        let once = stored
            .iter()
            .filter(|saved| saved.record.details.daily.is_none());
        for game in once.map(|saved| &saved.record.game) {
            let states = games().filter(|other| other.starts_with(game)).count();
            assert!(
                states == 1 || self.rewound.contains(game.setup()),
                "listed twice"
            );
        }
    }
}

/// All that the screens read.
fn shown(library: &Library) -> [String; 5] {
    let history = library.history().unwrap();
    let bests = history
        .sets()
        .into_iter()
        .map(|set| library.bests().of(set));
    let in_progress = library.in_progress().map(Saved::summary);
    [
        format!("{history:?}"),
        format!("{:?}", Vec::from_iter(bests)),
        format!("{:?}", Vec::from_iter(in_progress)),
        format!("{:?}", library.daily(DATE)),
        format!("{:?}", library.settings()),
    ]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_move_is_lost_no_game_is_listed_twice_and_a_restart_shows_the_same(
        count in prop::sample::select(vec![1, 2, 2]),
        steps in prop::collection::vec((0..2usize, any_step()), 0..80),
    ) {
        let mut world = World::default();
        let mut copies = Vec::from_iter((0..count).map(|_| tab(&world.memory)));
        world.take(&mut copies[0], Step::New);
        for (copy, step) in steps {
            world.take(&mut copies[copy % count], step);
        }
        world.memory.set_full(false);
        for library in &mut copies {
            told(library);
        }
        // One copy alone has nothing to catch up with.
        for library in copies.iter_mut().filter(|_| count > 1) {
            history(library);
        }

        let mut restarted = Library::open(world.memory.copy(), || ());
        prop_assert_eq!(told(&mut restarted), []);
        let listed = history(&mut restarted).games;
        for library in &copies {
            for (before, after) in shown(library).into_iter().zip(shown(&restarted)) {
                prop_assert_eq!(before, after);
            }
        }
        let stored = Vec::from_iter(listed.iter().map(|game| fetch(&mut restarted, &game.id)));
        world.check(&stored);
        let counted = listed.iter().zip(&stored).filter(|(game, _)| game.set().is_some());
        let seeds = Vec::from_iter(counted.map(|(_, saved)| saved.record.game.setup().seed));
        prop_assert_eq!(std::collections::BTreeSet::from_iter(&seeds).len(), seeds.len());
    }
}
