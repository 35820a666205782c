//! Cuts text into pieces that may each be a row: at line ends, slashes and brackets.

use unicode_normalization::UnicodeNormalization;

use super::cells;

#[derive(Clone, Debug)]
pub(super) struct Piece {
    /// Counted from 1.
    pub line: usize,
    pub text: String,
    pub cells: Vec<String>,
}

impl Piece {
    pub fn new(line: usize, text: &str) -> Self {
        let (cells, text) = (cells::split(text, true), text.to_owned());
        Self { line, text, cells }
    }

    pub fn is_blank(&self) -> bool {
        self.cells.iter().all(String::is_empty)
    }

    pub fn is_row(&self) -> bool {
        cells::are_row(&self.cells)
    }
}

pub(super) fn cut(text: &str) -> Vec<Piece> {
    let mut pieces = Vec::new();
    for (number, line) in logical_lines(&plain(text)) {
        let line = unwrapped(&line);
        let parts = between_brackets(unlabelled(line));
        let parts = parts.iter().flat_map(|part| part.split('/'));
        let parts: Vec<Piece> = parts.map(|part| Piece::new(number, part)).collect();
        // A title may have slashes and brackets of its own.
        if parts.iter().any(Piece::is_row) {
            pieces.extend(parts);
        } else {
            pieces.push(Piece::new(number, line));
        }
    }
    pieces
}

/// Puts plain twins for full-width and typeset characters, and drops what cannot be seen.
fn plain(text: &str) -> String {
    let mut parts = text.split("\x1b[");
    let head = parts.next().unwrap_or_default();
    // A terminal's colour code ends at its first letter.
    let after_codes = parts.map(|part| {
        part.split_once(char::is_alphabetic)
            .map_or(part, |cut| cut.1)
    });
    let visible = std::iter::once(head)
        .chain(after_codes)
        .flat_map(str::chars);
    // Superscripts stay, or 2³ would read as 23.
    let visible = visible.map(|c| {
        if matches!(c, '²' | '³' | '¹' | '⁰'..='⁹') {
            '^'
        } else {
            c
        }
    });
    let twin = |character| match character {
        '│' | '┃' | '║' | '¦' | '┆' | '┊' | '丨' => Some('|'),
        '‐'..='―' | '−' => Some('-'),
        '·' | '•' | '⋅' | '・' | '。' => Some('.'),
        '、' => Some(','),
        '【' => Some('['),
        '】' => Some(']'),
        '“' | '”' => Some('"'),
        '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        other => Some(other),
    };
    visible.nfkc().filter_map(twin).collect()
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
                *row += " ";
                *row += line.trim();
            }
            _ => lines.push((number, line.to_owned())),
        }
        depth = (depth + line.matches('[').count()).saturating_sub(line.matches(']').count());
    }
    lines
}

/// A line without the marks that quote it, in a message or in a program.
fn unwrapped(line: &str) -> &str {
    let is_reply = line.starts_with('>');
    let line = if is_reply {
        line.trim_start_matches(['>', ' '])
    } else {
        line
    };
    let inside = |quote| {
        let inner = line.trim().strip_prefix(quote)?.strip_suffix(quote)?;
        (!inner.contains(quote)).then_some(inner)
    };
    ['"', '\'', '`']
        .into_iter()
        .find_map(inside)
        .unwrap_or(line)
}

/// `Board: 2 0 / 0 4` has its title on the same line. One row's label could be a slip, and stays.
fn unlabelled(line: &str) -> &str {
    match line.split_once(':') {
        Some((label, rows)) if rows.contains('/') && !label.contains(char::is_numeric) => rows,
        _ => line,
    }
}

/// What brackets enclose, and any text that stands outside them.
fn between_brackets(line: &str) -> Vec<String> {
    // Round brackets beside words are more likely a remark than a row.
    let has_words = line.replace("None", "").contains(char::is_alphabetic);
    let (openers, closers) = if has_words {
        ("[{", "]}")
    } else {
        ("[{(", "]})")
    };
    let is_bracket = |c| openers.contains(c) || closers.contains(c);
    if !line.contains(is_bracket) {
        return vec![line.to_owned()];
    }

    let mut parts = Vec::new();
    let mut follows_opener = false;
    for part in line.split_inclusive(is_bracket) {
        let is_enclosed = follows_opener && part.ends_with(|c| closers.contains(c));
        follows_opener = part.ends_with(|c| openers.contains(c));
        let part = part.trim_end_matches(is_bracket);
        if is_enclosed || part.contains(|c: char| c.is_alphanumeric() || "-_".contains(c)) {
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
