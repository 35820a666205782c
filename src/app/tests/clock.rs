//! The clock, its splits, and the best times.

use std::time::Duration;

use super::*;
use crate::app::services::Alarm;
use crate::rules::Tile;

/// Seed 42, one move short of its first 128, and that move.
fn before_128() -> (Game, String) {
    let mut game = circling_game(Setup::fresh(Size::CLASSIC, Fours::CLASSIC, 42), usize::MAX);
    let makes_it = |turn: &crate::rules::Turn| turn.after.top_tile() >= Some(Tile::FIRST_SPLIT);
    let (index, turn) = game
        .turns()
        .enumerate()
        .find(|(_, turn)| makes_it(turn))
        .unwrap();
    game.seek(index);
    (game.branch(), turn.direction.letter().into())
}

/// In whole seconds, since the frames around a wait add to it.
fn splits(player: &Player) -> Vec<(u64, u64)> {
    let splits = player.session().record().details.times.splits();
    Vec::from_iter(splits.map(|(tile, time)| (tile.value(), time.as_secs())))
}

fn make_128_after(player: &mut Player, seconds: u64) -> &mut Player {
    let (game, last) = before_128();
    player.set(|it| (it.animation, it.clock) = (AnimationSpeed::Off, true));
    player
        .play(Record::new(game))
        .wait(1000 * seconds)
        .arrows(&last)
        .settle()
}

fn best_times(player: &Player) -> Vec<u64> {
    let times = player
        .resource::<Storage>()
        .bests()
        .times(Size::CLASSIC, Fours::CLASSIC);
    Vec::from_iter(times.all().map(|(_, time)| time.as_secs()))
}

#[test]
fn the_clock_starts_with_the_first_move_and_gives_up_on_a_player_who_has_left() {
    let mut player = Player::playing(classic_game(42, ""));
    player.wait(30_000).arrows("L").frame();
    assert_eq!(player.session().time_played(), Duration::ZERO);
    assert_eq!(player.wait(100_000).session().time_played().as_secs(), 100);
    assert_eq!(
        player.wait(9_000_000).session().time_played().as_secs(),
        300
    );
    player.arrows("U").frame();
    assert_eq!(player.wait(7000).session().time_played().as_secs(), 307);
}

#[test]
fn time_since_the_last_move_outlasts_a_pause_a_quit_and_a_restart() {
    let (game, last) = before_128();
    let mut player = Player::playing(game);
    player.set(|it| it.animation = AnimationSpeed::Off);
    player.wait(10_000).escape().settle().wait(50_000);
    let mut player = player.restart();
    player
        .choose("menu-continue")
        .wait(20_000)
        .input(Input::Quit)
        .frame();
    let mut player = player.restart();
    player
        .choose("menu-continue")
        .wait(5000)
        .arrows(&last)
        .settle();
    assert_eq!(splits(&player), [(128, 35)]);
}

#[test]
fn undo_turns_back_neither_the_clock_nor_a_split() {
    let mut player = Player::regular();
    player.set(|it| it.ask_before_help = false);
    make_128_after(&mut player, 40).undo().settle().wait(20_000);
    assert!(player.says("To 256") && player.says("1:00"));
    player.arrows(&before_128().1).settle();
    assert_eq!(
        (splits(&player), best_times(&player)),
        (vec![(128, 40)], vec![40])
    );
}

#[test]
fn a_split_is_set_against_the_best_of_the_other_games() {
    let mut player = Player::regular();
    assert!(make_128_after(&mut player, 40).shows("128 in 0:40."));
    assert!(!player.shows("your best"));
    assert!(
        player
            .play(Record::new(before_128().0))
            .wait(15_000)
            .says("−0:25")
    );
    assert!(player.wait(30_000).says("+0:05"));
    assert!(make_128_after(&mut player, 50).shows("slower than your best"));
    assert!(make_128_after(&mut player, 30).shows("faster than your best"));

    assert!(player.finish().choose("details-title").says("Your best"));
    assert!(
        player
            .menu()
            .choose("history-title")
            .says("Your best times")
            && player.shows("0:30.")
    );
    player.choose(&"delete delete ".repeat(4));
    assert_eq!(
        (player.stored().len(), best_times(&player.restart())[0]),
        (0, 30)
    );
}

#[test]
fn a_game_with_help_has_splits_but_sets_no_best_time() {
    let (game, last) = before_128();
    let mut record = Record::new(game);
    record.details.assisted = true;
    let mut player = Player::regular();
    player.play(record).wait(3000).arrows(&last).settle();
    assert_eq!(
        (splits(&player), best_times(&player)),
        (vec![(128, 3)], vec![])
    );
}

#[test]
fn only_a_clock_that_is_shown_and_running_asks_for_a_frame_and_only_at_the_next_second() {
    let alarm = |player: &mut Player| player.settle().resource::<Alarm>().0;
    let mut player = Player::playing(classic_game(42, "LURD"));
    assert_eq!((alarm(&mut player), player.says("Time")), (None, false));
    let wait = alarm(player.set(|it| it.clock = true)).unwrap();
    assert_eq!((player.session().time_played() + wait).subsec_nanos(), 0);
    assert!(wait <= Duration::from_secs(1) && player.says("Time"));
    assert_eq!(alarm(player.focus_window(false)), None);
    assert_eq!(alarm(player.focus_window(true).escape()), None);
    assert_eq!(alarm(player.escape().settle().finish()), None);
}
