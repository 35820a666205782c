//! Timed sequences of reports, and the moves that they mean. Times are in milliseconds.

use GamepadButton::{DPadDown, DPadLeft, DPadRight, DPadUp};
use PadChange::{Button, Disconnected, HatX, HatY};
use proptest::prelude::*;

use super::*;
use crate::app::action::Input;
use crate::app::input::pad::Brand;
use crate::app::ui::layout::heading;
use crate::rules::testing::{any_direction, seeded};

type Report = (u64, usize, PadChange);

fn moves_of_pads(reports: &[Report]) -> String {
    let mut reader = Reader::default();
    let mut pushes = Vec::new();
    for &(time, id, change) in reports {
        let pad = Pad {
            id,
            brand: Brand::Unknown,
        };
        pushes.extend(reader.read(pad, change, Duration::from_millis(time)));
    }
    pushes.extend(reader.confirm(Duration::MAX));
    let letter = |push: &Push| match push.input {
        Input::Steer(direction) => direction.letter(),
        _ => '*',
    };
    pushes.iter().map(letter).collect()
}

fn moves(reports: &[(u64, PadChange)]) -> String {
    moves_of_pads(&Vec::from_iter(
        reports.iter().map(|&(time, change)| (time, 0, change)),
    ))
}

/// A stick that reports every 8 ms.
fn stick_path(path: impl IntoIterator<Item = Vec2>) -> String {
    let times = (0..).step_by(8);
    moves(&Vec::from_iter(
        times.zip(path.into_iter().map(PadChange::Stick)),
    ))
}

fn sideways(path: &[f32]) -> String {
    stick_path(path.iter().map(|&x| Vec2::X * x))
}

#[test]
fn a_flick_is_one_move_and_a_drift_is_none() {
    assert_eq!(sideways(&[0.1, -0.3, 0.25, -0.45, 0.0]), "");
    assert_eq!(sideways(&[-0.7, -1.0, -0.55, -0.9, 0.0]), "L");
    assert_eq!(sideways(&[0.62, 0.45, 0.63, 0.48, 0.61, 0.0]), "R");
}

#[test]
fn a_stick_that_rests_far_out_still_makes_every_move() {
    assert_eq!(sideways(&[0.45, 1.0, 0.46, 0.44, 1.0, 0.45]), "RR");
}

#[test]
fn a_rebound_is_no_move_but_a_quick_flick_back_is() {
    assert_eq!(sideways(&[1.0, 1.0, 0.0, -0.7, 0.0]), "R");
    assert_eq!(sideways(&[1.0, -0.9, -0.8, -0.6, -0.2, 0.65, 0.1]), "R");
    assert_eq!(
        sideways(&[&[1.0, 1.0, 0.0][..], &[-1.0; 8], &[0.0]].concat()),
        "RL"
    );
}

#[test]
fn a_stick_rolled_round_its_rim_moves_once_for_each_direction() {
    let circle = (0..=27).map(|step| Vec2::from_angle((step as f32 * 10.0).to_radians()));
    assert_eq!(stick_path(circle), "RDLU");
}

#[test]
fn a_slanted_flick_is_one_move() {
    let path = [
        (0.4, 0.35),
        (0.72, 0.69),
        (0.68, 0.73),
        (0.3, 0.7),
        (0.0, 0.0),
    ];
    assert_eq!(stick_path(path.map(Vec2::from)), "R");
}

#[test]
fn a_brushed_diagonal_is_one_move() {
    assert_eq!(
        moves(&[
            (0, HatX(-1.0)),
            (8, HatY(-1.0)),
            (88, HatY(0.0)),
            (90, HatX(0.0))
        ]),
        "L"
    );
    assert_eq!(
        moves(&[
            (0, HatX(-1.0)),
            (70, HatY(1.0)),
            (80, HatX(0.0)),
            (92, HatY(0.0))
        ]),
        "L"
    );
}

#[test]
fn a_roll_or_a_rock_onto_the_next_direction_is_two_moves() {
    assert_eq!(
        moves(&[
            (0, HatX(1.0)),
            (60, HatY(1.0)),
            (70, HatX(0.0)),
            (130, HatY(0.0))
        ]),
        "RD"
    );
    assert_eq!(
        moves(&[(0, HatX(1.0)), (20, HatX(-1.0)), (40, HatX(0.0))]),
        "RL"
    );
}

#[test]
fn a_pad_that_is_shown_twice_moves_once_but_two_players_both_move() {
    let press = |time, id| {
        [
            (time, id, Button(DPadUp, true)),
            (time + 1, id, Button(DPadUp, false)),
        ]
    };
    assert_eq!(moves_of_pads(&[press(0, 0), press(20, 1)].concat()), "U");
    assert_eq!(moves_of_pads(&[press(0, 0), press(90, 1)].concat()), "UU");
    assert_eq!(moves_of_pads(&[press(0, 0), press(20, 0)].concat()), "UU");
}

#[test]
fn a_d_pad_that_also_reports_as_a_hat_and_a_stick_moves_once() {
    let reports = [
        (0, Button(DPadLeft, true)),
        (0, HatX(-1.0)),
        (1, PadChange::Stick(-Vec2::X)),
    ];
    assert_eq!(moves(&reports), "L");
}

#[test]
fn a_pad_that_is_unplugged_holds_nothing() {
    let reports = [
        (0, HatX(1.0)),
        (60, HatY(1.0)),
        (70, Disconnected),
        (900, HatX(1.0)),
    ];
    assert_eq!(moves(&reports), "RR");
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn every_separate_push_is_exactly_its_move(
        pushes in prop::collection::vec((any_direction(), 0..3, 60..200u64, 1..200u64, -0.4..0.4f32), 0..30),
    ) {
        let (mut time, mut reports) = (0, Vec::new());
        for &(direction, way, hold, pause, slant) in &pushes {
            let ahead = heading(direction);
            let hat = |share: f32| if ahead.x == 0.0 { HatY(ahead.y * share) } else { HatX(ahead.x * share) };
            let button = [DPadLeft, DPadRight, DPadUp, DPadDown][direction as usize];
            let [down, up] = match way {
                0 => [true, false].map(|is_down| Button(button, is_down)),
                1 => [1.0, 0.0].map(hat),
                _ => [ahead + ahead.perp() * slant, ahead * slant].map(PadChange::Stick),
            };
            reports.extend([(time, down), (time + hold, up)]);
            time += hold + pause;
        }
        let expected: String = pushes.iter().map(|push| push.0.letter()).collect();
        prop_assert_eq!(moves(&reports), expected);
    }
}
