//! The board editor.

mod keypad;
mod setup;

use self::keypad::{key_id, keypad};
use self::setup::BoardSetup;
use super::share::Share;
use super::why::Why;
use crate::app::gameplay::editor::{Edit, Editor, EditorAdvice, LastEdited};
use crate::app::gameplay::{Marks, PlayGame, SendGame};
use crate::app::screens::prelude::*;
use crate::app::tiles::{CellControls, shown_line};
use crate::app::ui::control::ControlId;
use crate::app::ui::focus::focus_on;
use crate::formats::Record;
use crate::formats::names::size_name;
use crate::rules::Board;
use crate::store::Saved;

/// Of all the cells, only the cursor's can have the focus, so the two can never part.
const CURSOR: ControlId = ControlId {
    name: "editor-cursor",
    index: 0,
};

/// The editor as it was left, or else with an empty board.
pub(super) fn last_edited(cx: &Context) -> Editor {
    let empty = (Board::empty(cx.settings.size), cx.settings.fours);
    let (board, fours) = cx.world.resource::<LastEdited>().0.unwrap_or(empty);
    Editor::new(board, fours)
}

impl Place for Editor {
    fn view(&self, cx: &Context) -> View {
        let (board, record) = (*self.board(), self.record());
        let advice = cx.find::<EditorAdvice>().zip(record.as_ref());
        let marks = advice.and_then(|(advice, record)| advice.hint.marks(&record.game));
        let marks = Marks {
            outlined: vec![self.cursor()],
            ..marks.unwrap_or_default()
        };
        let cell = |cell| {
            let control = Control::new(cell_name(&board, cell), Edit::Select(cell));
            match cell == self.cursor() {
                true => control.with_id(CURSOR.name).first(),
                false => (control
                    .with_id("editor-cell")
                    .in_row(board.size().index(cell)))
                .unfocusable(),
            }
        };
        let cells = CellControls(board.size().cells().map(cell).collect());
        let stage = Stage {
            head: vec![
                title_bar(self),
                column(status(advice, cx))
                    .grow()
                    .justify(JustifyContent::Center),
            ],
            board: shown_line(board, marks, None).with_latest(cells),
            foot: vec![
                keypad(self, cx.layout),
                tool_row(cx.layout, tools(self, record), false).gap(Tight),
            ],
            size: board.size(),
            kept: cx.layout.if_tall((130.0, 220.0), (96.0, 158.0)),
            least_width: 284.0,
        };
        stage.view(cx.layout, cx.scrolling)
    }

    fn input(&self, input: Input, cx: &Context) -> Option<Action> {
        // Until its first frame, no control has the focus.
        let is_on_board = cx.focus.current.is_none_or(|id| id == CURSOR);
        let has_pad = cx.device.pad().is_some();
        let towards = |direction| self.board().size().neighbour(self.cursor(), direction);
        let edit = match input {
            Input::Steer(direction) if is_on_board => Edit::Select(towards(direction)?),
            // A pad has no digits, so its buttons lead to the keys and back.
            Input::Confirm if is_on_board && has_pad => return Some(focus_on(key_id(1))),
            Input::Back if !is_on_board && has_pad => return Some(focus_on(CURSOR)),
            Input::Confirm if is_on_board => Edit::SelectNext,
            Input::Digit(digit) => return Some(focus_on(CURSOR).then(Edit::Type(digit))),
            Input::Erase => Edit::Erase,
            Input::Undo => Edit::Undo,
            Input::Redo => Edit::Redo,
            Input::Hint => {
                let why = cx.find::<EditorAdvice>()?.hint.why(&self.record()?.game)?;
                return Some(show(Why::new(why)));
            }
            Input::Send(destination) => {
                let send = self
                    .record()
                    .map(|record| SendGame(record, destination).into());
                return Some(send.unwrap_or_default());
            }
            _ => return None,
        };
        Some(edit.into())
    }

    fn repeats(&self, input: Input) -> bool {
        matches!(input, Input::Steer(_) | Input::Undo | Input::Redo)
    }
}

fn title_bar(editor: &Editor) -> View {
    let size = size_name(editor.board().size());
    let name = with_value(&phrase!("editor-setup"), &size);
    let setup = Control::new(name, show(BoardSetup)).with_id("editor-setup");
    let setup = picker(setup, label(size, Strong));
    row([
        icon_button(back(phrase!("back")), Icon::ArrowLeft, Plain),
        paragraph(phrase!("editor-title"), Heading).share(),
        setup,
    ])
    .wrapping()
}

/// The coach's advice, or why there is none.
fn status(advice: Option<(&EditorAdvice, &Record)>, cx: &Context) -> Option<View> {
    let words = match advice.map(|(it, record)| (&it.hint, it.is_withheld, &record.game)) {
        None if cx.device.is_keyboard_near() => phrase!("editor-how-keys"),
        None => phrase!("editor-how"),
        Some((hint, _, game)) if let Some(advice) = hint.advice(game) => {
            return Some(news(arrow(advice.direction), advice.reason.clone(), None));
        }
        Some((_, true, _)) => phrase!("timeline-hint-in-game"),
        Some((.., game)) if game.board().is_over() => phrase!("editor-over"),
        Some((hint, _, game)) if hint.waits_for_coach(game) => phrase!("coach-loading"),
        Some(_) => return None,
    };
    Some(centred(words, Caption).muted().spoken())
}

fn tools(editor: &Editor, record: Option<Record>) -> Vec<Tool> {
    let share = record.clone().map(Share).map(show);
    let play = record.filter(Record::is_in_progress).map(|record| {
        Action::new(move |world| world.trigger(PlayGame::chosen(Saved::new(record.clone()))))
    });
    let undo = editor.can_undo().then_some(Edit::Undo);
    let tool = |control, symbol| Tool::new(control, symbol, None);
    let mut play = tool(Control::optional(phrase!("menu-play"), play), Icon::Play);
    play.stands_out = true;
    vec![
        tool(Control::optional(phrase!("editor-undo"), undo), Icon::Undo2),
        tool(
            Control::new(phrase!("editor-turn"), Edit::Turn),
            Icon::RotateCw,
        ),
        tool(
            Control::new(phrase!("editor-mirror"), Edit::Mirror),
            Icon::FlipVertical2,
        ),
        tool(
            Control::optional(phrase!("transfer-share"), share),
            Icon::Share2,
        ),
        play,
    ]
}
