//! What a person reads of a shared game.

use crate::formats::Record;
use crate::formats::names::{help_name, move_count, setup_name};
use crate::locale::{Locale, grouped, phrase};
use crate::rules::{Board, Tile};

/// The page that plays a shared game, if the build was told of one.
const ADDRESS: Option<&str> = option_env!("TWENTY48_ADDRESS");

/// What a message says that the game itself does not know.
#[derive(Clone)]
pub(crate) struct Sender {
    pub locale: Locale,
    /// The page that the code is a link to.
    pub address: Option<String>,
    /// The days in a row that end with this daily game, or 0.
    pub streak: usize,
}

impl<L: Into<Locale>> From<L> for Sender {
    fn from(locale: L) -> Self {
        let address = ADDRESS.filter(|address| !address.is_empty());
        Self {
            locale: locale.into(),
            address: address.map(str::to_owned),
            streak: 0,
        }
    }
}

pub(crate) fn share_text(record: &Record, sender: impl Into<Sender>) -> String {
    let Sender {
        locale,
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
        locale.translate(&words),
        picture(game.board(), locale.language.is_right_to_left()),
        super::code(record)
    )
}

/// Emoji have squares of only a few colours, so the smaller tiles share them in pairs.
fn picture(board: &Board, is_right_to_left: bool) -> String {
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
    // Without a left-to-right mark at each end, a chat would mirror the rows.
    let mark = if is_right_to_left { "\u{200e}" } else { "" };
    rows.map(|row| {
        format!(
            "{mark}{}{mark}\n",
            String::from_iter(row.iter().map(square))
        )
    })
    .collect()
}
