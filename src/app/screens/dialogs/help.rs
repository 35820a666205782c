//! How to play, for whoever asks.

use bevy::input::keyboard::Key;

use crate::app::input::Device;
use crate::app::screens::prelude::*;
use crate::app::services::Capabilities;
use crate::rules::Tile;

#[derive(Component, Clone)]
#[require(Dialog)]
pub(crate) struct Help;

impl Place for Help {
    fn view(&self, cx: &Context) -> View {
        let board = |tiles: &[Tile]| {
            pill(tiles.iter().map(|&tile| tile_picture(tile, 44.0)))
                .padding(Tight, Tight)
                .gap(Tight)
                .fill(Paint::Board)
        };
        let example = pill([
            board(&[Tile::TWO; 2]),
            icon(Icon::ArrowRight),
            board(&[Tile::FOUR]),
        ]);
        let line = |(job, input)| {
            row([
                paragraph(job, Body).muted().grow(),
                paragraph(input, Strong),
            ])
            .wrapping()
            .gap(Tight)
        };
        let items = vec![
            column([example, paragraph(phrase!("help-rules"), Body)]),
            column(controls(cx.device, cx.capabilities).into_iter().map(line)).padding(Zero, Tight),
            button(back(phrase!("help-done")).first(), Icon::Check, Primary).across(),
        ];
        cx.dialog(phrase!("help-title"), items)
    }
}

fn controls(device: Device, capabilities: &Capabilities) -> Vec<(Phrase, Phrase)> {
    let jobs = [
        phrase!("help-slide"),
        phrase!("help-undo-redo"),
        phrase!("play-hint"),
        phrase!("menu-new-game"),
        phrase!("play-pause"),
    ];
    let inputs = match device {
        Device::Keyboard | Device::Mouse => vec![
            phrase!("help-keys-slide"),
            // With the modifier it is Z on every layout. Alone, that key steers on AZERTY.
            phrase!(
                "help-keys-undo",
                key = if capabilities.command_key == Key::Super {
                    "Cmd"
                } else {
                    "Ctrl"
                }
            ),
            phrase!("help-keys-hint"),
            phrase!("help-keys-new"),
            phrase!("help-keys-pause"),
        ],
        Device::Gamepad(_) if device.is_remote() => {
            let mut inputs = vec![phrase!("help-button", name = "OK"); jobs.len()];
            inputs[0] = phrase!("help-remote-slide");
            inputs
        }
        Device::Gamepad(_) if let Some(pad) = device.button_names() => vec![
            phrase!("help-pad-slide"),
            phrase!("help-two-buttons", first = pad.undo, second = pad.redo),
            phrase!("help-button", name = pad.hint),
            phrase!("help-button", name = pad.new_game),
            phrase!("help-button", name = pad.pause),
        ],
        Device::Gamepad(_) => vec![
            phrase!("help-pad-slide"),
            phrase!("help-pad-undo"),
            phrase!("help-pad-hint"),
            phrase!("help-pad-new"),
            phrase!("help-pad-pause"),
        ],
        // Everything else has a button in plain sight.
        Device::Touch => vec![phrase!("help-swipe")],
    };
    jobs.into_iter().zip(inputs).collect()
}
