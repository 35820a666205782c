//! A television's remote, which has only a D-pad, OK and Back.

use std::collections::HashSet;

use super::practice::lesson;
use super::*;
use crate::app::gameplay::practice::Practice;
use crate::app::input::{Brand, Device, Pad};
use crate::app::services::capabilities::Leaving;
use crate::app::ui::control::ControlId;
use crate::app::ui::layout::SafeArea;
use crate::coach::practice::Standing;

fn on_a_television(player: &mut Player) {
    player
        .resource_mut::<Capabilities>()
        .file_dialogs
        .work_with_pads = true;
    let brand = Brand::Remote;
    *player.resource_mut() = Device::Gamepad(Pad { id: 0, brand });
    *player.resource_mut() = SafeArea(Some(Rect::new(48.0, 27.0, 912.0, 513.0)));
    player.resize(960, 540);
}

fn usable(player: &mut Player) -> HashSet<ControlId> {
    player.run(|controls: Controls| -> HashSet<_> {
        let enabled = controls
            .focusable()
            .filter(|found| found.control.is_enabled);
        enabled.map(|found| found.control.id).collect()
    })
}

/// Every control that some run of the D-pad brings the focus to.
fn reached_by_dpad(player: &mut Player) -> HashSet<ControlId> {
    let current =
        |player: &mut Player| player.run(|focus: Single<&Focus, With<InFront>>| focus.current);
    let mut waiting = Vec::from_iter(current(player));
    let mut reached = HashSet::from_iter(waiting.clone());
    // The editor's cursor keeps the focus until it is at the edge of the board.
    let presses = if player.front() == "Editor" { 4 } else { 1 };
    while let Some(from) = waiting.pop() {
        let is_stepper = player.run(move |controls: Controls| {
            controls
                .with_id(from)
                .is_some_and(|found| found.control.step_back.is_some())
        });
        // Sideways would change the value, or the move of a replay.
        let is_upright = is_stepper || player.front() == "Replay";
        for button in ["U", "D", "L", "R"]
            .into_iter()
            .take(if is_upright { 2 } else { 4 })
        {
            player.run(move |mut focus: Single<&mut Focus, With<InFront>>| {
                focus.current = Some(from)
            });
            for _ in 0..presses {
                let to = current(player.remote(button).settle());
                waiting.extend(to.filter(|&to| reached.insert(to)));
                if to != Some(from) {
                    break;
                }
            }
        }
    }
    reached
}

#[test]
fn the_dpad_and_ok_reach_every_control_on_every_screen() {
    let mut tour = Tour::new();
    on_a_television(&mut tour.player);
    tour.visit(|player| {
        let (wanted, place) = (usable(player), player.front().to_owned());
        let slides = match place.as_str() {
            "Session" => !player.session().is_over(),
            "Practice" => true,
            // A question is answered with the D-pad, and Back leaves it.
            "Replay" if player.shows("Show the answer") => return,
            _ => false,
        };
        if slides {
            assert_eq!(player.remote(".").settle().front(), "Tools");
        }
        let missed = &wanted - &reached_by_dpad(player);
        assert_eq!(missed, HashSet::new(), "in {place}");
        if slides {
            assert_eq!(player.input(Input::SystemBack).settle().front(), place);
        }
    });
}

#[test]
fn ok_leads_to_a_hint_and_to_an_undo_and_then_back_to_the_board() {
    let mut player = Player::playing_unasked(classic_game(42, "LU"));
    on_a_television(&mut player);
    player
        .remote("..")
        .frames_until(|player| player.front() == "Session" && player.marks().good.is_some());
    assert_eq!(player.remote(".").settle().focus(), "play-hint");
    player
        .input(Input::Tab(crate::app::action::Step::Backward))
        .settle();
    player.remote(".UR").settle();
    assert_eq!(*player.game(), classic_game(42, "LUR"));
}

#[test]
fn back_leaves_the_focus_in_sight() {
    let mut player = Player::playing(classic_game(42, "LU"));
    on_a_television(&mut player);
    player.resource_mut::<Capabilities>().leaving = Leaving::ToBackground(|| ());
    player.key(KeyCode::BrowserBack, Key::BrowserBack).settle();
    assert_eq!(player.front(), "Menu");
    assert!(player.resource::<bevy::input_focus::InputFocusVisible>().0);
}

#[test]
fn after_an_exercise_the_dpad_moves_between_its_buttons() {
    let mut player = Player::regular();
    on_a_television(&mut player);
    player.choose("practice-title").choose(lesson(0));
    let is_going = |player: &Player| {
        *player.place::<Practice>().unwrap().attempt.standing() == Standing::Going
    };
    for button in ["U", "R", "D", "L"].into_iter().cycle().take(200) {
        if is_going(&player) {
            player.remote(button).settle();
        }
    }
    assert!(!is_going(&player));
    assert_eq!(
        &usable(&mut player) - &reached_by_dpad(&mut player),
        HashSet::new()
    );
}
