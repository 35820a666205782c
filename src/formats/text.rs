//! From bytes to text, within the limits, and from a player's text back into messages.

use std::io::{self, Read};

use super::verse;
use crate::locale::{Phrase, phrase};

const MAX_FILE_BYTES: usize = 16 << 20;

/// The limit on all that a parser sees, since its tokens can take many times its input.
pub(super) const MAX_PARSED_BYTES: usize = 64 << 10;

/// Reads no more than it takes to know that the input is too large.
pub(crate) fn read_bytes(input: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input
        .take(MAX_FILE_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Takes UTF-8 or UTF-16 with any line ending, and gives text with `\n` alone.
pub(crate) fn decode_text(bytes: Vec<u8>) -> Result<String, Phrase> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(phrase!("file-too-large"));
    }
    decode_lines(bytes)
}

/// The same for a file with a limit of its own, with what a chat did to it undone.
pub(crate) fn decode_pasted(bytes: Vec<u8>) -> Result<String, Phrase> {
    decode_lines(bytes).map(unpasted)
}

fn decode_lines(bytes: Vec<u8>) -> Result<String, Phrase> {
    let mut text = decode(bytes)?;
    if text.contains('\0') {
        return Err(phrase!("file-not-text"));
    }
    if text.contains('\r') {
        text = text.replace("\r\n", "\n");
        text = text.replace('\r', "\n");
    }
    // Ctrl+Z is how DOS ended a file.
    text.truncate(text.trim_end_matches('\x1a').len());
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    Ok(text)
}

/// Undoes what chats and web pages do to text: a code fence around it, and hard spaces in it.
pub(super) fn unpasted(mut text: String) -> String {
    let fenced = text.trim().strip_prefix("```");
    let fenced = fenced.and_then(|rest| rest.strip_suffix("```"));
    if let Some(fenced) = fenced {
        // A fence's first line may name a language. Its line end stays, for the line numbers.
        let named = fenced.split_once('\n');
        let language = named.filter(|(name, _)| name.chars().all(char::is_alphanumeric));
        text = fenced[language.map_or(0, |(name, _)| name.len())..].to_owned();
    }
    if text.contains('\u{a0}') {
        text = text.replace('\u{a0}', " ");
    }
    text
}

fn decode(bytes: Vec<u8>) -> Result<String, Phrase> {
    let unit = match bytes[..] {
        [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255, ..] => u16::from_be_bytes,
        _ => return String::from_utf8(bytes).or_else(|error| decode_legacy(error.as_bytes())),
    };
    let (pairs, odd_byte) = bytes.as_chunks();
    char::decode_utf16(pairs.iter().map(|&pair| unit(pair)))
        .collect::<Result<_, _>>()
        .ok()
        .filter(|_| odd_byte.is_empty())
        .ok_or(phrase!("file-not-text"))
}

/// Except in a replay, an older code page harms only titles and comments, which are not read.
fn decode_legacy(bytes: &[u8]) -> Result<String, Phrase> {
    if bytes.contains(&0) {
        return Err(phrase!("file-not-text"));
    }
    if verse::has_header(bytes) {
        // Latin-1, but for the one letter of the old replays that only Windows-1252 has.
        let letter = |&byte: &u8| if byte == 0x83 { 'ƒ' } else { char::from(byte) };
        return Ok(bytes.iter().map(letter).collect());
    }
    check_size(bytes.iter().filter(|byte| !byte.is_ascii()).count())?;
    Ok(String::from_utf8_lossy(bytes).into_owned())
}

/// Refuses to hand a parser more than its limit.
pub(super) fn check_size(bytes: usize) -> Result<(), Phrase> {
    if bytes > MAX_PARSED_BYTES {
        return Err(phrase!("file-too-much-text"));
    }
    Ok(())
}

pub(crate) fn unreadable(error: io::Error) -> Phrase {
    phrase!("file-unreadable", cause = error.to_string())
}

/// Escapes whatever would steer a terminal, or turn the text around.
pub(super) fn printable(text: &str) -> String {
    let mut shown = String::new();
    for character in text.chars() {
        let reorders = matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if character.is_control() || reorders {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// Enough of a piece of a file to recognise it by.
pub(super) fn excerpt(text: &str) -> String {
    shortened(text, 40)
}

/// A parser's complaint, which may quote the file.
pub(crate) fn complaint(text: &str) -> String {
    shortened(text, 160)
}

fn shortened(text: &str, length: usize) -> String {
    match text.char_indices().nth(length) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(text),
    }
}
