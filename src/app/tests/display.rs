//! The focus and the theme, as they are seen.

use super::*;
use crate::app::gameplay::quiz::Stage;
use crate::app::ui::Theme;
use crate::app::ui::theme::SystemIsDark;

fn rings(outlines: Query<&Outline, With<Control>>) -> usize {
    outlines
        .iter()
        .filter(|ring| ring.color.alpha() > 0.0)
        .count()
}

#[test]
fn the_focus_ring_waits_for_a_key() {
    let mut player = Player::at_menu();
    assert_eq!(
        [player.run(rings), player.arrows("D").settle().run(rings)],
        [0, 1]
    );
}

#[test]
fn the_d_pad_reaches_every_control_and_its_focus_can_be_seen() {
    use GamepadButton::{DPadDown, DPadLeft, DPadRight, DPadUp};
    let focus = |focus: Single<&Focus, With<InFront>>| focus.current;
    let mut tour = Tour::new();
    for (width, height) in [(360, 640), (640, 360)] {
        tour.player
            .press(GamepadButton::LeftThumb)
            .resize(width, height);
        tour.visit(|player| {
            // Where the D-pad moves tiles, each control has a pad button of its own.
            let moves_tiles = match player.front() {
                "Session" => player.scene() == Scene::Playing,
                "Replay" => player.place::<Replay>().unwrap().quiz.stage == Stage::Asking,
                place => place == "Practice",
            };
            if moves_tiles {
                return;
            }
            let place = format!("{width}×{height} {}", player.front());
            let mut unreached = player.run(|controls: Controls| {
                Vec::from_iter(controls.focusable().map(|it| it.control.id))
            });
            let mut to_leave = vec![player.run(focus).expect(&place)];
            while let Some(from) = to_leave.pop() {
                // Left and Right change a stepper's value, and step through a replay.
                let is_stepper = move |controls: Controls| {
                    controls
                        .with_id(from)
                        .is_some_and(|it| it.control.step_back.is_some())
                };
                let buttons = if player.run(is_stepper) || player.front() == "Replay" {
                    2
                } else {
                    4
                };
                for button in [DPadUp, DPadDown, DPadLeft, DPadRight]
                    .into_iter()
                    .take(buttons)
                {
                    player.run(move |mut focus: Single<&mut Focus, With<InFront>>| {
                        focus.current = Some(from)
                    });
                    // The editor's cursor keeps the focus until it is at the edge of the board.
                    for _ in 0..if from.name == "editor-cursor" { 4 } else { 1 } {
                        if player.run(focus) == Some(from) {
                            player.press(button).frame();
                        }
                    }
                    let reached = player.run(focus);
                    to_leave.extend(unreached.extract_if(.., |id| Some(*id) == reached));
                }
            }
            assert_eq!(
                (unreached, player.settle().run(rings)),
                (vec![], 1),
                "{place}"
            );
        });
    }
}

#[test]
fn the_theme_follows_the_system_until_one_is_chosen() {
    let background = |id| Theme::load(id).unwrap().colour(Paint::Background);
    let mut player = Player::at_menu();
    player.app.insert_resource(SystemIsDark(true));
    assert_eq!(
        player.settle().resource::<ClearColor>().0,
        background("dark")
    );
    player.tap("settings-title").tap("theme#1");
    assert_eq!(player.resource::<ClearColor>().0, background("light"));
}
