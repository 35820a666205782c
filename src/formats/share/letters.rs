//! Bytes as letters and digits, which no chat takes for formatting, with their length and a checksum.

const ALPHABET: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// This many letters stand for eight bytes.
const GROUP: usize = 11;

pub(super) fn encode(bytes: &[u8]) -> String {
    let head = u64::from(crc32fast::hash(bytes)) << 32 | bytes.len() as u64;
    let number = |chunk: &[u8]| {
        chunk
            .iter()
            .rev()
            .fold(0, |sum, &byte| sum << 8 | u64::from(byte))
    };
    let group = |number: u64| {
        (0..GROUP as u32)
            .map(move |place| char::from(ALPHABET[(number / 62u64.pow(place) % 62) as usize]))
    };
    [head]
        .into_iter()
        .chain(bytes.chunks(8).map(number))
        .flat_map(group)
        .collect()
}

/// The bytes whose letters start a text. `None` if a letter is missing, added or changed.
pub(super) fn decode(text: &str) -> Option<Vec<u8>> {
    let (mut letters, mut end) = (within(text), 0);
    let mut next_number = || {
        (0..GROUP as u32).try_fold(0u64, |sum, place| {
            let (at, letter) = letters.next()?;
            end = at + 1;
            let digit = ALPHABET.binary_search(&letter).ok()? as u64;
            sum.checked_add(digit.checked_mul(62u64.pow(place))?)
        })
    };
    let head = next_number()?;
    let (checksum, length) = ((head >> 32) as u32, head as u32 as usize);
    let mut bytes = Vec::new();
    while bytes.len() < length {
        bytes.extend(next_number()?.to_le_bytes());
    }
    let is_padded = bytes.drain(length..).all(|byte| byte == 0);
    let ends_word = !text[end..].starts_with(|next: char| next.is_ascii_alphanumeric());
    (is_padded && ends_word && crc32fast::hash(&bytes) == checksum).then_some(bytes)
}

/// The letters of a text, each with its place. Whatever a chat has put between them is passed over.
pub(super) fn within(text: &str) -> impl Iterator<Item = (usize, u8)> {
    text.bytes()
        .enumerate()
        .filter(|(_, byte)| byte.is_ascii_alphanumeric())
}
