//! The question before a game's first undo, hint or autoplay.

use crate::app::gameplay::{Assist, AssistGranted, MoveAction, Session};
use crate::app::screens::prelude::*;
use crate::app::screens::settings::change;

#[derive(Component)]
#[require(Dialog)]
pub(crate) struct Consent(pub Assist);

impl Place for Consent {
    fn view(&self, cx: &Context) -> View {
        let (words, symbol) = match self.0 {
            Assist::Undo => (phrase!("undo"), Icon::Undo2),
            Assist::Hint => (phrase!("play-hint"), Icon::Lightbulb),
            Assist::Autoplay => (phrase!("pause-autoplay"), Icon::Bot),
        };
        let cost = match self.0 {
            _ if cx.find::<Session>().is_some_and(Session::is_over) => phrase!("consent-finished"),
            Assist::Undo | Assist::Hint => phrase!("consent-helped"),
            Assist::Autoplay => phrase!("consent-autoplay"),
        };
        let agree = Control::new(words, after_closing(AssistGranted(self.0)))
            .with_id("consent-agree")
            .first();
        let stop_asking = Control::new(
            phrase!("consent-never"),
            change(|it| it.ask_before_help ^= true),
        );
        let items = vec![
            paragraph(cost, Body).spoken(),
            switch(stop_asking, !cx.settings.ask_before_help),
            side_by_side([
                button(back(phrase!("consent-decline")), Icon::X, Plain),
                button(agree, symbol, Primary),
            ])
            .across(),
        ];
        cx.dialog(phrase!("consent-title"), items)
    }

    /// Someone who asked by accident, and swipes on, has answered.
    fn input(&self, input: Input, _: &Context) -> Option<Action> {
        let Input::Swipe(direction) = input else {
            return None;
        };
        Some(after_closing(MoveAction::Slide(direction)))
    }
}
