//! Someone else's game, beside the player's own with the same new tiles.

use super::outcome::{Outcome, outcome_column};
use crate::app::gameplay::{ReplayGame, StartGame};
use crate::app::screens::prelude::*;
use crate::formats::Record;
use crate::store::{Daily, Library};

/// The game, and what was odd about the message that it came in.
#[derive(Component)]
#[require(Dialog)]
pub(crate) struct SharedGame(pub Record, pub Vec<Phrase>);

impl SharedGame {
    fn own_outcome(&self, library: &Library) -> Option<Outcome> {
        match self.0.details.daily.map(|date| library.daily(date)) {
            Some(Daily::Done {
                game: Some(game), ..
            }) => Some(Outcome::from(&game)),
            Some(Daily::Done {
                result: Some(result),
                ..
            }) => Some(Outcome::from(&result)),
            _ => library
                .history()?
                .own_game_on(self.0.game.setup())
                .map(Outcome::from),
        }
    }
}

impl Place for SharedGame {
    fn view(&self, cx: &Context) -> View {
        let theirs = Outcome::from(&self.0);
        let own = self.own_outcome(cx.library);
        let has_seed = !self.0.is_from_position();
        let points = grouped(
            own.as_ref()
                .map_or(theirs.score, |own| own.score.abs_diff(theirs.score)),
        );
        let verdict = match &own {
            None if has_seed => phrase!("shared-challenge", points = points),
            None => phrase!("shared-no-seed", points = points),
            Some(own) if own.score > theirs.score => phrase!("shared-ahead", points = points),
            Some(own) if own.score < theirs.score => phrase!("shared-behind", points = points),
            Some(_) => phrase!("shared-level"),
        };
        let (words, symbol) = match &own {
            None => (phrase!("shared-play"), Icon::Play),
            Some(own) if own.is_over => (phrase!("daily-practise"), Icon::RotateCcw),
            Some(_) => (phrase!("shared-continue"), Icon::Play),
        };
        let invites_play = has_seed && own.as_ref().is_none_or(|own| !own.is_over);
        let play = Control::new(words, StartGame::SameAs(self.0.clone().into()));
        let play = play.with_id("shared-play").lead_if(invites_play);
        let watch = ReplayGame::FromStart(self.0.clone());
        let watch = Control::new(phrase!("shared-watch"), watch).lead_if(!invites_play);

        let columns = views![
            outcome_column(phrase!("shared-theirs"), Ok(theirs), cx.layout),
            has_seed.then(|| outcome_column(
                phrase!("shared-yours"),
                own.ok_or(phrase!("shared-not-played")),
                cx.layout
            )),
        ];
        let buttons = views![
            self.1
                .iter()
                .map(|warning| centred(warning.clone(), Caption).spoken()),
            centred(verdict, Strong).spoken(),
            has_seed.then(|| button(play, symbol, Emphasis::primary_if(invites_play))),
            side_by_side([
                button(watch, Icon::Eye, Emphasis::primary_if(!invites_play)),
                button(back(phrase!("close")), Icon::X, Plain),
            ]),
        ];
        let items = vec![
            side_by_side(columns),
            column(buttons).justify(JustifyContent::Center),
        ];
        cx.dialog(game_name(&self.0), items)
    }
}
