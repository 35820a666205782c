//! Sending a game to a friend, and getting one.

use super::*;

#[test]
fn share_copies_what_the_command_prints() {
    let mut player = Player::playing(classic_game(42, "LURD"));
    player
        .own_clipboard()
        .choose("play-pause files-title")
        .enter()
        .settle();
    assert_eq!(player.notices(), ["transfer-shared"]);
    assert_eq!(
        CLIPBOARD.take(),
        include_str!("../../../tests/fixtures/shared-1.txt").trim_end()
    );
}

#[test]
fn a_shared_game_can_be_watched_and_paused_and_leaves_the_game_in_progress_alone() {
    let own = classic_game(1, "LURD");
    let theirs = Record::new(classic_game(42, "LURDLURD"));
    let mut player = Player::playing(own.clone());
    for (code, key) in [(KeyCode::Space, Key::Space), (KeyCode::Enter, Key::Enter)] {
        assert!(player.receive_shared(&theirs).says("Not played yet"));
        player
            .activate("shared-watch")
            .frames_until(|player| player.says("Move 2 of 8"));
        assert!(player.key(code, key).settle().says("Move 2 of 8"));
        assert_eq!(player.place::<Replay>().unwrap().record.game, theirs.game);
        assert_eq!(player.escape().settle().places(), ["Menu", "Session"]);
    }
    assert_eq!(*player.restart().choose("menu-continue").game(), own);
}

#[test]
fn its_seed_can_be_played_first_and_the_results_then_stand_side_by_side() {
    let theirs = Record::new(classic_game(42, "LURD"));
    let mut player = Player::regular();
    player.receive_shared(&theirs).enter().settle();
    assert_eq!(*player.game(), classic_game(42, ""));
    assert!(player.session().record().sets_records());
    let lead = grouped(player.finish().game().score() - theirs.game.score());
    assert!(player.says(&format!("{lead} more than their game")));

    assert!(
        player
            .receive_shared(&theirs)
            .says(&format!("You are {lead} ahead."))
    );
    assert_eq!(player.tap("shared-play").session().record().counts(), None);
}
