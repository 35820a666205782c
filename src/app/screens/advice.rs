//! A hint in words.

use bevy::prelude::*;

use crate::app::tiles::arrow_icon;
use crate::app::ui::widgets::news;
use crate::coach::Advice;
use crate::locale::Phrase;

/// `remark` takes the place of the coach's own.
pub(super) fn advice_line(advice: &Advice, remark: Option<Phrase>) -> impl Bundle + use<> {
    news(
        arrow_icon(advice.direction),
        advice.reason.clone(),
        remark.or(advice.remark()),
    )
}
