//! Sending a game to a friend, and getting one.

use super::*;
use crate::app::services::capabilities::Pixels;
use crate::app::ui::Theme;
use crate::rules::Tile;

#[test]
fn share_copies_what_the_command_prints() {
    let mut player = Player::playing(classic_game(42, "LURD"));
    player
        .own_clipboard()
        .choose("play-pause files-title")
        .enter()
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
    let lead = in_english(player.finish().game().score() - theirs.game.score());
    assert!(player.says(&format!("{lead} more than their game")));

    assert!(
        player
            .receive_shared(&theirs)
            .says(&format!("You are {lead} ahead."))
    );
    assert_eq!(player.tap("shared-play").session().record().counts(), None);
}

#[test]
fn the_picture_has_the_board_in_the_themes_colours() {
    thread_local!(static COPIED: std::cell::Cell<Option<Pixels>> = default());
    let mut player = Player::playing(game_from(LAST_MOVE));
    player.resource_mut::<Capabilities>().pictures.copy = Some(|pixels| {
        COPIED.set(Some(pixels));
        answered(Ok(()))
    });
    player
        .set(|it| it.theme = "dark".into())
        .arrows("L")
        .settle();
    player
        .own_clipboard()
        .choose("transfer-share share-picture");
    assert_eq!(player.notices(), ["share-picture-copied"]);

    let (picture, theme) = (COPIED.take().unwrap(), player.resource::<Theme>());
    assert_eq!((picture.width, picture.height), (1080, 1350));
    let pixels = picture.rgba.as_chunks::<4>().0;
    let area = |paint| {
        let colour = theme.colour(paint).to_srgba().to_u8_array();
        pixels.iter().filter(|&&pixel| pixel == colour).count()
    };
    // A tile is about 200 pixels square, less its corners and its number.
    for rank in [4, 5, 6, 7] {
        let count = player
            .game()
            .board()
            .ranks()
            .iter()
            .filter(|&&it| it == rank)
            .count();
        let tiles = area(Paint::Tile(Tile::from_rank(rank).unwrap())) as f32 / 35_000.0;
        assert_eq!(tiles.round() as usize, count, "rank {rank}");
    }
    assert!(area(Paint::Text) > 1000, "the score is missing");
}
