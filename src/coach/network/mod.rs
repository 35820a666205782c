//! The n-tuple network that judges 4×4 boards.

pub(super) mod patterns;

use std::sync::LazyLock;

use miniz_oxide::inflate::decompress_slice_iter_to_slice;

use super::bitboard::{Bitboard, SLIDES, Slides};
use super::search::Model;
use crate::rules::Tile;
use patterns::{HEADS, PATTERNS, STAGES, TAILS};

/// How much a move counts against the one before it. Looking only a few
/// thousand moves ahead makes a danger cost the same early and late in a game,
/// so the same weights serve both.
pub(super) const DISCOUNT: f32 = 0.9995;
/// Weights count in this share of a move.
pub(super) const UNIT: f32 = 1.0 / 64.0;

/// Roughly the factor from a value to plain moves. It is exact for a steady
/// risk of losing, but is held under 10, since the network sees no further.
pub(super) fn undiscount(value: f32) -> f32 {
    1.0 / (1.0 - (value * (1.0 - DISCOUNT)).min(0.9))
}

/// Unpacked on first use. `None` only if the build embeds a damaged file.
pub(super) static NETWORK: LazyLock<Option<Network>> =
    LazyLock::new(|| Network::unpack(include_bytes!("../../../assets/coach/weights.bin")));

/// The packed form is a little-endian `u32`, the length once inflated, and then
/// a zlib stream of three parts:
///
/// 1. For each pattern and head, a byte: the scale of its tails, or 0 if it has none.
/// 2. For each stage, pattern and head, its weight as an `i16`: all the low
///    bytes, then all the high bytes.
/// 3. For each head with tails, their weights as `i8`, to be multiplied by the scale.
pub(super) struct Network {
    slides: &'static Slides,
    /// By stage, pattern and head.
    heads: Vec<i16>,
    /// Where a head's tails start in `bytes`, a multiple of 256, plus their scale.
    links: Vec<u32>,
    bytes: Vec<u8>,
}

impl Network {
    pub fn unpack(packed: &[u8]) -> Option<Self> {
        const STAGE: usize = PATTERNS * HEADS;
        let (length, stream) = packed.split_first_chunk()?;
        let mut bytes = vec![0; u32::from_le_bytes(*length) as usize];
        decompress_slice_iter_to_slice(&mut bytes, [stream].into_iter(), true, false).ok()?;
        let (scales, rest) = bytes.split_at_checked(STAGE)?;
        let (low, rest) = rest.split_at_checked(STAGES * STAGE)?;
        let (high, tails) = rest.split_at_checked(STAGES * STAGE)?;

        let heads = (low.iter().zip(high))
            .map(|(&low, &high)| i16::from_le_bytes([low, high]))
            .collect();

        let mut links = vec![0; STAGE];
        let mut start = bytes.len() - tails.len();
        for (link, &scale) in links.iter_mut().zip(scales) {
            if scale != 0 {
                *link = start as u32 | u32::from(scale);
                start += TAILS;
            }
        }
        (start == bytes.len()).then(|| Self {
            slides: &SLIDES,
            heads,
            links,
            bytes,
        })
    }
}

impl Model for Network {
    type Board = Bitboard;

    const DISCOUNT: f32 = DISCOUNT;

    #[inline(always)]
    fn slides(&self, board: &Bitboard) -> [Option<Bitboard>; 4] {
        let slides = self.slides.all(*board);
        slides.map(|slid| (slid != *board).then_some(slid))
    }

    fn spawns(board: &Bitboard, tile: Tile) -> impl Iterator<Item = Bitboard> {
        board.spawns(tile.rank())
    }

    fn empty_count(board: &Bitboard) -> u32 {
        board.empty_cells().count_ones()
    }

    fn key(board: &Bitboard) -> u64 {
        board.0
    }

    fn evaluate(&self, board: &Bitboard) -> f32 {
        let board = board.capped();
        let heads =
            &self.heads.as_chunks::<HEADS>().0[patterns::stage(board) * PATTERNS..][..PATTERNS];
        let links = &self.links.as_chunks::<HEADS>().0[..PATTERNS];
        let mut sum = 0;
        for cells in board.symmetries() {
            for (pattern, (head, tail)) in patterns::read(cells).into_iter().enumerate() {
                let link = links[pattern][usize::from(head)];
                let tail = self.bytes[(link & !0xFF | u32::from(tail)) as usize] as i8;
                sum += i32::from(heads[pattern][usize::from(head)]);
                sum += i32::from(tail) * i32::from(link as u8);
            }
        }
        sum.max(0) as f32 * UNIT
    }
}
