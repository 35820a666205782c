//! Drops what is drawn around a grid's cells: blank lines, rules and padding.

use std::collections::HashSet;

use super::cells;
use super::pieces::{Piece, width};

/// The pieces that are left, and the rules that were dropped.
pub(super) fn strip(mut pieces: Vec<Piece>) -> (Vec<Piece>, Vec<Piece>) {
    // Tabs alone are an empty row only where tabs separate the cells.
    let by_tabs = |row: &Piece| row.text.matches('\t').count() + 1 == row.cells.len();
    let has_tabs = (pieces.iter()).any(|row| row.is_row() && by_tabs(row) && !row.is_blank());
    pieces.retain(|piece| !piece.text.trim().is_empty() || (has_tabs && piece.is_row()));
    drop_markdown_head(&mut pieces);

    let is_empty_row = empty_row_test(&pieces);
    let is_dropped = |piece: &Piece| is_rule(piece) && !is_empty_row(piece);
    let rules = Vec::from_iter(pieces.iter().filter(|piece| is_dropped(piece)).cloned());
    let mut pieces = without_padding(&Vec::from_iter(pieces.split(is_dropped)));
    keep_outer_cells(&mut pieces);
    (pieces, rules)
}

/// A line of drawing characters, unless it has one of them to a cell, as in `- - -`.
fn is_rule(piece: &Piece) -> bool {
    let draws = |c: char| "-_=+*~#:|`[](){},; \t".contains(c) || ('─'..='▟').contains(&c);
    let is_mark = |cell: &&String| ["", "-", "_", "*"].contains(&cell.as_str());
    let has_cells = piece.cells.len() >= 2 || piece.has_bars();
    let is_row = has_cells && piece.cells.iter().filter(is_mark).count() * 2 > piece.cells.len();
    !is_row && piece.text.chars().all(draws)
}

/// Tells whether a rule such as `-- -- --` is an empty row. It is if the board lacks rows, and
/// either the other rows draw their cells that way or such lines make it square.
fn empty_row_test(pieces: &[Piece]) -> impl Fn(&Piece) -> bool + use<> {
    let rows = Vec::from_iter(pieces.iter().filter(|it| it.is_row() && !is_rule(it)));
    let (height, width) = (rows.len(), width(rows.iter().copied()));
    let has_cells = move |rule: &Piece| {
        rule.is_row()
            && rule.cells.len() == width
            && rule.cells.iter().all(|it| *it == rule.cells[0])
    };
    let written: HashSet<String> = rows.iter().flat_map(|row| row.cells.clone()).collect();
    let pads = written.iter().any(|it| it.len() > 1 && it.contains('_'));
    let candidates = pieces
        .iter()
        .filter(|it| is_rule(it) && has_cells(it) && !it.has_bars());
    let make_square = height + candidates.count() == width;
    move |rule| {
        let is_drawn_so = || written.contains(&rule.cells[0]) || (pads && rule.text.contains('_'));
        height != width && has_cells(rule) && (is_drawn_so() || (make_square && !rule.has_bars()))
    }
}

/// A Markdown table must have a head, which people leave blank or fill with labels.
fn drop_markdown_head(pieces: &mut Vec<Piece>) {
    let start = pieces.iter().take_while(|piece| !piece.has_bars()).count();
    let [head, rule, body @ ..] = &pieces[start..] else {
        return;
    };
    let is_dashes = |cell: &String| cell.contains('-') && cell.trim_matches(['-', ':']).is_empty();
    let rows = body.iter().take_while(|it| it.is_row() && it.has_bars());
    if rule.has_bars() && rule.cells.iter().all(is_dashes) && rows.count() == head.cells.len() {
        if head.is_blank() {
            pieces.drain(start..start + 2);
        } else if !head.is_row() || !body.iter().any(|row| row.text.contains('-')) {
            pieces.remove(start + 1);
        }
    }
}

/// In a box whose cells are several lines tall, each band of lines between rules is one row.
fn without_padding(bands: &[&[Piece]]) -> Vec<Piece> {
    let is_boxed = |band: &[Piece]| band.iter().any(|it| it.is_row() && it.has_bars());
    let boxed = Vec::from_iter(bands.iter().copied().filter(|band| is_boxed(band)));
    let is_one_row = |band: &&[Piece]| {
        band.len() == boxed[0].len() && band.iter().filter(|line| !line.is_blank()).count() <= 1
    };
    let is_padded = boxed.len() >= 2 && boxed.iter().all(is_one_row);
    let kept =
        bands.iter().flat_map(
            |&band| match band.iter().min_by_key(|line| line.is_blank()) {
                Some(row) if is_padded && is_boxed(band) => std::slice::from_ref(row),
                _ => band,
            },
        );
    kept.cloned().collect()
}

/// Where bars stand only between cells, a bar at the edge bounds an empty cell and is no border.
fn keep_outer_cells(pieces: &mut [Piece]) {
    let rows = Vec::from_iter(pieces.iter_mut().filter(|piece| piece.has_bars()));
    let bars = |row: &Piece| row.text.matches('|').count();
    if rows.iter().all(|row| bars(row) == bars(rows[0]))
        && rows.iter().any(|row| !row.text.trim().starts_with('|'))
        && rows.iter().any(|row| !row.text.trim().ends_with('|'))
    {
        for row in rows {
            row.cells = cells::split(&row.text);
        }
    }
}
