//! What a person reads of a shared game.

use crate::formats::Record;
use crate::formats::names::{help_name, move_count, setup_name};
use crate::locale::{Language, grouped, phrase};
use crate::rules::{Board, Tile};

/// The page that plays a shared game, if the build was told of one.
const ADDRESS: Option<&str> = option_env!("TWENTY48_ADDRESS");

/// What a message says that the game itself does not know.
#[derive(Clone)]
pub(crate) struct Sender {
    pub language: Language,
    /// The page that the code is a link to.
    pub address: Option<String>,
    /// The days in a row that end with this daily game, or 0.
    pub streak: usize,
}

impl From<Language> for Sender {
    fn from(language: Language) -> Self {
        let address = ADDRESS.filter(|address| !address.is_empty());
        Self {
            language,
            address: address.map(str::to_owned),
            streak: 0,
        }
    }
}

pub(crate) fn share_text(record: &Record, sender: impl Into<Sender>) -> String {
    let Sender {
        language,
        address,
        streak,
    } = sender.into();
    let (game, setup) = (&record.game, record.game.setup());
    let daily = (record.true_daily()).map(|date| phrase!("share-daily", date = date.to_string()));
    let kind = match daily {
        Some(daily) if record.details.is_late => daily.and(phrase!("kind-late")),
        Some(daily) if streak > 0 => daily.and(phrase!("share-streak", days = streak)),
        Some(daily) => daily,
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
