//! A daily game's par: the middle score of some simulated casual players on its seed.

use futures_lite::future::yield_now;

use super::Orientation;
use super::players::{Level, Make, Player};
use super::rng::SeededRng;
use crate::rules::{Game, Setup};

/// An odd number, so that one of them is in the middle.
pub(crate) const PAR_PLAYERS: usize = 21;

/// It is the same on every device, and needs no weights.
pub(crate) async fn par(setup: Setup) -> u64 {
    let mut scores = [0; PAR_PLAYERS];
    for (number, score) in scores.iter_mut().enumerate() {
        let player = Player {
            level: Level::Casual,
            make: Make::PORTABLE[number % Make::PORTABLE.len()],
            home: Orientation::numbered(number % 8),
        };
        let mut rng = SeededRng::new(u64::from(setup.seed) << 8 | number as u64);
        let mut game = Game::new(setup);
        while let Some(direction) = player.move_on(game.board(), &mut rng)
            && game.play(direction).is_ok()
        {
            if game.move_count().is_multiple_of(64) {
                yield_now().await;
            }
        }
        *score = game.score();
    }
    *scores.select_nth_unstable(PAR_PLAYERS / 2).1
}

#[cfg(test)]
mod tests {
    use futures_lite::future::block_on;

    use super::*;
    use crate::rules::{Fours, Size};

    /// Friends on different versions compare their pars. `tests/web` expects the same of the page.
    #[test]
    fn a_days_par_never_changes() {
        let setup = Setup::fresh(Size::CLASSIC, Fours::CLASSIC, 20261201);
        assert_eq!(block_on(par(setup)), 11_080);
    }
}
