//! The question before deleting a game, which cannot be undone.

use crate::app::screens::prelude::*;
use crate::app::services::Storage;
use crate::store::Summary;

#[derive(Component, Clone)]
#[require(Dialog)]
pub(super) struct ConfirmDelete(pub Summary);

impl Place for ConfirmDelete {
    fn view(&self, cx: &Context) -> View {
        // Another window may play it on while the question is open.
        let game = cx.library.summary(&self.0.id).unwrap_or(self.0.clone());
        let warning = phrase!(
            "delete-warning",
            score = grouped(game.score),
            moves = game.move_count
        );
        let delete =
            Action::new(move |world| world.resource_mut::<Storage>().delete(game.id.clone()));
        let answers = [
            button(back(phrase!("delete-keep")).first(), Icon::X, Plain),
            button(
                Control::new(phrase!("delete"), after_closing(delete)),
                Icon::Trash2,
                Danger,
            ),
        ];
        let items = vec![
            paragraph(warning, Body).across(),
            side_by_side(answers).across(),
        ];
        cx.dialog(phrase!("delete-title"), items)
    }
}
