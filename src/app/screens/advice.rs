//! A hint in words.

use bevy::prelude::*;

use crate::app::tiles::arrow_icon;
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::{Fill, Spoken, TextStyle, column, each, icon, paragraph, pill};
use crate::coach::Advice;

pub(super) fn advice_banner(advice: &Advice) -> impl Bundle + use<> {
    let line = |words, style| (paragraph(words, style, Paint::OnAccent), Spoken);
    let mut lines = vec![line(advice.reason.clone(), TextStyle::Strong)];
    lines.extend(
        advice
            .remark()
            .map(|remark| line(remark, TextStyle::Caption)),
    );
    (
        Node {
            min_height: px(44),
            padding: UiRect::axes(px(10), px(2)),
            ..pill()
        },
        Fill(Paint::Accent),
        children![
            icon(arrow_icon(advice.direction), Paint::OnAccent),
            (
                Node {
                    row_gap: px(0),
                    min_width: px(0),
                    ..column()
                },
                each(lines)
            ),
        ],
    )
}
