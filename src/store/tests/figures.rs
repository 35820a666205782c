use super::*;
use crate::formats::{Details, Origin};
use crate::rules::Tile;

const SMALL: GameSet = GameSet {
    size: Size::CLASSIC,
    fours: Fours::CLASSIC,
    help: Help::Without,
};

fn ended(seed: u32, change: impl FnOnce(&mut Details)) -> Summary {
    let mut saved = new_game(circling_game(
        Setup::fresh(Size::CLASSIC, Fours::CLASSIC, seed),
        usize::MAX,
    ));
    saved.record.details.played_at = Timestamp::from_second(seed.into()).ok();
    change(&mut saved.record.details);
    saved.summary()
}

#[test]
fn every_figure_describes_the_same_games() {
    let own = [1, 2, 3].map(|seed| ended(seed, |details| details.seconds_played = 60));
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
    let history = History::new(
        [&own[..], std::slice::from_ref(&helped), &others].concat(),
        Bests::default(),
    );
    let with_help = GameSet {
        help: Help::With,
        ..SMALL
    };
    assert_eq!(history.sets(), [SMALL, with_help]);

    let scores = own.each_ref().map(|game| game.score);
    let figures = history.figures(SMALL);
    assert_eq!(
        (figures.games, figures.seconds_played, &figures.trend[..]),
        (3, 180, &scores[..])
    );
    assert_eq!(
        (figures.average, Some(figures.best)),
        (scores.iter().sum::<u64>() / 3, scores.into_iter().max())
    );
    for &(tile, games) in &figures.reached {
        assert_eq!(
            games,
            own.iter()
                .filter(|game| game.board.top_tile() >= Some(tile))
                .count()
        );
    }
    let top = own
        .iter()
        .filter_map(|game| game.board.top_tile())
        .max()
        .unwrap();
    assert_eq!(
        figures.reached.last(),
        Some(&(Tile::from_rank(top.rank() + 1).unwrap(), 0))
    );
    assert_eq!(
        history.rank(SMALL, figures.best),
        Rank { place: 1, games: 3 }
    );

    let figures = history.figures(with_help);
    assert_eq!(
        [figures.average, figures.best, history.bests.of(with_help)],
        [helped.score; 3]
    );
}

#[test]
fn a_shared_game_is_kept_once_and_is_never_current() {
    let folder = TempDir::new().unwrap();
    let (store, _) = open(&folder);
    let own = new_game(classic_game(42, "LU"));
    store.save(&own);
    let mut shared = Record::new(classic_game(42, "LURD"));
    shared.details.origin = Origin::Imported;
    for _ in 0..2 {
        store.keep(shared.clone());
        let history = history(&store);
        assert_eq!(history.games.len(), 2);
        assert_eq!(history.own_game_on(shared.game.setup()).unwrap().id, own.id);
        assert_eq!(history.rival_on(shared.game.setup()).unwrap().move_count, 4);
    }
    assert_eq!(read_current(folder.path()).unwrap().game, own.record.game);
}
