//! A whole game in few bytes. It holds no score, since the moves give that.

use crate::formats::record::daily_date;
use crate::formats::{Details, Origin, Record, listed, position};
use crate::locale::{Phrase, phrase};
use crate::rules::{Board, Direction, Fours, Game, MAX_MOVES, Setup, Size, Spawn, Start, Tile};

const FORMAT: u8 = 1;

// The bits of the second byte.
const ASSISTED: u8 = 1;
const AUTOPLAY: u8 = 2;
const PRACTICE: u8 = 4;
const DAILY: u8 = 8;
const FROM_POSITION: u8 = 16;

/// Added to the cell of a listed spawn.
const FOUR: u8 = 128;

pub(super) fn pack(record: &Record) -> Vec<u8> {
    let Record { game, details } = record;
    let (setup, size) = (game.setup(), game.setup().size());
    let flags = [
        // Playing on from the middle of a game is undoing its end.
        (
            ASSISTED,
            details.assisted || details.origin == Origin::Branched,
        ),
        (AUTOPLAY, details.autoplay),
        (PRACTICE, details.practice),
        (DAILY, record.true_daily().is_some()),
        (FROM_POSITION, record.is_from_position()),
    ];
    let flags = flags
        .iter()
        .map(|&(bit, is_set)| bit * u8::from(is_set))
        .sum();
    let sides = (size.rows() << 4 | size.columns()) as u8;
    let mut bytes = vec![FORMAT, flags, sides, setup.fours.percent()];
    bytes.extend(setup.seed.to_le_bytes());
    if let Start::Position { board, score } = setup.start {
        bytes.extend(board.ranks());
        bytes.extend(score.to_le_bytes());
    }

    let moves: Vec<u8> = game.moves().map(|direction| direction as u8).collect();
    bytes.extend((moves.len() as u32).to_le_bytes());
    bytes.extend(moves.chunks(4).map(|four| {
        four.iter()
            .rev()
            .fold(0, |byte, direction| byte << 2 | direction)
    }));
    let spawn = |Spawn { cell, tile }| size.index(cell) as u8 + FOUR * u8::from(tile == Tile::FOUR);
    bytes.extend(game.listed_spawns().take(moves.len()).map(spawn));
    bytes
}

pub(super) fn unpack(bytes: &[u8]) -> Result<Record, Phrase> {
    let damaged = || phrase!("share-damaged");
    let (&[format, flags], mut rest) = bytes.split_first_chunk().ok_or_else(damaged)?;
    if format > FORMAT {
        return Err(phrase!("file-newer", format = format));
    }
    let setup = take_setup(&mut rest, flags)
        .filter(|_| format == FORMAT)
        .ok_or_else(damaged)?;
    let count = take(&mut rest).map(|count| u32::from_le_bytes(count) as usize);
    let count = count
        .filter(|&count| count <= MAX_MOVES)
        .ok_or_else(damaged)?;
    let (moves, spawns) = rest
        .split_at_checked(count.div_ceil(4))
        .filter(|(_, spawns)| spawns.len() <= count)
        .ok_or_else(damaged)?;

    let mut game = Game::new(setup);
    for index in 0..count {
        let direction = Direction::ALL[usize::from(moves[index / 4] >> (index % 4 * 2) & 3)];
        match spawns.get(index) {
            Some(&byte) => {
                let cell = setup.size().cell((byte % FOUR).into());
                let tile = if byte < FOUR { Tile::TWO } else { Tile::FOUR };
                listed::play(&mut game, direction, Spawn { cell, tile })?;
            }
            None => {
                _ = game
                    .play(direction)
                    .map_err(|_| listed::blocked(index + 1, direction.letter()))?
            }
        }
    }
    let details = Details {
        assisted: flags & ASSISTED != 0,
        autoplay: flags & AUTOPLAY != 0,
        practice: flags & PRACTICE != 0,
        origin: Origin::Imported,
        daily: daily_date(&setup).filter(|_| flags & DAILY != 0),
        ..Details::default()
    };
    Ok(Record { game, details })
}

fn take_setup(rest: &mut &[u8], flags: u8) -> Option<Setup> {
    let [sides, fours] = take(rest)?;
    let size = Size::new((sides >> 4).into(), (sides & 15).into())?;
    let mut setup = Setup::fresh(size, Fours::new(fours)?, u32::from_le_bytes(take(rest)?));
    if flags & FROM_POSITION != 0 {
        let mut board = Board::empty(size);
        for (cell, &rank) in size.cells().zip(rest.split_off(..size.area())?) {
            if rank != 0 {
                board.set(cell, Some(Tile::from_rank(rank)?));
            }
        }
        setup.start = Start::Position {
            board: position::board(&board.values()).ok()?,
            score: Some(u64::from_le_bytes(take(rest)?))
                .filter(|&score| score <= position::MAX_SCORE)?,
        };
    }
    Some(setup)
}

fn take<const N: usize>(rest: &mut &[u8]) -> Option<[u8; N]> {
    rest.split_off(..N)?.try_into().ok()
}
