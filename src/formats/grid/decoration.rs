//! Drops what is drawn around a grid's cells: blank lines, rules and padding.

use std::collections::HashSet;

use super::cells;
use super::pieces::Piece;
use crate::formats::position;

/// The pieces that are left, and the rules that were dropped.
pub(super) fn strip(mut pieces: Vec<Piece>) -> (Vec<Piece>, Vec<Piece>) {
    // Tabs alone are an empty row only where tabs part the cells.
    let by_tabs = |piece: &Piece| piece.text.matches('\t').count() + 1 == piece.cells.len();
    let has_tab_rows = pieces
        .iter()
        .any(|piece| piece.is_row() && by_tabs(piece) && !piece.is_blank());
    pieces.retain(|piece| !piece.text.trim().is_empty() || (has_tab_rows && piece.is_row()));

    drop_markdown_head(&mut pieces);
    let empty_rows = empty_rows_drawn_as_rules(&pieces);
    let is_dropped = |piece: &Piece| is_rule(piece) && !empty_rows.contains(piece.text.as_str());
    let rules = pieces
        .iter()
        .filter(|piece| is_dropped(piece))
        .cloned()
        .collect();
    let bands: Vec<&[Piece]> = pieces.split(is_dropped).collect();
    let mut pieces = without_padding(&bands).unwrap_or_else(|| bands.concat());
    keep_outer_cells(&mut pieces);
    (pieces, rules)
}

fn is_barred_row(piece: &Piece) -> bool {
    piece.is_row() && piece.text.contains('|')
}

fn is_rule(piece: &Piece) -> bool {
    let draws = |c: char| "-_=+*~#:|`[](){},; \t".contains(c) || ('─'..='▟').contains(&c);
    // `- - -- -` is a row of empty cells with a slip in it.
    let is_dash = |cell: &String| ["-", "_", "*"].contains(&cell.as_str());
    let mostly_cells =
        piece.cells.iter().filter(|cell| is_dash(cell)).count() * 2 > piece.cells.len();
    let unbordered = cells::split(&piece.text, false);
    let is_row = cells::are_row(&unbordered) && !unbordered.iter().any(|cell| is_stroke(cell));
    !is_row && piece.text.chars().all(draws) && !(mostly_cells && piece.cells.len() > 1)
}

/// `--` or `____`: part of a rule, or an empty cell.
fn is_stroke(cell: &str) -> bool {
    cell.len() >= 2 && cell.trim_matches(['-', '_']).is_empty()
}

/// The lines such as `-- -- -- --` that are rows. They are if the other rows write their cells that
/// way too, or if they are just what the board needs to be square.
fn empty_rows_drawn_as_rules(pieces: &[Piece]) -> HashSet<&str> {
    let (rules, others): (Vec<&Piece>, Vec<_>) = pieces.iter().partition(|piece| is_rule(piece));
    let rows = Vec::from_iter(others.into_iter().filter(|piece| piece.is_row()));
    let columns = position::usual_length(rows.iter().map(|row| row.cells.len()));
    let written: HashSet<&String> = rows.iter().flat_map(|row| &row.cells).collect();
    let pads_with_underscores = written
        .iter()
        .any(|cell| cell.len() >= 2 && cell.contains('_'));

    let has_a_stroke_a_cell = |rule: &&Piece| {
        rule.is_row()
            && rule.cells.len() == columns
            && rule.cells.iter().all(|cell| *cell == rule.cells[0])
    };
    let is_written_so = |rule: &&Piece| {
        written.contains(&rule.cells[0])
            || (pads_with_underscores && rule.cells[0].starts_with('_'))
    };
    let candidates = rules
        .into_iter()
        .filter(has_a_stroke_a_cell)
        .filter(|rule| is_stroke(&rule.cells[0]));
    let (mut sure, mut unsure): (Vec<_>, Vec<_>) = candidates.partition(is_written_so);
    // Between bars, dashes are the rule under a table's head.
    unsure.retain(|rule| !rule.text.contains('|'));
    if rows.len() + sure.len() + unsure.len() == columns {
        sure.append(&mut unsure);
    } else if rows.len() == columns {
        sure.clear();
    }
    sure.into_iter().map(|rule| rule.text.as_str()).collect()
}

/// A Markdown table must have a head, which people leave blank or fill with labels.
fn drop_markdown_head(pieces: &mut Vec<Piece>) {
    let Some(head) = pieces.iter().position(|piece| piece.text.contains('|')) else {
        return;
    };
    let [labels, rule, body @ ..] = &pieces[head..] else {
        return;
    };
    let is_dashes = |cell: &String| cell.contains('-') && cell.trim_matches(['-', ':']).is_empty();
    let body_rows = body.iter().take_while(|piece| is_barred_row(piece)).count();
    let is_table = rule.text.contains('|') && rule.cells.iter().all(is_dashes);
    if is_table && body_rows == labels.cells.len() {
        if labels.is_blank() {
            pieces.drain(head..head + 2);
        } else if !labels.is_row() || !body.iter().any(|row| row.text.contains('-')) {
            pieces.remove(head + 1);
        }
    }
}

/// In a box whose cells are several lines tall, each band between rules is one row.
fn without_padding(bands: &[&[Piece]]) -> Option<Vec<Piece>> {
    let is_boxed = |band: &[Piece]| band.iter().any(is_barred_row);
    let boxed: Vec<_> = bands.iter().filter(|band| is_boxed(band)).collect();
    let is_padded = |band: &&&[Piece]| {
        band.len() == boxed[0].len() && band.iter().filter(|line| !line.is_blank()).count() <= 1
    };
    (boxed.len() >= 2 && boxed.iter().all(is_padded)).then(|| {
        let unpadded = |band: &&[Piece]| match is_boxed(band) {
            true => band
                .iter()
                .min_by_key(|line| line.is_blank())
                .cloned()
                .into_iter()
                .collect(),
            false => band.to_vec(),
        };
        bands.iter().flat_map(unpadded).collect()
    })
}

/// Where bars stand only between cells, a bar at the edge is an empty cell's and no border.
fn keep_outer_cells(pieces: &mut [Piece]) {
    let mut rows: Vec<&mut Piece> = pieces
        .iter_mut()
        .filter(|piece| piece.text.contains('|'))
        .collect();
    let bars = |row: &Piece| row.text.matches('|').count();
    let is_unbordered = rows.iter().all(|row| bars(row) == bars(rows[0]))
        && rows.iter().any(|row| !row.text.trim().starts_with('|'))
        && rows.iter().any(|row| !row.text.trim().ends_with('|'));
    if is_unbordered {
        for row in &mut rows {
            row.cells = cells::split(&row.text, false);
        }
    }
}
