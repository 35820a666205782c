//! The result of one day's daily game, once the first try is done.

use jiff::civil::Date;

use super::words::{facts, par_verdict};
use crate::app::gameplay::{LoadGame, Purpose, StartGame};
use crate::app::screens::dialogs::outcome::{Outcome, outcome_column};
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
        let verdict = (outcome.as_ref()).and_then(|it| par_verdict(self.0, it.score, cx));
        let title = match cx.library.bests().dailies.is_late(self.0) {
            true => phrase!("daily-played-late"),
            false => phrase!("daily-done-unknown"),
        };
        let facts = facts(self.0, cx).map(|(name, value)| fact(name, label(value, Strong)));
        let load = |words, purpose| {
            Control::optional(
                words,
                game.as_ref().map(|it| LoadGame(it.id.clone(), purpose)),
            )
        };
        let share = load(phrase!("transfer-share"), Purpose::Share);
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
        let outcome = outcome.ok_or(phrase!("daily-deleted"));
        let verdict = verdict.map(|words| centred(words, Caption).muted().spoken());
        let rest = column(views![verdict, side_by_side(facts), buttons]);
        cx.picture_dialog(
            daily_name(self.0),
            outcome_column(title, outcome, cx.layout),
            rest,
        )
    }
}
