//! The board editor.

use super::*;
use crate::app::gameplay::editor::Editor;
use crate::rules::Tile;

const POSITION: &str = "4096 1024 512 8 / 2 64 128 256 / 0 32 16 4 / 2 0 0 2048";

fn editing() -> Player {
    let mut player = Player::regular();
    player.choose("editor-title");
    player
}

fn edited(player: &Player) -> Board {
    *player.place::<Editor>().unwrap().board()
}

/// Digits from the keypad, whose 2, 4, 6 and 8 steer anywhere else, and spaces.
fn type_in<'a>(player: &'a mut Player, text: &str) -> &'a mut Player {
    for letter in text.chars() {
        match letter {
            ' ' => player.key(KeyCode::Space, Key::Space),
            _ => player.letter(KeyCode::Numpad4, &letter.to_string()),
        };
    }
    player.settle()
}

#[test]
fn a_finger_enters_a_whole_position_with_one_tap_a_cell_and_two_for_a_large_tile() {
    let mut player = editing();
    player.resize(320, 480);
    let mut taps = 0;
    for &rank in board(POSITION).ranks() {
        let keys = (rank >= 11).then(|| "editor-larger".into()).into_iter();
        for key in keys.chain([format!("editor-key#{}", rank % 11)]) {
            player.tap(&key);
            taps += 1;
        }
    }
    assert_eq!((edited(&player), taps), (board(POSITION), 18));
    player.tap("editor-cell#5").tap("editor-key#0");
    assert_eq!(edited(&player).ranks()[5], 0);
}

#[test]
fn a_tile_is_typed_in_full_or_by_its_first_digits() {
    for text in [
        "4096 1024 512 8 2 64 128 256 0 32 16 4 2 0 0 2048",
        "40 10 5 8 2 6 12 25  3 1 4 2   20",
    ] {
        assert_eq!(edited(type_in(&mut editing(), text)), board(POSITION));
    }
    // A digit that continues no tile starts the number again.
    let mut player = editing();
    assert_eq!(
        edited(type_in(&mut player, "24")).top_tile(),
        Some(Tile::FOUR)
    );
    assert_eq!(edited(type_in(player.arrows("RL"), "13")).ranks()[0], 17);
    assert_eq!(edited(player.undo().settle()).top_tile(), Some(Tile::FOUR));
    assert_eq!(
        edited(player.key(KeyCode::Backspace, Key::Backspace).settle()).top_tile(),
        None
    );
}

#[test]
fn a_remote_goes_from_a_cell_to_the_keys_and_back() {
    let mut player = editing();
    player.remote("DR.RR.L.").settle();
    assert_eq!(
        edited(&player),
        board("0 0 0 0 / 0 8 4 0 / 0 0 0 0 / 0 0 0 0")
    );
    assert_eq!(
        player.press(GamepadButton::East).settle().focus(),
        "editor-cursor"
    );
    assert_eq!(player.press(GamepadButton::East).settle().front(), "Menu");
}

#[test]
fn turning_mirroring_and_resizing_can_all_be_undone() {
    let mut player = editing();
    type_in(&mut player, "2 4 8").choose("editor-setup rows#1 rows#1 columns#1 done");
    let mut boards = vec![edited(&player)];
    boards.push(edited(player.choose("editor-turn")));
    boards.push(edited(player.choose("editor-mirror")));
    assert_eq!(
        boards,
        ["2 4 8 / 0 0 0", "0 2 / 0 4 / 0 8", "2 0 / 4 0 / 8 0"].map(board)
    );
    assert_eq!(edited(player.choose("editor-undo editor-undo")), boards[0]);
    assert_eq!(edited(player.input(Input::Redo).settle()), boards[1]);
    assert_eq!(edited(player.choose("back editor-title")), boards[1]);
}

#[test]
fn the_advice_follows_each_change() {
    let mut player = editing();
    // Only one move is possible in each.
    type_in(&mut player, "2 4 8 16");
    for wanted in [Direction::Down, Direction::Left, Direction::Up] {
        player.frames_until(|player| player.marks().good == Some(wanted));
        player.choose("editor-turn");
    }
}

#[test]
fn playing_a_position_sets_no_record_and_leaves_the_game_in_progress_alone() {
    let mut player = Player::playing(classic_game(42, "LURD"));
    let own = player.menu().stored()[0].clone();
    player.choose("editor-title editor-setup editor-current editor-mirror");
    assert!(player.shows("one of your games stands") && player.marks().good.is_none());
    type_in(player.arrows("L"), "10 10")
        .choose("menu-play")
        .arrows("LR")
        .settle();
    assert!(player.game().score() >= 2048 && player.session().record().counts().is_none());
    assert_eq!(player.stored()[1], own);
    assert!(player.menu().shows("From a position"));
    assert_eq!(
        *player.choose("menu-other-game").game(),
        classic_game(42, "LURD")
    );
    assert_eq!(
        player
            .resource::<Storage>()
            .bests()
            .of(player.session().set()),
        own.score
    );
}

#[test]
fn a_move_of_a_replay_can_be_edited_and_sent_to_a_friend_who_can_play_it() {
    let mut player = Player::playing(finished_game(3));
    player.choose("over-review timeline-back timeline-back");
    let position = player.place::<Replay>().unwrap().board();
    assert_eq!(edited(player.choose("more timeline-edit")), position);
    player.own_clipboard().choose("transfer-share share-text");
    assert_eq!(player.choose("back").front(), "Replay");

    let mut friend = Player::regular();
    friend.receive(&CLIPBOARD.take()).settle().enter().settle();
    assert_eq!(
        (friend.front(), *friend.game().board()),
        ("Session", position)
    );
}
