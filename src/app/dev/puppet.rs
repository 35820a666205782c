//! Lets `scripts/record` work the real window by the ids of its controls. It takes one command a
//! line on standard input, and answers each once the screen is at rest.

use std::sync::mpsc::channel;
use std::time::Duration;

use bevy::prelude::*;
use bevy_tweening::TweenAnim;

use crate::app::action::{Input, InputQueue};
use crate::app::gameplay::arrival::arrive;
use crate::app::input::{Brand, Device, Pad};
use crate::app::services::{Inbox, Notices, Storage};
use crate::app::ui::Controls;
use crate::app::ui::control::Reachable;
use crate::rules::Direction;
use crate::store::Incoming;

/// How often a control that is not there yet is looked for, and how long between.
const TRIES: usize = 2400;
const PAUSE: Duration = Duration::from_millis(25);

pub(crate) fn plugin(app: &mut App) {
    if std::env::var_os("TWENTY48_PUPPET").is_some() {
        let inbox = app.world().resource::<Inbox>().clone();
        std::thread::spawn(move || {
            for line in std::io::stdin().lines().map_while(Result::ok) {
                let is_done =
                    until(&inbox, move |world| obey(world, &line)) && until(&inbox, is_at_rest);
                println!("{}", if is_done { "done" } else { "failed" });
            }
        });
    }
}

fn until(inbox: &Inbox, attempt: impl Fn(&mut World) -> bool + Clone + Send + 'static) -> bool {
    (0..TRIES).any(|_| {
        let ((answer, answers), attempt) = (channel(), attempt.clone());
        inbox.post(move |world| _ = answer.send(attempt(world)));
        let has_worked = answers.recv().unwrap_or_default();
        std::thread::sleep(PAUSE);
        has_worked
    })
}

fn is_at_rest(world: &mut World) -> bool {
    world.resource::<InputQueue>().is_idle() && world.query::<&TweenAnim>().iter(world).len() == 0
}

fn obey(world: &mut World, line: &str) -> bool {
    let (command, argument) = line.split_once(' ').unwrap_or((line, ""));
    let mut inputs = Vec::new();
    match command {
        "press" | "await" => match world.run_system_cached_with(find, argument.to_owned()) {
            Ok(Some(control)) => {
                inputs.extend((command == "press").then_some(Input::Press(control)))
            }
            _ => return false,
        },
        "slide" => inputs.extend(
            argument
                .chars()
                .filter_map(Direction::from_letter)
                .map(Input::Swipe),
        ),
        "back" => inputs.push(Input::Back),
        "open" => arrive(world, Incoming::read_path(argument.as_ref())),
        "theme" => {
            (world.resource_mut::<Storage>()).change_settings(|it| it.theme = argument.into())
        }
        "device" => world.insert_resource(match argument {
            "touch" => Device::Touch,
            "remote" => Device::Gamepad(Pad {
                id: 0,
                brand: Brand::Remote,
            }),
            _ => Device::Keyboard,
        }),
        _ => return false,
    }
    world.resource_mut::<Notices>().shown.clear();
    let mut queue = world.resource_mut::<InputQueue>();
    inputs.into_iter().for_each(|input| queue.push(input));
    true
}

/// By its id, or with `id#3` the one in that row.
fn find(In(wanted): In<String>, controls: Controls) -> Option<Entity> {
    let is_it = |found: &Reachable| {
        let id = found.control.id;
        found.control.is_enabled
            && (wanted == id.name || wanted == format!("{}#{}", id.name, id.index))
    };
    controls.iter().find(is_it).map(|found| found.entity)
}
