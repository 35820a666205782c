//! From the text of a row to its cells, and from a cell to its number.

/// Splits a row at the first separator that it has, or else at spaces.
pub(super) fn split(row: &str) -> Vec<String> {
    let separator = ['|', ';', ',', '\t'].into_iter().find(|&c| row.contains(c));
    let mut in_quotes = false;
    let parts = row.split(|character| {
        in_quotes ^= character == '"';
        Some(character) == separator && !in_quotes
    });
    let cells = Vec::from_iter(parts.map(unquoted));
    // A comma may also end a row or group a number's digits, and a tab may be an indent.
    let words = row.trim_end().trim_end_matches([',', ';']);
    let words = Vec::from_iter(words.split_whitespace().map(unquoted));
    if separator.is_none() || (!are_row(&cells) && are_row(&words)) {
        return words;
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
    decimal(cell).or(grouped(cell)).or(abbreviated(cell))
}

/// `2`, `2.0`, `2,00` and `2.000e+00`.
fn decimal(cell: &str) -> Option<u64> {
    let number: f64 = cell.replace(',', ".").parse().ok()?;
    (number.fract() == 0.0 && number < 1e15).then_some(number as u64)
}

/// `1,024`, `1.024`, `1 024` and `1'024`. No tile has a fraction, so none is ambiguous.
fn grouped(cell: &str) -> Option<u64> {
    let groups: Vec<&str> = cell.split([',', '.', ' ', '\'', '’']).collect();
    let in_threes = groups[0].len() <= 3 && groups[1..].iter().all(|group| group.len() == 3);
    let number: u64 = groups.concat().parse().ok()?;
    (in_threes && number.is_power_of_two()).then_some(number)
}

/// `16K` and `1M`. People count in 1,024s or in thousands, so 65536 is `64K`, `65K` or `66K`.
fn abbreviated(cell: &str) -> Option<u64> {
    let (digits, unit) = cell.split_at_checked(cell.len() - 1)?;
    let power = 1 + "KMG".find(&unit.to_ascii_uppercase())? as u32;
    let count: u64 = digits.parse().ok()?;
    let (binary, decimal) = (1024u64.pow(power), 1000u64.pow(power));
    let counts = |tile| {
        [
            tile / binary,
            tile / decimal,
            (tile + decimal / 2) / decimal,
        ]
    };
    let mut tiles = (0..10).map(|rank| binary << rank);
    tiles.find(|&tile| counts(tile).contains(&count))
}
