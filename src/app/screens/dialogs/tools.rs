//! The buttons beside a board, for a remote. Its D-pad slides the tiles, so OK brings them here.

use crate::app::screens::prelude::*;

#[derive(Component, Clone)]
#[require(Dialog)]
pub(crate) struct Tools;

impl Place for Tools {
    fn view(&self, cx: &Context) -> View {
        let tools = cx.tools();
        let count = tools.len();
        let buttons = tools.into_iter().zip(1..).map(|(tool, number)| {
            let mut control = tool.control;
            control.action = after_closing(control.action);
            // A second OK by mistake must not undo a move, or leave the game.
            let is_first = control.id.name == "play-hint" || number == count;
            button(control.first_if(is_first), tool.icon, Plain)
        });
        cx.dialog(phrase!("tools-title"), buttons.collect())
    }
}
