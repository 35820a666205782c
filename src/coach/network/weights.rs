//! Where the networks' weights come from. A program has them built in, and unpacks each on first
//! use. A web page downloads them, and hands them to [`install`].

use std::sync::OnceLock;

use futures_lite::future::block_on;

use super::Network;
use super::engine::Engine;
use super::guide::Guide;
use super::small::SmallWeights;

macro_rules! weights {
    ($file:literal) => {
        Weights {
            file: $file,
            built_in: cfg_select! {
                target_family = "wasm" => None,
                _ => Some(include_bytes!(concat!("../../../assets/coach/", $file))),
            },
            unpacked: OnceLock::new(),
        }
    };
}

pub(in crate::coach) static ENGINE: Weights<Network<Engine>> = weights!("engine.bin");
pub(in crate::coach) static GUIDE: Weights<Network<Guide>> = weights!("guide.bin");
pub(super) static SMALL: Weights<SmallWeights> = weights!("small.bin");

pub(in crate::coach) trait Unpack: Sized {
    /// `None` for a damaged file. It pauses often, as a review does.
    async fn unpack_in_steps(packed: &[u8]) -> Option<Self>;
}

pub(in crate::coach) struct Weights<T> {
    file: &'static str,
    built_in: Option<&'static [u8]>,
    unpacked: OnceLock<Option<T>>,
}

impl<T: Unpack> Weights<T> {
    /// `None` if the weights have not come, or the build has a damaged file.
    pub fn get(&self) -> Option<&T> {
        match self.built_in {
            Some(packed) => self
                .unpacked
                .get_or_init(|| block_on(T::unpack_in_steps(packed)))
                .as_ref(),
            None => self.unpacked.get()?.as_ref(),
        }
    }

    fn is_at_hand(&self) -> bool {
        self.built_in.is_some() || self.unpacked.get().is_some()
    }

    async fn install(&self, download: &impl AsyncFn(&str) -> Option<Vec<u8>>) -> Option<()> {
        if !self.is_at_hand() {
            let unpacked = T::unpack_in_steps(&download(self.file).await?).await?;
            _ = self.unpacked.set(Some(unpacked));
        }
        Some(())
    }
}

/// Until it has, the coach would answer from its rules of thumb.
pub(crate) fn has_weights() -> bool {
    ENGINE.is_at_hand() && GUIDE.is_at_hand() && SMALL.is_at_hand()
}

/// Downloads the files that are missing, by their names in `assets/coach`. `None` if one fails.
#[allow(dead_code, reason = "only a web page lacks them")]
pub(crate) async fn install(download: impl AsyncFn(&str) -> Option<Vec<u8>>) -> Option<()> {
    GUIDE.install(&download).await?;
    SMALL.install(&download).await?;
    ENGINE.install(&download).await
}
