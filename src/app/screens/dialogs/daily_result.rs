//! The result of one day's daily game, once the first try is done.

use jiff::civil::Date;

use super::outcome::{Outcome, outcome_column};
use crate::app::gameplay::{LoadGame, Purpose, StartGame};
use crate::app::screens::prelude::*;
use crate::store::Daily;

#[derive(Component)]
#[require(Dialog)]
pub(crate) struct DailyResult(pub Date);

impl Place for DailyResult {
    fn view(&self, cx: &Context) -> View {
        let (result, game) = match cx.library.daily(self.0) {
            Daily::Done { result, game } => (result, game),
            // A restored backup has brought back a first try that had been deleted.
            Daily::InProgress { id, .. } => (None, cx.library.summary(&id)),
            Daily::New => (None, None),
        };
        let outcome = game
            .as_ref()
            .map(Outcome::from)
            .or(result.as_ref().map(Outcome::from));
        let streak = phrase!(
            "daily-streak",
            days = cx.library.bests().dailies.streak(cx.today)
        );
        let load = |purpose| {
            game.as_ref().map_or(Action::new(|_| ()), |game| {
                LoadGame(game.id.clone(), purpose).into()
            })
        };
        let share = Control::new(
            phrase!("transfer-share"),
            load(Purpose::Send(Destination::Friend)),
        );
        let review = Control::new(phrase!("over-review"), load(Purpose::Replay));
        let practise = Control::new(phrase!("daily-practise"), StartGame::PractiseDaily(self.0));
        let buttons = [
            side_by_side([
                button(share.enabled_if(game.is_some()), Icon::Share2, Plain),
                button(
                    review.enabled_if(game.is_some()),
                    Icon::GraduationCap,
                    Plain,
                ),
            ]),
            button(practise, Icon::RotateCcw, Plain),
            button(back(phrase!("done")).first(), Icon::Check, Primary),
        ];
        let items = vec![
            outcome_column(streak, outcome.ok_or(phrase!("daily-deleted")), cx.layout),
            column(buttons).justify(JustifyContent::Center),
        ];
        cx.dialog(phrase!("daily-title").and(day_name(self.0)), items)
    }
}
