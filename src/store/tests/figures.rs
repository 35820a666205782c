use super::*;
use crate::formats::{Details, Times};
use crate::rules::Tile;
use jiff::Timestamp;
use std::time::Duration;

fn ended(seed: u32, change: impl FnOnce(&mut Details)) -> Summary {
    let mut saved = new_game(game_of(seed, usize::MAX));
    saved.record.details.played_at = Timestamp::from_second(seed.into()).ok();
    change(&mut saved.record.details);
    saved.summary()
}

#[test]
fn every_figure_describes_the_same_games() {
    let own = [1, 2, 3].map(|seed| {
        ended(seed, |details| {
            details.times = Times::new(Duration::from_secs(60))
        })
    });
    let helped = ended(4, |details| details.assisted = true);
    let others = [
        ended(5, |details| details.origin = Origin::Imported),
        ended(6, |details| details.origin = Origin::Branched),
        ended(7, |details| {
            (details.autoplay, details.assisted) = (true, true)
        }),
        ended(8, Details::mark_practice),
        new_game(classic_game(9, "LURDLURD")).summary(),
        new_game(game_from("32768 2 / 4 8")).summary(),
    ];
    let games = [&own[..], std::slice::from_ref(&helped), &others].concat();
    let mut bests = Bests::default();
    games.iter().for_each(|game| bests.note(game));
    let history = History::new(games, &bests.dailies);
    assert_eq!(history.sets(), [CLASSIC, WITH_HELP]);

    let scores = own.each_ref().map(|game| game.score);
    let figures = history.figures(CLASSIC);
    assert_eq!(figures.games, 3);
    assert_eq!(figures.seconds_played, 180);
    assert_eq!(&figures.trend[..], &scores[..]);
    assert_eq!(figures.average, scores.iter().sum::<u64>() / 3);
    assert_eq!(Some(figures.best), scores.into_iter().max());
    let top_tiles = || own.iter().filter_map(|game| game.board.top_tile());
    for &(tile, games) in &figures.reached {
        assert_eq!(games, top_tiles().filter(|&top| top >= tile).count());
    }
    let top = top_tiles().max().unwrap();
    assert_eq!(
        figures.reached.last(),
        Some(&(Tile::from_rank(top.rank() + 1).unwrap(), 0))
    );
    assert_eq!(
        history.rank(CLASSIC, figures.best),
        Rank { place: 1, games: 3 }
    );

    let figures = history.figures(WITH_HELP);
    assert_eq!(
        [figures.average, figures.best, bests.of(WITH_HELP)],
        [helped.score; 3]
    );
}

#[test]
fn a_game_that_beats_the_best_still_does_after_a_restart() {
    let memory = Memory::default();
    let mut library = tab(&memory);
    let first = begin(&mut library, game_of(1, 20));
    let mut second = new_game(game_of(2, 0));
    let best = first.record.game.score();
    assert_eq!(library.bests().beaten_by(&first.summary()), None);
    while second.record.game.score() <= best {
        assert_eq!(library.bests().beaten_by(&second.summary()), None);
        play_on(&mut library, &mut second);
    }
    drop(library);
    let mut library = tab(&memory);
    (0..9).for_each(|_| play_on(&mut library, &mut second));
    assert_eq!(library.bests().beaten_by(&second.summary()), Some(best));
    assert_eq!(library.bests().beaten_by(&first.summary()), None);
}

#[test]
fn a_finished_result_stands_when_the_player_goes_on_from_an_undo() {
    for is_redone in [false, true] {
        let mut library = device();
        let finished = begin(&mut library, game_of(3, usize::MAX));
        library.wait();
        let mut saved = finished.clone();
        saved.id = finished.id.variant();
        saved.record.details.assisted = true;
        saved.record.game.seek(3);
        library.save(&mut saved);
        if is_redone {
            saved.record.game.seek(usize::MAX);
            library.save(&mut saved);
        }
        // All of these share one write.
        while !saved.record.game.board().is_over() {
            play_on(&mut library, &mut saved);
        }
        let history = history(&mut library);
        assert_eq!(history.games.len(), if is_redone { 1 } else { 2 });
        assert_eq!(history.sets(), [CLASSIC]);
        assert_eq!(
            Vec::from_iter(history.games_in(CLASSIC)),
            [&finished.summary()]
        );
    }
}
