//! What must hold after each step of the walk. It keeps its own account of every game that has been
//! played, and holds a fresh start on a copy of the storage to it.

use std::collections::{HashMap, HashSet};
use std::mem::take;

use bevy::ecs::message::MessageCursor;

use crate::app::gameplay::BoardChange;
use crate::app::tests::*;
use crate::store::{GameId, GameSet, Library, Summary};

/// Two games that share this many random moves are one game.
const TELLING_MOVES: usize = 20;

pub fn set_up(app: &mut App) {
    app.init_resource::<Seen>()
        .add_observer(|_: On<Input>, window: Watched| look(window))
        .add_systems(Last, look);
}

/// What one window has shown since the ledger last asked.
#[derive(Resource, Default)]
struct Seen {
    changes: MessageCursor<BoardChange>,
    /// Each with whether a move or an undo here made it so. What is only shown is not owed again.
    games: Vec<(Saved, bool)>,
    /// What History listed while the player was being asked about deleting.
    listed_at_question: Vec<GameId>,
}

type Watched<'w, 's> = (
    Query<'w, 's, &'static Session>,
    Single<'w, 's, &'static Name, With<InFront>>,
    Res<'w, Messages<BoardChange>>,
    Res<'w, Storage>,
    ResMut<'w, Seen>,
);

fn look((session, front, changes, storage, mut seen): Watched) {
    let is_move = |it: &&BoardChange| matches!(it, BoardChange::Played(_) | BoardChange::Undone(_));
    let moved_to = seen
        .changes
        .read(&changes)
        .filter(is_move)
        .last()
        .and_then(BoardChange::result);
    for session in session.iter().filter(|_| front.as_str() != "Replay") {
        let is_moved = Some(*session.game().board()) == moved_to;
        seen.games.push((session.saved().clone(), is_moved));
    }
    if let Some(history) = storage.history()
        && front.as_str() == "ConfirmDelete"
    {
        let listed = history.games.iter().map(|game| game.id.clone());
        seen.listed_at_question.extend(listed);
    }
}

#[derive(Default)]
pub struct Ledger {
    /// Games whose moves must be in storage, each with whether it is a result that stands for good.
    owed: Vec<(Game, bool)>,
    /// A game that was deleted or taken back may come to have the moves of another. So may one
    /// that could not be written, since the other window cannot know it.
    rewound: Vec<Setup>,
    stored: HashMap<GameId, (Summary, Game)>,
    setups: HashMap<GameId, Setup>,
    /// What the window showed when a restart was last seen to agree with it.
    agreed: Option<(u64, Shown)>,
}

/// All that the screens read from the library.
#[derive(Debug, PartialEq)]
struct Shown {
    history: Vec<Summary>,
    in_progress: Vec<Summary>,
    rest: String,
}

fn shown(library: &Library) -> Shown {
    let history = library.history().cloned().unwrap_or_default();
    let best = |set: GameSet| {
        (
            library.bests().of(set),
            library.bests().times(set.size, set.fours),
        )
    };
    let bests = Vec::from_iter(history.sets().into_iter().map(best));
    // A window's shape is its own.
    let mut settings = library.settings().clone();
    settings.fullscreen = false;
    let (dailies, progress) = (&library.bests().dailies, library.progress());
    Shown {
        history: history.games,
        in_progress: library.in_progress().map(Saved::summary).collect(),
        rest: format!("{bests:?} {dailies:?} {settings:?} {progress:?}"),
    }
}

impl Ledger {
    pub fn note(&mut self, player: &mut Player) {
        let is_failing = player.resource::<Storage>().is_failing();
        let mut seen = player.app.world_mut().resource_mut::<Seen>();
        let (games, listed) = (take(&mut seen.games), take(&mut seen.listed_at_question));
        for (Saved { id, record }, is_moved) in games {
            let (game, setup) = (record.game.branch(), *record.game.setup());
            // An undo gives up the moves after it, but never a finished game's result.
            let has_undone = game.move_count() < record.game.recorded_count();
            if has_undone {
                let is_undone =
                    |owed: &Game| record.game.starts_with(owed) && !game.starts_with(owed);
                self.owed
                    .retain(|(owed, is_result)| *is_result || !is_undone(owed));
            }
            let is_result = game.board().is_over() && record.sets_records();
            let is_new = self.owed.iter().all(|(owed, _)| *owed != game);
            if is_moved && is_new && game.move_count() > 0 {
                self.owed.retain(|(owed, _)| !game.starts_with(owed));
                self.owed.push((game, is_result));
            }
            if (has_undone || is_failing) && !self.rewound.contains(&setup) {
                self.rewound.push(setup);
            }
            self.setups.insert(id, setup);
        }
        let library = player.resource::<Storage>();
        for deleted in listed.iter().filter(|id| library.summary(id).is_none()) {
            self.owed
                .retain(|(owed, _)| Some(owed.setup()) != self.setups.get(deleted));
            self.rewound.extend(self.setups.get(deleted));
        }
    }

