//! The n-tuple networks that judge boards.

pub(super) mod book;
pub(super) mod design;
pub(super) mod engine;
pub(super) mod guide;
pub(super) mod guides;
pub(super) mod small;
pub(super) mod weights;

use std::marker::PhantomData;

use futures_lite::future::yield_now;
use miniz_oxide::inflate::TINFLStatus;
use miniz_oxide::inflate::core::{DecompressorOxide, decompress_with_limit, inflate_flags};

use super::search::Model;
use design::{Design, HEADS, PATTERNS, STAGES, TAILS};
use weights::Unpack;

/// Weights count in this share of a move.
pub(super) const UNIT: f32 = 1.0 / 64.0;

/// The packed form is a little-endian `u32`, the length once inflated, and then
/// a zlib stream of three parts:
///
/// 1. For each pattern and head, a byte: the scale of its tails, or 0 if it has none.
/// 2. For each stage, pattern and head, its weight as an `i16`: all the low
///    bytes, then all the high bytes.
/// 3. For each head with tails, their weights as `i8`, to be multiplied by the scale.
pub(super) struct Network<D> {
    design: PhantomData<D>,
    /// By stage, pattern and head.
    heads: Vec<i16>,
    /// Where a head's tails start in `bytes`, a multiple of 256, plus their scale.
    links: Vec<u32>,
    bytes: Vec<u8>,
}

/// Inflates a zlib stream into `bytes`, a megabyte at a time.
async fn inflate(mut stream: &[u8], bytes: &mut [u8]) -> Option<()> {
    let flags = inflate_flags::TINFL_FLAG_PARSE_ZLIB_HEADER
        | inflate_flags::TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;
    let (mut state, mut filled) = (Box::<DecompressorOxide>::default(), 0);
    loop {
        let (status, taken, made) =
            decompress_with_limit(&mut state, stream, bytes, filled, 1 << 20, flags);
        (stream, filled) = (&stream[taken..], filled + made);
        match status {
            TINFLStatus::Done => return Some(()),
            TINFLStatus::HasMoreOutput if made > 0 => yield_now().await,
            _ => return None,
        }
    }
}

#[cfg(any(test, feature = "train"))]
impl<D> Network<D> {
    pub fn unpack(packed: &[u8]) -> Option<Self> {
        futures_lite::future::block_on(Self::unpack_in_steps(packed))
    }
}

impl<D> Unpack for Network<D> {
    async fn unpack_in_steps(packed: &[u8]) -> Option<Self> {
        const STAGE: usize = PATTERNS * HEADS;
        let (length, stream) = packed.split_first_chunk()?;
        // zlib packs at most a thousand to one. A server's error page would ask for gigabytes.
        let length = Some(u32::from_le_bytes(*length) as usize)
            .filter(|length| length / 1100 <= stream.len())?;
        let mut bytes = vec![0; length];
        inflate(stream, &mut bytes).await?;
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
        (start == bytes.len()).then_some(Self {
            design: PhantomData,
            heads,
            links,
            bytes,
        })
    }
}

impl<D: Design> Model for Network<D> {
    type Board = D::Board;

    const DISCOUNT: f32 = D::DISCOUNT;

    fn evaluate(&self, board: &D::Board) -> f32 {
        let (stage, symmetries) = D::view(*board);
        let heads = &self.heads.as_chunks::<HEADS>().0[stage * PATTERNS..][..PATTERNS];
        let links = &self.links.as_chunks::<HEADS>().0[..PATTERNS];
        let mut sum = 0;
        for cells in symmetries {
            for (pattern, (head, tail)) in D::read(cells).into_iter().enumerate() {
                let link = links[pattern][usize::from(head)];
                let tail = self.bytes[(link & !0xFF | u32::from(tail)) as usize] as i8;
                sum += i32::from(heads[pattern][usize::from(head)]);
                sum += i32::from(tail) * i32::from(link as u8);
            }
        }
        sum.max(0) as f32 * UNIT
    }
}
