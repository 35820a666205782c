//! What a paste, a link or a file was read as. Nothing replaces a game in progress on a guess.

use super::outcome::{Outcome, outcome_column};
use crate::app::gameplay::ReplayGame;
use crate::app::gameplay::arrival::accept;
use crate::app::screens::prelude::*;
use crate::store::Recognised;

#[derive(Component)]
#[require(Dialog)]
pub(crate) struct OpenedGame(pub Recognised);

impl Place for OpenedGame {
    fn view(&self, cx: &Context) -> View {
        let Recognised { opened, stored } = &self.0;
        let record = stored
            .as_ref()
            .map_or(&opened.record, |stored| &stored.record);
        let has_moves = record.game.move_count() > 0;
        let is_known = stored
            .as_ref()
            .is_some_and(|stored| cx.library.summary(&stored.id).is_some());
        let remark = match cx.library.in_progress().next() {
            _ if is_known => Some(phrase!("opened-known")),
            own => own.map(|_| phrase!("opened-keeps-yours")),
        };
        let game = self.0.clone();
        let begin = Action::new(move |world| accept(world, game.clone()));
        let words = if record.game.board().is_over() {
            phrase!("transfer-open")
        } else {
            phrase!("menu-play")
        };
        let watch = Control::new(
            phrase!("shared-watch"),
            ReplayGame::FromStart(record.clone()),
        );
        let others = views![
            has_moves.then(|| button(watch, Icon::Eye, Plain)),
            button(back(phrase!("close")), Icon::X, Plain),
        ];
        let buttons = views![
            opened
                .warnings
                .iter()
                .map(|warning| centred(warning.clone(), Caption).spoken()),
            remark.map(|remark| centred(remark, Body).spoken()),
            button(
                Control::new(words, begin).with_id("opened-play").first(),
                Icon::Play,
                Primary
            ),
            side_by_side(others),
        ];
        let name = game_name(record);
        let items = vec![
            outcome_column(name, Ok(Outcome::from(record)), cx.layout),
            column(buttons).justify(JustifyContent::Center),
        ];
        cx.dialog(phrase!("opened-title"), items)
    }
}
