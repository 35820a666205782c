//! Leaving the game, and the question before that while saving fails.

use crate::app::gameplay::SendGame;
use crate::app::screens::prelude::*;
use crate::app::services::capabilities::Leaving;
use crate::app::services::{Capabilities, Storage};
use crate::formats::Record;

pub(crate) fn quit(world: &mut World) {
    match world.resource::<Capabilities>().leaving {
        Leaving::Never => {}
        Leaving::ToBackground(leave) => leave(),
        Leaving::Quit => {
            let unsaved = world.resource::<Storage>().workers().flush();
            match unsaved
                .into_iter()
                .max_by_key(|game| game.details.played_at)
            {
                Some(latest) => open(world, ConfirmQuit(latest)),
                None => exit(world),
            }
        }
    }
}

fn exit(world: &mut World) {
    world.write_message(AppExit::Success);
}

/// It holds the latest game that could not be saved.
#[derive(Component)]
#[require(Dialog)]
struct ConfirmQuit(Record);

impl Place for ConfirmQuit {
    fn view(&self, cx: &Context) -> View {
        let copy = Control::new(
            phrase!("quit-copy"),
            SendGame(self.0.clone(), Destination::Clipboard),
        )
        .first();
        let quit = Control::new(phrase!("menu-quit"), Action::new(exit));
        let items = vec![
            paragraph(
                phrase!("quit-warning", moves = self.0.game.move_count()),
                Body,
            )
            .across(),
            button(copy, Icon::Copy, Primary),
            side_by_side([
                button(back(phrase!("quit-stay")), Icon::X, Plain),
                button(quit, Icon::LogOut, Danger),
            ]),
        ];
        cx.dialog(phrase!("quit-title"), items)
    }
}
