//! The size and the mode of the editor's board, and other boards to start from.

use crate::app::gameplay::editor::{Edit, Editor};
use crate::app::screens::prelude::*;
use crate::formats::names::mode_name;
use crate::rules::{Board, Fours, Size};

#[derive(Component, Clone)]
#[require(Dialog)]
pub(super) struct BoardSetup;

impl Place for BoardSetup {
    fn view(&self, cx: &Context) -> View {
        let items = cx.find().map(|editor| items(editor, cx));
        cx.dialog(phrase!("editor-setup"), items.unwrap_or_default())
    }
}

fn items(editor: &Editor, cx: &Context) -> Vec<View> {
    let (board, fours, size) = (*editor.board(), editor.fours(), editor.board().size());
    let resize = |rows: isize, columns: isize| {
        let rows = size.rows().saturating_add_signed(rows);
        let columns = size.columns().saturating_add_signed(columns);
        Edit::Resize(Size::new(rows, columns).unwrap_or(size)).into()
    };
    let mode = |step: Step| {
        Edit::Replace(board, step.cycle(&Fours::MODES, &fours).unwrap_or(fours)).into()
    };
    let count = |count: usize| Phrase::verbatim(count.to_string());
    let steppers = [
        stepper("rows", phrase!("editor-rows"), count(size.rows()), |step| {
            resize(step.sign(), 0)
        }),
        stepper(
            "columns",
            phrase!("editor-columns"),
            count(size.columns()),
            |step| resize(0, step.sign()),
        ),
        stepper("mode", phrase!("choice-mode"), mode_name(fours), mode),
    ];
    let empty = after_closing(Edit::Replace(Board::empty(size), fours));
    let current = cx.library.in_progress().next().map(|saved| {
        let game = &saved.record.game;
        after_closing(Edit::Replace(*game.board(), game.setup().fours))
    });
    let empty = Control::new(phrase!("editor-clear"), empty);
    let current = Control::optional(phrase!("editor-current"), current);
    let buttons = [
        button(empty, Icon::Eraser, Plain),
        button(current, Icon::Copy, Plain),
        button(back(phrase!("done")).first(), Icon::Check, Primary),
    ];
    vec![column(steppers), column(buttons)]
}
