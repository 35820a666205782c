//! What else can be done with the game in a replay.

use super::list::TurningPoints;
use crate::app::gameplay::Replay;
use crate::app::gameplay::editor::Editor;
use crate::app::screens::dialogs::details::GameDetails;
use crate::app::screens::dialogs::files::Files;
use crate::app::screens::prelude::*;
use crate::app::screens::settings::{playback_times, step_playback_speed};

#[derive(Component, Clone)]
#[require(Dialog)]
pub(super) struct More;

impl Place for More {
    fn view(&self, cx: &Context) -> View {
        let buttons = cx.find().map(|replay: &Replay| {
            let (record, game) = (&replay.record, replay.game());
            let editor = show(Editor::new(*game.board(), game.setup().fours));
            let edit = Control::new(phrase!("timeline-edit"), after_closing(editor));
            let details = Control::new(phrase!("details-title"), show(GameDetails(record.clone())));
            let files = Control::new(phrase!("files-title"), show(Files(record.clone())));
            let has_points = !replay.turning_points().is_empty();
            let list =
                Control::new(phrase!("review-list"), show(TurningPoints)).enabled_if(has_points);
            let pace = phrase!("pace", times = playback_times(cx.settings));
            [
                button(list.first_if(has_points), Icon::Flag, Plain),
                button(details.first(), Icon::Timer, Plain),
                button(edit, Icon::Pencil, Plain),
                button(files, Icon::Share2, Plain),
                value_line(phrase!("choice-pace"), pace, step_playback_speed),
            ]
        });
        let close = button(back(phrase!("close")), Icon::X, Plain);
        cx.dialog(
            phrase!("more"),
            views![buttons.into_iter().flatten(), close],
        )
    }
}
