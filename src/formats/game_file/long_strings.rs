//! `moves` and `spawns` can have millions of letters, so they are lifted out before the TOML parser
//! sees the file.

use std::ops::Range;

/// Where the text between the quotes of `key = "…"` lies.
pub(super) fn locate(toml: &str, key: &str) -> Option<Range<usize>> {
    let (mut at, mut line_start, mut depth) = (0, 0, 0);
    // A key is short, so only a line's first two strings need a look at it.
    let mut strings_in_line = 0;
    while let Some(&byte) = toml.as_bytes().get(at) {
        at += 1;
        match byte {
            b'\n' => (line_start, strings_in_line) = (at, 0),
            b'#' => at += toml[at..].find('\n')?,
            b'{' => depth += 1,
            b'}' => depth -= 1,
            b'"' | b'\'' => {
                let (content, end) = string_at(toml.as_bytes(), at - 1);
                if depth == 0 && strings_in_line < 2 && is_key(&toml[line_start..at - 1], key) {
                    return Some(content);
                }
                strings_in_line += 1;
                at = end;
            }
            _ => {}
        }
    }
    None
}

fn is_key(before_value: &str, wanted: &str) -> bool {
    let key = before_value.trim_end().strip_suffix('=');
    key.is_some_and(|key| key.trim().trim_matches(['"', '\'']) == wanted)
}

/// The content of the TOML string that opens at `start`, and where the string ends.
fn string_at(toml: &[u8], start: usize) -> (Range<usize>, usize) {
    let quote = toml[start];
    let is_long = toml[start..].starts_with(&[quote; 3]);
    let fence = &toml[start..start + if is_long { 3 } else { 1 }];
    let opened = start + fence.len();
    let mut at = opened;
    while let Some(&byte) = toml.get(at) {
        if byte == quote && toml[at..].starts_with(fence) {
            return (opened..at, at + fence.len());
        }
        if byte == b'\n' && !is_long {
            return (opened..at, at);
        }
        at += if byte == b'\\' && quote == b'"' { 2 } else { 1 };
    }
    (opened..toml.len(), toml.len())
}

/// How many of the bytes are letters or white space, which the limit on parsed text leaves out.
pub(super) fn plain_bytes(text: &str) -> usize {
    let is_plain = |byte: &u8| byte.is_ascii_alphabetic() || byte.is_ascii_whitespace();
    text.bytes().filter(is_plain).count()
}
