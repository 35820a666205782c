//! What a person reads of a shared game.

use crate::formats::Record;
use crate::formats::names::{help_name, move_count, setup_name};
use crate::formats::record::daily_date;
use crate::locale::{Language, grouped, phrase};
use crate::rules::{Board, Tile};

/// The page that plays a shared game, if the build was told of one.
const ADDRESS: Option<&str> = option_env!("TWENTY48_ADDRESS");

pub(crate) fn share_text(record: &Record, language: Language) -> String {
    text_with_address(
        record,
        language,
        ADDRESS.filter(|address| !address.is_empty()),
    )
}

pub(super) fn text_with_address(
    record: &Record,
    language: Language,
    address: Option<&str>,
) -> String {
    let (game, setup) = (&record.game, record.game.setup());
    let kind = match daily_date(setup).filter(|&date| record.details.daily == Some(date)) {
        Some(date) => phrase!("share-daily", date = date.to_string()),
        None => setup_name(setup.size(), setup.fours),
    };
    let words = phrase!(
        "share-message",
        kind = kind,
        score = grouped(game.score()),
        tile = game.board().top_tile().map_or(0, Tile::value),
        moves = move_count(game.move_count()),
        help = help_name(record),
    );
    let link = address.map_or(String::new(), |address| format!("{address}#"));
    format!(
        "{}\n{}{link}{}",
        words.in_language(language),
        picture(game.board()),
        super::code(record)
    )
}

/// Emoji have squares of only a few colours, so the smaller tiles share them in pairs.
fn picture(board: &Board) -> String {
    let square = |&rank: &u8| match rank {
        0 => '⬛',
        1 | 2 => '⬜',
        3 | 4 => '🟩',
        5 | 6 => '🟦',
        7 | 8 => '🟪',
        9 => '🟫',
        10 => '🟥',
        11 => '🟨',
        _ => '🟧',
    };
    let rows = board.ranks().chunks(board.size().columns());
    rows.flat_map(|row| row.iter().map(square).chain(['\n']))
        .collect()
}