    /// `memory` is `None` while it refuses writes. What was played meanwhile is still owed after.
    pub fn check(&mut self, player: &mut Player, memory: Option<&Memory>) {
        check_screen(player);
        // The store's answers take a frame each.
        for frames_left in (0..6).rev() {
            self.note(player);
            let library = player.resource::<Storage>();
            let now = (library.revision(), shown(library));
            let Some(memory) = memory.filter(|_| self.agreed.as_ref() != Some(&now)) else {
                return;
            };
            let mut restarted = Library::open(memory.copy(), || ());
            restarted.refresh();
            restarted.wait();
            assert_eq!(restarted.poll().len(), 0, "a restart has a complaint");
            if now.1 == shown(&restarted) || frames_left == 0 {
                assert_eq!(
                    now.1,
                    shown(&restarted),
                    "a restart would show something else"
                );
                self.agreed = Some(now);
                return self.check_games(&restarted);
            }
            player.frame();
        }
    }

    fn check_games(&mut self, library: &Library) {
        let listed = &library.history().unwrap().games;
        self.stored
            .retain(|_, (summary, _)| listed.contains(summary));
        for summary in listed {
            self.stored.entry(summary.id.clone()).or_insert_with(|| {
                let (answer, loaded) = std::sync::mpsc::channel();
                library.load(summary.id.clone(), move |game| _ = answer.send(game));
                library.wait();
                let game = loaded.recv().unwrap().unwrap().unwrap().record.game;
                self.setups.insert(summary.id.clone(), *game.setup());
                (summary.clone(), game)
            });
        }
        for (owed, _) in &self.owed {
            let is_kept = self.stored.values().any(|(_, game)| game.starts_with(owed));
            assert!(
                is_kept,
                "moves were lost:\n{}",
                to_text(&Record::new(owed.clone()))
            );
        }

        // A second try starts with the moves of the first, and the coach always plays alike.
        let originals = Vec::from_iter(self.stored.values().filter(
            |(Summary { details, .. }, game)| {
                let is_copy = details.origin == Origin::Branched
                    || details.first_try.is_some()
                    || details.autoplay;
                !is_copy
                    && game.recorded_count() >= TELLING_MOVES
                    && !self.rewound.contains(game.setup())
            },
        ));
        for (summary, game) in &originals {
            let twin = originals
                .iter()
                .find(|(other, longer)| other.id != summary.id && longer.starts_with(game));
            assert_eq!(
                twin.map(|twin| &twin.0),
                None,
                "{summary:?} is listed twice"
            );
        }
        let mut counted = HashSet::new();
        for (summary, game) in self
            .stored
            .values()
            .filter(|(summary, _)| summary.set().is_some())
        {
            let identity = summary.details.daily.map_or_else(
                || to_text(&Record::new(game.branch())),
                |date| date.to_string(),
            );
            assert!(counted.insert(identity), "{summary:?} is counted twice");
        }
    }
}

fn check_screen(player: &mut Player) {
    let places = player.places();
    assert_eq!(places[0], "Menu");
    assert_eq!(
        HashSet::<&&str>::from_iter(&places).len(),
        places.len(),
        "{places:?}"
    );
    if player.front() == "Session" {
        let board = *player.game().board();
        let scene = if board.is_over() {
            Scene::GameOver
        } else {
            Scene::Playing
        };
        assert_eq!((player.places().len(), player.scene()), (2, scene));
        assert_eq!(player.tiles(), board);
    }
    let ids = player.run(|controls: Controls| -> Vec<_> {
        controls.iter().map(|found| found.control.id).collect()
    });
    assert!(
        !ids.is_empty() && HashSet::<_>::from_iter(&ids).len() == ids.len(),
        "{ids:?}"
    );
}
