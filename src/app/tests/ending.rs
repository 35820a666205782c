//! The result card.

use super::*;
use crate::formats::Help;
use crate::store::Bests;

/// From the worst to the best.
fn three_games() -> [Game; 3] {
    let mut games = [1, 2, 3].map(finished_game);
    games.sort_by_key(Game::score);
    games
}

/// Starts a game one move before its end, and gives the key for that move.
fn approach_end(player: &mut Player, mut game: Game) -> String {
    let last = game.undo().unwrap().direction;
    player.play(Record::new(game.branch()));
    last.letter().to_string()
}

fn end(player: &mut Player, game: Game) -> &mut Player {
    let key = approach_end(player, game);
    player.arrows(&key).settle()
}

#[test]
fn the_card_tells_a_first_result_a_record_and_a_place() {
    let [worst, middle, best] = three_games();
    let margin = format!(
        "{} more than your old best",
        in_english(best.score() - middle.score())
    );
    let mut player = Player::regular();
    assert!(end(&mut player, middle).shows("Your first result") && !player.shows("New best"));
    assert!(end(&mut player, best).says("New best!") && player.says(&margin));
    assert!(end(&mut player, worst).says("No. 3 of your 3 games") && player.says("Game over"));
    let moves = player.game().move_count().to_string();
    assert!(player.says("Top tile") && player.says(&moves) && player.shows("0:0"));

    player.frames_until(|player| player.session().review().is_some());
    let line = player.session().coach_line(false).unwrap().to_string();
    assert!(player.says(&line));
    assert!(
        player
            .control("over-review")
            .and(player.control("transfer-share"))
            .is_some()
    );
    assert_eq!(player.focus(), "over-again");
    assert_eq!(player.escape().settle().places(), ["Menu"]);
}

#[test]
fn a_game_that_beats_the_best_says_so_after_a_restart() {
    let [worst, _, best] = three_games();
    let mut player = Player::regular();
    let key = approach_end(end(&mut player, worst), best);
    assert!(
        player
            .restart()
            .choose("menu-continue")
            .arrows(&key)
            .settle()
            .says("New best!")
    );
}

#[test]
fn undo_asks_first_and_leaves_the_finished_result_standing() {
    let mut player = Player::regular();
    let result = end(&mut player, finished_game(3))
        .session()
        .saved()
        .summary();
    assert!(player.tap("undo").shows("Your result stands"));
    let copy = player.tap("consent-agree").session();
    assert_eq!(copy.game().move_count(), result.move_count - 1);
    assert_eq!(copy.record().counts(), Some(Help::With));

    let player = player.finish().second_window();
    let counted = player
        .stored()
        .iter()
        .filter_map(|game| Some((&game.id, game.score, game.set()?.help)));
    assert_eq!(
        Vec::from_iter(counted),
        [(&result.id, result.score, Help::Without)]
    );
}

#[test]
fn a_finished_game_file_is_shown_as_someone_elses_and_sets_no_best() {
    let mut player = Player::regular();
    player
        .receive(&formats::to_text(&Record::new(finished_game(1))))
        .settle();
    assert!(player.choose("opened-play").says("Not your game") && !player.shows("Game over"));
    assert_eq!(*player.resource::<Storage>().bests(), Bests::default());
}
