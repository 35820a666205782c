//! The games that Open Fun 2048 shares: JSON objects one after another, a header and then each
//! move and each new tile.

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::text::MAX_PARSED_BYTES;
use super::{Opened, listed};
use crate::locale::{Phrase, phrase};
use crate::rules::{Cell, Direction, Size, Spawn, Tile};

const TYPE: &str = "org.andstatus.game2048:GameRecord:";

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Header {
    final_board: FinalBoard,
}

#[derive(Deserialize)]
struct FinalBoard {
    /// Exponents, in reading order.
    pieces: Vec<u8>,
}

#[derive(Deserialize)]
struct Ply {
    /// A new tile has none.
    ply: Option<Direction>,
    #[serde(default)]
    moves: Vec<PieceMove>,
}

#[derive(Deserialize)]
struct PieceMove {
    r#move: String,
    first: Option<Piece>,
}

#[derive(Deserialize)]
struct Piece {
    piece: u8,
    square: Square,
}

#[derive(Deserialize)]
struct Square {
    x: u8,
    y: u8,
}

/// `None` if the text is not from that game.
pub(super) fn read(text: &str) -> Option<Result<Opened, Phrase>> {
    let text = text.trim_start();
    let (_, version) = window(text)
        .split_once(TYPE)
        .filter(|_| text.starts_with('{'))?;
    let read = match version.starts_with("2\"") {
        true => read_objects(Objects(text)),
        false => Err(phrase!("open-fun-version")),
    };
    Some(read.map_err(|cause| phrase!("open-fun-refused", cause = cause)))
}

fn read_objects(mut objects: Objects) -> Result<Opened, Phrase> {
    let Header { final_board } = objects.next()?.ok_or(phrase!("file-cut-off"))?;
    let (count, side) = (final_board.pieces.len(), final_board.pieces.len().isqrt());
    let size = Size::new(side, side).filter(|size| size.area() == count);
    let size = size.ok_or_else(|| phrase!("open-fun-size", count = count))?;

    let mut opening = Vec::new();
    let mut next_move = None;
    while next_move.is_none()
        && opening.len() <= size.area()
        && let Some(ply) = objects.next::<Ply>()?
    {
        match ply.ply {
            Some(direction) => next_move = Some(direction),
            None => opening.push(spawn_of(&ply).ok_or(phrase!("spawns-bad-opening"))?),
        }
    }
    let turns = (1usize..).map_while(|number| {
        let direction = next_move.take()?;
        let mut finish_turn = || {
            let spawn = objects.next::<Ply>()?.as_ref().and_then(spawn_of);
            let spawn = spawn.ok_or_else(|| phrase!("spawns-no-tile", number = number))?;
            if let Some(Ply { ply, .. }) = objects.next()? {
                next_move = Some(ply.ok_or_else(|| phrase!("spawns-two-tiles", number = number))?);
            }
            Ok((direction, spawn))
        };
        Some(finish_turn())
    });
    let record = listed::record(size, &opening, turns)?;
    let is_whole = record.game.board().ranks() == final_board.pieces;
    let warnings = Vec::from_iter((!is_whole).then(|| phrase!("open-fun-other-end")));
    Ok(Opened::with_warnings(record, warnings))
}

fn spawn_of(ply: &Ply) -> Option<Spawn> {
    let [
        PieceMove {
            r#move,
            first: Some(Piece { piece, square }),
        },
    ] = &ply.moves[..]
    else {
        return None;
    };
    let cell = Cell {
        row: square.y,
        column: square.x,
    };
    let tile = Tile::from_rank(*piece).filter(|&tile| tile <= Tile::FOUR)?;
    (r#move == "place" && ply.ply.is_none()).then_some(Spawn { cell, tile })
}

/// The text that is still to be read.
struct Objects<'a>(&'a str);

impl Objects<'_> {
    fn next<T: DeserializeOwned>(&mut self) -> Result<Option<T>, Phrase> {
        self.0 = self.0.trim_start();
        let text = window(self.0);
        let mut stream = serde_json::Deserializer::from_str(text).into_iter();
        let object = stream.next().transpose().map_err(|error| {
            if error.is_eof() && text.len() < self.0.len() {
                phrase!("open-fun-too-much-text")
            } else {
                phrase!("file-cut-off")
            }
        })?;
        self.0 = &self.0[stream.byte_offset()..];
        Ok(object)
    }
}

/// The parser sees no more than this at a time, so that no object can take much memory.
fn window(text: &str) -> &str {
    &text[..text.floor_char_boundary(MAX_PARSED_BYTES)]
}
