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
        let figures = result.as_ref().map(Outcome::from);
        let outcome = game.as_ref().map(Outcome::from).or(figures);
        let days = cx.library.bests().dailies.streak(cx.today);
        let streak = phrase!("daily-streak", days = days);
        let load = |words, purpose| {
            let action = game
                .as_ref()
                .map(|it| LoadGame(it.id.clone(), purpose).into());
            Control::new(words, action.unwrap_or(Action::new(|_| ()))).enabled_if(game.is_some())
        };
        let send = Purpose::Send(Destination::Friend);
        let share = load(phrase!("transfer-share"), send);
        let review = load(phrase!("over-review"), Purpose::Replay);
        let practise = Control::new(phrase!("daily-practise"), StartGame::PractiseDaily(self.0));
        let buttons = [
            side_by_side([
                button(share, Icon::Share2, Plain),
                button(review, Icon::GraduationCap, Plain),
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
