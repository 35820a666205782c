//! The game by pad alone. `input/gamepad/tests.rs` has the timing of sticks and D-pads.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use GamepadButton::{DPadLeft, DPadUp, LeftTrigger, RightTrigger, Select, Start};

use super::*;
use crate::app::feedback::rumble::Rumble;
use crate::app::input::PadChange;
use crate::app::services::Waker;

#[test]
fn a_held_shoulder_repeats_until_the_pad_is_unplugged() {
    let mut player = Player::playing_unasked(classic_game(42, &"LURD".repeat(10)));
    player.pad(PadChange::Button(LeftTrigger, true));
    player.frames_until(|player| player.game().move_count() < 35);
    let count = player.pad(PadChange::Disconnected).game().move_count();
    assert_eq!(player.settle().game().move_count(), count);
    assert_eq!(
        player.press(RightTrigger).settle().game().move_count(),
        count + 1
    );
}

#[test]
fn only_a_push_in_a_focused_window_wakes_the_loop() {
    let mut player = Player::playing(classic_game(42, ""));
    let wakes = Arc::new(AtomicUsize::new(0));
    let counter = Arc::clone(&wakes);
    player
        .resource::<Waker>()
        .connect(move || _ = counter.fetch_add(1, Relaxed));
    // The message of a real change of focus would have the store wake the loop too.
    let focus = |player: &mut Player, is_focused| {
        player.run(move |mut window: Single<&mut Window>| window.focused = is_focused);
        player.frame();
    };

    player.pad(PadChange::Stick(Vec2::X * 0.45));
    focus(&mut player, false);
    player.press(DPadLeft);
    focus(&mut player, true);
    assert_eq!((wakes.load(Relaxed), player.game().move_count()), (0, 0));

    player.press(DPadLeft);
    assert_eq!(wakes.load(Relaxed), 1);
    assert_eq!(*player.settle().game(), classic_game(42, "L"));
}

#[test]
fn only_a_big_merge_rumbles() {
    let mut player = Player::playing(game_from("32 32 0 0 / 64 0 0 0 / 0 0 0 0 / 0 0 0 0"));
    for (button, strengths) in [(DPadLeft, vec![]), (DPadUp, vec![0.28])] {
        player.press(button).frame();
        let rumbles = player
            .resource::<Messages<Rumble>>()
            .iter_current_update_messages();
        assert_eq!(
            Vec::from_iter(rumbles.map(|rumble| rumble.strength)),
            strengths
        );
    }
}

#[test]
fn prompts_name_the_buttons_of_the_pad_in_hand() {
    let mut player = Player::playing(classic_game(42, ""));
    assert!(!player.shows("LB"));
    assert!(player.press(DPadLeft).settle().shows("LB"));
    assert!(player.press(Select).settle().shows("LB, RB"));
}

#[test]
fn a_pad_is_offered_only_file_dialogs_that_it_can_work() {
    let can_open = |player: &mut Player| {
        player.settle().run(|controls: Controls| {
            (controls.iter().map(|found| found.control))
                .any(|control| control.id.name == "transfer-open" && control.is_enabled)
        })
    };
    let mut player = Player::playing(classic_game(42, "LURD"));
    assert!(!can_open(
        player.press(Start).settle().choose("files-title")
    ));
    assert!(can_open(player.arrows("D")));
    player
        .resource_mut::<Capabilities>()
        .file_dialogs
        .work_with_pads = true;
    assert!(can_open(player.press(DPadUp)));
}
