//! Unwraps a board from the program text that it was printed or written in.

use super::cells;

/// `board = [[…]]` without its name. Line ends stay, for the line numbers.
pub(crate) fn assigned_list(text: &str) -> Option<(&str, String)> {
    let (left, value) = text.split_once('=')?;
    let is_call = |letter: char| letter.is_ascii_alphabetic() || "._!:".contains(letter);
    let list = value.trim_start().trim_start_matches(is_call);
    let (above, name) = left.split_at(left.rfind('\n').map_or(0, |end| end + 1));
    (list.starts_with(['[', '{', '('])).then(|| (name.trim(), [above, value].concat()))
}

/// One list of numbers that runs over several lines, as one line.
pub(super) fn joined_list(text: &str) -> Option<String> {
    let in_brackets = text
        .split_once('[')
        .and_then(|(_, rest)| rest.split_once(']'));
    let list = match in_brackets {
        Some((list, _)) if text.matches('[').count() == 1 => list,
        _ => text,
    };
    let words = |line| str::split(line, [',', ' ', '\t']).filter(|word| !word.is_empty());
    let lines: Vec<Vec<&str>> = list.lines().map(|line| words(line).collect()).collect();
    let lengths = Vec::from_iter(lines.iter().map(Vec::len).filter(|&length| length > 0));
    let is_column = lengths.iter().all(|&length| length == 1);
    let is_wrapped = in_brackets.is_some() && lengths.windows(2).any(|pair| pair[0] != pair[1]);
    let numbers = lines.concat();
    let is_list = numbers.len() >= 9
        && numbers.len().isqrt().pow(2) == numbers.len()
        && numbers.iter().all(|word| cells::value(word).is_some())
        // Without brackets, a comma at the end of a line bounds an empty cell.
        && (in_brackets.is_some() || !list.contains([',', '\t']));
    (is_list && (is_column || is_wrapped)).then(|| numbers.join(" "))
}
