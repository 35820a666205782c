//! From bytes to text, within the limits, and from a player's text back into messages.

use std::io::{self, Read};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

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

/// Decodes a file that is within the size limit.
pub(crate) fn decode_text(bytes: Vec<u8>) -> Result<String, Phrase> {
    check_file_size(&bytes)?;
    decode(&bytes, UTF_8)
}

/// Decodes a file that has a size limit of its own, and may have been pasted.
pub(crate) fn decode_pasted(bytes: Vec<u8>) -> Result<String, Phrase> {
    decode(&bytes, UTF_8).map(unpasted)
}

/// Gives text whose lines end in `\n`. `encoding` applies unless the bytes are marked as another.
/// A byte that cannot be decoded becomes U+FFFD, which is harmless in a title or a comment.
pub(super) fn decode(bytes: &[u8], encoding: &'static Encoding) -> Result<String, Phrase> {
    // `encoding_rs` recognises UTF-16 only by its byte order mark, which some programs leave out.
    let encoding = match bytes {
        [1..=255, 0, 1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, 0, 1..=255, ..] => UTF_16BE,
        _ => encoding,
    };
    // Replacing millions of bad bytes would take a second, and three times their memory.
    let is_utf_8 = Encoding::for_bom(bytes).map_or(encoding, |mark| mark.0) == UTF_8;
    if is_utf_8 && bytes.utf8_chunks().nth(MAX_PARSED_BYTES).is_some() {
        return Err(phrase!("file-not-text"));
    }
    let mut text = encoding.decode(bytes).0.into_owned();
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

pub(super) fn check_file_size(bytes: &[u8]) -> Result<(), Phrase> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(phrase!("file-too-large"));
    }
    Ok(())
}

/// Refuses to hand a parser more than its limit.
pub(super) fn check_size(bytes: usize) -> Result<(), Phrase> {
    if bytes > MAX_PARSED_BYTES {
        return Err(phrase!("file-too-much-text"));
    }
    Ok(())
}

/// Refuses a file of a kind that the game does not read, and says which kinds it does.
pub(super) fn no_game(found: Phrase) -> Phrase {
    phrase!("other-kind", found = found)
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
