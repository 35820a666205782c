//! Drops what is drawn around a grid's cells: blank lines, rules and padding.

use super::cells;
use super::pieces::Piece;

pub(super) fn strip(mut pieces: Vec<Piece>) -> Vec<Piece> {
    // Tabs alone are an empty row only where tabs part the cells.
    let by_tabs = |piece: &Piece| piece.text.matches('\t').count() + 1 == piece.cells.len();
    let has_tab_rows = pieces
        .iter()
        .any(|piece| piece.is_row() && by_tabs(piece) && !is_blank(piece));
    pieces.retain(|piece| !piece.text.trim().is_empty() || (has_tab_rows && piece.is_row()));

    drop_markdown_head(&mut pieces);
    let bands: Vec<&[Piece]> = pieces.split(is_rule).collect();
    let mut pieces = without_padding(&bands).unwrap_or_else(|| bands.concat());
    keep_outer_cells(&mut pieces);
    pieces
}

fn is_blank(piece: &Piece) -> bool {
    piece.cells.iter().all(String::is_empty)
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
    let is_row = cells::are_row(&cells::split(&piece.text, false));
    !is_row && piece.text.chars().all(draws) && !(mostly_cells && piece.cells.len() > 1)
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
        if is_blank(labels) {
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
        band.len() == boxed[0].len() && band.iter().filter(|line| !is_blank(line)).count() <= 1
    };
    (boxed.len() >= 2 && boxed.iter().all(is_padded)).then(|| {
        let unpadded = |band: &&[Piece]| match is_boxed(band) {
            true => band
                .iter()
                .min_by_key(|line| is_blank(line))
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
