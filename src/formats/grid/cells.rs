//! From the text of a row to its cells, and from a cell to its number.

/// Splits a row at the first separator that it has. Outer bars are borders if `bordered`.
pub(super) fn split(row: &str, bordered: bool) -> Vec<String> {
    // A comma may end a row or group a number's digits, and a tab may be an indent.
    let words = row
        .trim_end()
        .trim_end_matches([',', ';'])
        .split_whitespace();
    let by_spaces: Vec<String> = words.map(unquoted).collect();
    let Some(separator) = ['|', ';', ',', '\t'].into_iter().find(|&c| row.contains(c)) else {
        return by_spaces;
    };

    let mut row = row;
    if separator == '|' && bordered {
        row = row.trim();
        row = row.strip_prefix('|').unwrap_or(row);
        row = row.strip_suffix('|').unwrap_or(row);
    }
    let mut in_quotes = false;
    let parts = row.split(|character| {
        in_quotes ^= character == '"';
        character == separator && !in_quotes
    });
    let cells: Vec<String> = parts.map(unquoted).collect();
    if !are_row(&cells) && are_row(&by_spaces) {
        return by_spaces;
    }
    cells
}

pub(super) fn are_row(cells: &[String]) -> bool {
    cells.len() >= 2 && cells.iter().all(|cell| value(cell).is_some())
}

fn unquoted(cell: &str) -> String {
    let cell = cell.trim();
    let inside = |quote| cell.strip_prefix(quote)?.strip_suffix(quote);
    let inner = ["\"", "'", "**", "`"].into_iter().find_map(inside);
    inner.unwrap_or(cell).trim().to_owned()
}

/// The whole number in a cell, 0 for an empty one. It need not be a tile.
pub(super) fn value(cell: &str) -> Option<u64> {
    // Underscores also pad a number, as in `|___2|`.
    let cell = cell.trim_matches('_');
    if matches!(cell, "." | "null" | "None") || cell.bytes().all(|byte| byte == b'-') {
        return Some(0);
    }
    if !cell.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    (cell.parse().ok())
        .or_else(|| decimal(cell))
        .or_else(|| grouped(cell))
        .or_else(|| shortened(cell))
}

/// `2.0`, `2,00`, `2.` and `2.000e+00`, as spreadsheets and numerical programs print a 2.
fn decimal(cell: &str) -> Option<u64> {
    if cell.contains("e+") || cell.contains("E+") {
        let number: f64 = cell.parse().ok()?;
        return (number.fract() == 0.0 && number < 1e15).then_some(number as u64);
    }
    let (whole, fraction) = cell.split_once(['.', ','])?;
    whole
        .parse()
        .ok()
        .filter(|_| fraction.bytes().all(|digit| digit == b'0'))
}

/// `1,024`, `1.024`, `1 024` and `1'024`. No tile has a fraction, so none is in doubt.
fn grouped(cell: &str) -> Option<u64> {
    let groups: Vec<&str> = cell.split([',', '.', ' ', '\'', '’']).collect();
    let in_threes = groups[0].len() <= 3 && groups[1..].iter().all(|group| group.len() == 3);
    let number: u64 = groups.concat().parse().ok()?;
    (in_threes && number.is_power_of_two()).then_some(number)
}

/// `16K` and `1M`. People count in 1,024s or in thousands, so 65536 is `64K`, `65K` or `66K`.
fn shortened(cell: &str) -> Option<u64> {
    let (digits, unit) = cell.split_at_checked(cell.len() - 1)?;
    let power = 1 + ["K", "M", "G"]
        .iter()
        .position(|known| unit.eq_ignore_ascii_case(known))? as u32;
    let count: u64 = digits.parse().ok()?;
    let (binary, decimal) = (1024u64.pow(power), 1000u64.pow(power));
    let mut tiles = (0..10).map(|rank| binary << rank);
    tiles.find(|tile| {
        [
            tile / binary,
            tile / decimal,
            (tile + decimal / 2) / decimal,
        ]
        .contains(&count)
    })
}
