//! What must hold for any input. The fuzzer and the property tests both check it.

use super::*;

/// Gives `bytes` straight to one parser, so that a fuzzer's time goes into that one.
pub(crate) fn check(parser: &str, bytes: &[u8]) {
    let Ok(text) = decode_text(bytes.to_vec()) else {
        return;
    };
    let position = |read: Option<Result<Record, Phrase>>| read.map(|read| read.map(Opened::from));
    let outcome = match parser {
        "game-file" => Some(game_file::read(&text)),
        "grid" => Some(grid::read(&text)),
        "json" => position(json::read(&text)),
        "open-fun" => open_fun::read(&text),
        "small-positions" => position(gnome::read(&text).or_else(|| position_code::read(&text))),
        "share" => share::read(&text),
        "verse" => position(verse::read(bytes)),
        _ => Some(read(bytes)),
    };
    match outcome {
        Some(Ok(Opened { record, .. })) => {
            assert_eq!(read_save(&to_text(&record)).as_ref(), Ok(&record));
        }
        Some(Err(refusal)) => assert!(!refusal.to_string().contains(char::is_control)),
        None => {}
    }
}
