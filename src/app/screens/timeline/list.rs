//! The dialog that lists a game's turning points.

use crate::app::gameplay::{Replay, ReplayAction, Seek};
use crate::app::screens::prelude::*;
use crate::coach::{Review, TurningPoint};

#[derive(Component, Clone)]
#[require(Dialog)]
pub(super) struct TurningPoints;

impl Place for TurningPoints {
    fn view(&self, cx: &Context) -> View {
        let review = cx.find::<Replay>().and_then(Replay::review);
        let items = views![
            review
                .into_iter()
                .flat_map(|review| review.told().into_iter().map(|point| entry(review, point))),
            review.map(|review| paragraph(review.luck_sentence(), Caption)),
            button(back(phrase!("done")).first(), Icon::Check, Plain),
        ];
        cx.dialog(phrase!("review-list"), items)
    }
}

fn entry(review: &Review, point: &TurningPoint) -> View {
    let words = phrase!(
        "review-entry",
        number = point.number,
        role = review.role(point)
    );
    let control = Control::new(
        words,
        after_closing(ReplayAction::Ask(Seek::Before(point.number))),
    );
    button(
        control.in_row(point.number).first(),
        Icon::Flag,
        Emphasis::primary_if(Some(point.number) == review.cause),
    )
}
