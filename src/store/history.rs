//! The list of games.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap, HashSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::index::board_as_ranks;
use super::{Dailies, GameId};
use crate::formats::{Details, Help, Origin, Record};
use crate::rules::{Board, Fours, Setup, Size, Start};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct History {
    /// Newest first.
    pub games: Vec<Summary>,
    /// The games that have another version. Any move may change which of them counts.
    contested: BTreeSet<GameId>,
}

/// All that History shows of a game, without its moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Summary {
    pub id: GameId,
    #[serde(with = "board_as_ranks")]
    pub board: Board,
    pub score: u64,
    pub move_count: usize,
    pub fours: Fours,
    pub details: Details,
    /// `None` for a game that starts from a position.
    seed: Option<u32>,
    counts: Option<Help>,
    /// Undone moves are moves too.
    has_moves: bool,
    is_finished: bool,
    /// Another version of the same game, or of the same daily, is the one that counts.
    #[serde(skip)]
    pub is_repeat: bool,
}

/// The player's own games of one size and mode, with or without help.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct GameSet {
    pub size: Size,
    pub fours: Fours,
    pub help: Help,
}

impl Summary {
    pub fn new(id: GameId, record: &Record) -> Self {
        let (game, setup) = (&record.game, record.game.setup());
        Self {
            id,
            board: *game.board(),
            score: game.score(),
            move_count: game.move_count(),
            fours: setup.fours,
            details: record.details.clone(),
            seed: matches!(setup.start, Start::Fresh(_)).then_some(setup.seed),
            counts: record.counts(),
            has_moves: game.recorded_count() > 0,
            is_finished: game.board().is_won() || game.board().is_over(),
            is_repeat: false,
        }
    }

    pub fn is_from_position(&self) -> bool {
        self.seed.is_none()
    }

    /// The set whose best score it can raise, finished or not.
    pub(super) fn record_set(&self) -> Option<GameSet> {
        let (size, fours) = (self.board.size(), self.fours);
        self.counts
            .filter(|_| self.score > 0)
            .map(|help| GameSet { size, fours, help })
    }

    /// The set whose figures it counts in, once it is over or won.
    pub fn set(&self) -> Option<GameSet> {
        self.record_set()
            .filter(|_| self.is_finished && !self.is_repeat)
    }

    /// A game that was dealt and never played, which nobody will miss.
    pub(super) fn is_blank(&self) -> bool {
        !self.has_moves
            && self.details.origin == Origin::Played
            && (self.details.first_daily_try().is_none() || self.details.is_late)
    }

    /// Whether it may have this setup. Only the whole game can tell that of one from a position.
    pub(super) fn may_have_setup(&self, setup: &Setup) -> bool {
        match setup.start {
            Start::Fresh(_) => self.has_setup(setup),
            Start::Position { .. } => self.seed.is_none() && self.board.size() == setup.size(),
        }
    }

    fn has_setup(&self, setup: &Setup) -> bool {
        self.seed == Some(setup.seed)
            && Setup::fresh(self.board.size(), self.fours, setup.seed) == *setup
    }
}

impl History {
    pub(super) fn new(mut games: Vec<Summary>, dailies: &Dailies) -> Self {
        games.retain(|game| !game.is_blank());
        games.sort_by_cached_key(|game| Reverse((game.details.played_at, game.id.clone())));
        let mut history = Self {
            games,
            contested: BTreeSet::new(),
        };
        history.mark_repeats(dailies);
        history
    }

    /// Lists a game as the newest, or with `None` takes it off the list.
    pub(super) fn put(&mut self, id: &GameId, game: Option<Summary>, dailies: &Dailies) {
        let game = game.filter(|game| !game.is_blank());
        let standing = |game: &Summary| {
            let daily = game.details.first_daily_try();
            (game.id.clone(), game.record_set(), game.is_finished, daily)
        };
        match (self.games.first_mut(), game) {
            // One more move, which is the usual case, costs nothing however long the list is.
            (Some(first), Some(game))
                if standing(first) == standing(&game) && !self.contested.contains(id) =>
            {
                *first = game
            }
            (_, game) => {
                self.games.retain(|listed| listed.id != *id);
                self.games.splice(..0, game);
                self.mark_repeats(dailies);
            }
        }
    }

    /// Of the first tries at one daily, and of the finished versions of one game, only one counts.
    pub(super) fn mark_repeats(&mut self, dailies: &Dailies) {
        #[derive(PartialEq, Eq, Hash)]
        enum Group<'a> {
            Daily(Date),
            Family(&'a str),
        }
        let variants = self.games.iter().filter(|game| game.id.is_variant());
        let families: HashSet<&str> = variants.map(|game| game.id.family()).collect();
        let mut groups: HashMap<Group, Vec<_>> = HashMap::new();
        for (index, game) in self.games.iter().enumerate() {
            let family = game.id.family();
            let (group, rank) = if let Some(date) = game.details.first_daily_try() {
                let first = dailies.first_try(date);
                let is_result = first.is_some_and(|first| first.describes(game));
                let is_named = first.is_some_and(|first| first.game == game.id);
                (Group::Daily(date), (is_result, is_named))
            } else if game.is_finished && game.counts.is_some() && families.contains(family) {
                (Group::Family(family), (!game.details.assisted, false))
            } else {
                continue;
            };
            let ranked = (rank, game.score, Reverse(&game.id), index);
            groups.entry(group).or_default().push(ranked);
        }
        let mut repeats = HashSet::new();
        self.contested.clear();
        for mut group in groups.into_values().filter(|group| group.len() > 1) {
            let ids = group.iter().map(|&(_, _, Reverse(id), _)| id.clone());
            self.contested.extend(ids);
            group.sort();
            group.pop();
            repeats.extend(group.iter().map(|&(.., index)| index));
        }
        for (index, game) in self.games.iter_mut().enumerate() {
            game.is_repeat = repeats.contains(&index);
        }
    }

    /// The game that counts as the first try at a day's daily.
    pub fn daily(&self, date: Date) -> Option<&Summary> {
        let is_try = |game: &&Summary| game.details.first_daily_try() == Some(date);
        self.games
            .iter()
            .filter(is_try)
            .find(|game| !game.is_repeat)
    }

    pub fn game(&self, id: &GameId) -> Option<&Summary> {
        self.games.iter().find(|game| game.id == *id)
    }

    /// Newest first.
    pub fn games_in(&self, set: GameSet) -> impl Iterator<Item = &Summary> {
        self.games
            .iter()
            .filter(move |game| game.set() == Some(set))
    }

    /// The player's own first try at a seed, or else their best game on it.
    pub fn own_game_on(&self, setup: &Setup) -> Option<&Summary> {
        let is_own = |game: &&Summary| {
            game.details.origin == Origin::Played && !game.details.autoplay && game.has_moves
        };
        let games = self.games.iter().filter(|game| game.has_setup(setup));
        games
            .filter(is_own)
            .max_by_key(|game| (!game.is_repeat, game.counts.map(Reverse), game.score))
    }

    /// Whether advice on a board would be help that a game of the player's never hears of.
    pub fn has_unhelped_game_at(&self, board: &Board) -> bool {
        self.games.iter().any(|game| {
            game.board == *board && game.details.origin == Origin::Played && !game.details.assisted
        })
    }

    /// The best game of someone else's on a seed.
    pub fn rival_on(&self, setup: &Setup) -> Option<&Summary> {
        let games = self.games.iter().filter(|game| game.has_setup(setup));
        games
            .filter(|game| game.details.origin == Origin::Imported)
            .max_by_key(|game| game.score)
    }
}
