//! Cuts text into pieces that may each be a row: at line ends, slashes and brackets.

use unicode_normalization::UnicodeNormalization;

use super::cells;
use crate::formats::position;

#[derive(Clone, Debug)]
pub(super) struct Piece {
    /// Counted from 1.
    pub line: usize,
    pub text: String,
    pub cells: Vec<String>,
}

impl Piece {
    /// Takes a bar at either end for a border.
    fn new(line: usize, text: &str) -> Self {
        let mut cells = cells::split(text);
        cells.drain(..usize::from(text.trim().starts_with('|')));
        cells.pop_if(|_| text.trim().len() > 1 && text.trim().ends_with('|'));
        let text = text.to_owned();
        Self { line, text, cells }
    }

    pub fn is_blank(&self) -> bool {
        self.cells.iter().all(String::is_empty)
    }

    pub fn is_row(&self) -> bool {
        cells::are_row(&self.cells)
    }

    pub fn has_bars(&self) -> bool {
        self.text.contains('|')
    }
}

/// The number of cells that most of the rows among these pieces have.
pub(super) fn width<'a>(pieces: impl IntoIterator<Item = &'a Piece>) -> usize {
    let rows = pieces.into_iter().filter(|piece| piece.is_row());
    position::usual_length(rows.map(|row| row.cells.len()))
}

pub(super) fn cut(text: &str) -> Vec<Piece> {
    let text = plain(&assigned_list(text).map_or(text.to_owned(), |(_, list)| list));
    let mut pieces = Vec::new();
    for (number, line) in logical_lines(&wrapped_list(&text).unwrap_or(text)) {
        let line = without_quoting(&line);
        let parts = between_brackets(without_label(line));
        let parts = parts.iter().flat_map(|part| part.split('/'));
        let parts = Vec::from_iter(parts.map(|part| Piece::new(number, part)));
        // A title may have slashes and brackets of its own.
        if parts.iter().any(Piece::is_row) {
            pieces.extend(parts);
        } else {
            pieces.push(Piece::new(number, line));
        }
    }
    pieces
}

/// Splits `board = [[…]]` into its name and the text without it.
pub(crate) fn assigned_list(text: &str) -> Option<(&str, String)> {
    let (left, value) = text.split_once('=')?;
    let is_call = |letter: char| letter.is_ascii_alphabetic() || "._!:".contains(letter);
    let list = value.trim_start().trim_start_matches(is_call);
    let (above, name) = left.split_at(left.rfind('\n').map_or(0, |end| end + 1));
    (list.starts_with(['[', '{', '('])).then(|| (name.trim(), [above, value].concat()))
}

/// Replaces full-width and typeset characters with ASCII, and drops what cannot be seen.
fn plain(text: &str) -> String {
    // A terminal's colour code runs from its escape to its first letter.
    let mut in_code = false;
    let visible = text.chars().filter(|&c| {
        let is_hidden = in_code || c == '\x1b';
        in_code = is_hidden && !c.is_alphabetic();
        !is_hidden
    });
    let ascii = |character| match character {
        '│' | '┃' | '║' | '¦' | '┆' | '┊' | '丨' => Some('|'),
        '‐'..='―' | '−' | '﹘' => Some('-'),
        '·' | '•' | '⋅' | '・' | '･' | '。' | '｡' => Some('.'),
        '、' | '､' => Some(','),
        '【' => Some('['),
        '】' => Some(']'),
        '“' | '”' => Some('"'),
        // Normalising would turn 2³ into 23.
        '²' | '³' | '¹' | '⁰'..='⁹' => Some('^'),
        '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        other => Some(other),
    };
    visible.filter_map(ascii).nfkc().collect()
}

/// One list of numbers that fills a square board, if it runs over several lines.
fn wrapped_list(text: &str) -> Option<String> {
    let list = match Vec::from_iter(text.split(['[', ']']))[..] {
        [_, list, _] if list.contains('\n') => list.replace(',', " "),
        _ if text
            .lines()
            .all(|line| !line.contains([',', '\t']) && !line.trim().contains(' ')) =>
        {
            text.to_owned()
        }
        _ => return None,
    };
    let values: Option<Vec<u64>> = list.split_whitespace().map(cells::value).collect();
    position::square(&values?).map(|_| list.replace(['\n', '\t'], " "))
}

/// Numbered lines. A row in nested brackets is one line, however a program has wrapped it.
fn logical_lines(text: &str) -> Vec<(usize, String)> {
    let mut lines: Vec<(usize, String)> = Vec::new();
    let mut depth = 0usize;
    for (line, number) in text.lines().zip(1..) {
        match lines.last_mut() {
            Some((_, row)) if depth >= 2 => {
                // A comma after the last cell of a wrapped row bounds no cell.
                if line.trim_start().starts_with(']') && row.ends_with(',') {
                    row.pop();
                }
                row.extend([" ", line.trim()]);
            }
            _ => lines.push((number, line.to_owned())),
        }
        depth = (depth + line.matches('[').count()).saturating_sub(line.matches(']').count());
    }
    lines
}

/// A line without the `>` of a reply, or the quotation marks around it.
fn without_quoting(line: &str) -> &str {
    let line = (line.strip_prefix('>')).map_or(line, |rest| rest.trim_start_matches(['>', ' ']));
    let inside = |quote| {
        let inner = line.trim().strip_prefix(quote)?.strip_suffix(quote)?;
        (!inner.contains(quote)).then_some(inner)
    };
    "\"'`".chars().find_map(inside).unwrap_or(line)
}

/// `Board: 2 0 / 0 4` has its title on the same line. One row's label could be a typo, and stays.
fn without_label(line: &str) -> &str {
    match line.split_once(':') {
        Some((label, rows)) if rows.contains('/') && !label.contains(char::is_numeric) => rows,
        _ => line,
    }
}

/// What brackets enclose, and any words that stand outside them.
fn between_brackets(line: &str) -> Vec<String> {
    // Round brackets beside words are more likely a remark than a row.
    let has_words = line.replace("None", "").contains(char::is_alphabetic);
    let is_opener = |c| "[{".contains(c) || (c == '(' && !has_words);
    let is_closer = |c| "]}".contains(c) || (c == ')' && !has_words);
    let is_bracket = |c| is_opener(c) || is_closer(c);

    let (mut parts, mut follows_opener) = (Vec::new(), false);
    for part in line.split_inclusive(is_bracket) {
        let is_enclosed = follows_opener && part.ends_with(is_closer);
        follows_opener = part.ends_with(is_opener);
        let part = part.trim_end_matches(is_bracket);
        if is_enclosed
            || part == line
            || part.contains(|c: char| c.is_alphanumeric() || "-_".contains(c))
        {
            parts.push(part.to_owned());
        }
    }
    // In `[2][ ][4]` the brackets hold cells, not rows.
    let is_cell = |part: &String| cells::value(part.trim()).is_some() && !part.contains(',');
    if parts.len() >= 2 && parts.iter().all(is_cell) {
        return vec![format!("|{}|", parts.join("|"))];
    }
    parts
}
