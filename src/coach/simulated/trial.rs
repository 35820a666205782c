//! Some games by simulated players of one level.

use super::{Level, Make, Player};
use crate::coach::orientation::Orientation;
use crate::coach::rng::SeededRng;
use crate::formats::options;
use crate::rules::{Board, Direction, Fours, Game, Setup, Size};

/// Each seed gives a game, a make and a corner.
#[derive(Clone, clap::Args)]
pub(crate) struct Trial {
    #[arg(long, default_value = "novice")]
    pub(super) level: Level,

    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 100)]
    pub(super) games: u32,

    /// The first game's seed
    #[arg(long, value_name = "S", default_value_t = 100_000)]
    pub(super) seed: u32,

    /// The board's side, or its rows and columns
    #[arg(long, alias = "side", value_name = "N|RxC", default_value = "4", value_parser = options::size)]
    pub(super) size: Size,

    /// The percentage of new tiles that are a 4
    #[arg(long, value_name = "P", default_value = "10", value_parser = options::fours)]
    pub(super) fours: Fours,

    /// Stop each game after this many moves
    #[arg(long, value_name = "N", default_value_t = 20_000)]
    pub(super) max_moves: usize,

    /// Use the makes that the guides learnt from, for tuning, and not those that are held back
    #[arg(long)]
    pub(super) watched: bool,
}

impl Trial {
    pub fn games(&self) -> impl Iterator<Item = Game> {
        self.seeds().map(|seed| self.game(seed, |_, _| None))
    }

    pub(super) fn seeds(&self) -> impl Iterator<Item = u32> {
        (0..self.games).map(|index| self.seed.wrapping_add(index))
    }

    pub(super) fn makes(&self) -> &'static [Make] {
        match self.watched {
            true => &Make::WATCHED,
            false => &Make::HELD_BACK,
        }
    }

    pub(super) fn player(&self, seed: u32) -> Player {
        Player {
            level: self.level,
            make: self.makes()[seed as usize / 8 % self.makes().len()],
            home: Orientation::numbered(seed as usize),
        }
    }

    /// `hint` may take any move out of the player's hands.
    pub(super) fn game(
        &self,
        seed: u32,
        mut hint: impl FnMut(&Board, &mut SeededRng) -> Option<Direction>,
    ) -> Game {
        let (player, mut rng) = (self.player(seed), SeededRng::new(!u64::from(seed)));
        let mut game = Game::new(Setup::fresh(self.size, self.fours, seed));
        while game.move_count() < self.max_moves
            && let Some(direction) =
                hint(game.board(), &mut rng).or_else(|| player.move_on(game.board(), &mut rng))
            && game.play(direction).is_ok()
        {}
        game
    }
}
