//! The parts that screens are made of. A screen says what, and each widget says how.

mod boxes;
mod button;
mod choices;
mod frames;
mod text;

pub(crate) use boxes::{card, column, grid, pill, row, side_by_side, square, stack};
pub(crate) use button::{
    Emphasis, Tool, back, button, chip, icon_button, large_button, picker, pressable, row_button,
    tool, tool_row,
};
pub(crate) use choices::{
    list_line, segment, slider_line, stepper, switch, value_line, with_value,
};
pub(crate) use frames::{HoldsNotices, Stage, dialog, page};
pub(crate) use text::{
    centred, fact, figure, icon, label, language_name, message, news, number, paragraph, small_icon,
};
