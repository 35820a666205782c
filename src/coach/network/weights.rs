//! Where the networks' weights come from. A program has them built in, and unpacks each on first
//! use. A web page downloads only those that an [`attempt`] has missed.

use std::cell::Cell;
use std::pin::pin;
use std::sync::OnceLock;
use std::task::Poll;

use futures_lite::future::{block_on, poll_fn};

use super::Network;
use super::engine::Engine;
use super::guide::Guide;
use super::small::SmallWeights;

macro_rules! weights {
    ($file:literal) => {
        Weights {
            file: WeightsFile($file),
            built_in: cfg_select! {
                target_family = "wasm" => None,
                _ => Some(include_bytes!(concat!("../../../assets/coach/", $file))),
            },
            unpacked: OnceLock::new(),
        }
    };
}

type GuideWeights<const ROWS: u32, const COLUMNS: u32> = Weights<Network<Guide<ROWS, COLUMNS>>>;

pub(in crate::coach) static ENGINE: Weights<Network<Engine>> = weights!("engine.bin");
pub(super) static SMALL: Weights<SmallWeights> = weights!("small.bin");
pub(super) static GUIDE: GuideWeights<4, 4> = weights!("guide.bin");
pub(super) static GUIDE_HALF_FOURS: GuideWeights<4, 4> = weights!("guide-half-fours.bin");
pub(super) static GUIDE_3X4: GuideWeights<3, 4> = weights!("guide-3x4.bin");
pub(super) static GUIDE_3X3: GuideWeights<3, 3> = weights!("guide-3x3.bin");
pub(super) static GUIDE_2X4: GuideWeights<2, 4> = weights!("guide-2x4.bin");

thread_local! {
    static MISSED: Cell<Option<WeightsFile>> = const { Cell::new(None) };
}

/// A file in `assets/coach`, by its name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct WeightsFile(pub &'static str);

pub(in crate::coach) trait Unpack: Sized {
    /// `None` for a damaged file. It pauses often, as a review does.
    async fn unpack_in_steps(packed: &[u8]) -> Option<Self>;
}

pub(in crate::coach) struct Weights<T> {
    file: WeightsFile,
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
            None if let Some(unpacked) = self.unpacked.get() => unpacked.as_ref(),
            None => {
                MISSED.set(MISSED.get().or(Some(self.file)));
                None
            }
        }
    }

    async fn install(&self, file: WeightsFile, packed: &[u8]) {
        if file == self.file && self.unpacked.get().is_none() {
            _ = self.unpacked.set(T::unpack_in_steps(packed).await);
        }
    }
}

#[allow(dead_code, reason = "only a web page lacks weights")]
impl WeightsFile {
    /// The network behind hints and reviews on 4×4, and behind the lessons.
    pub fn guide() -> Self {
        GUIDE.file
    }

    pub async fn install(self, packed: &[u8]) {
        GUIDE.install(self, packed).await;
        GUIDE_HALF_FOURS.install(self, packed).await;
        GUIDE_3X4.install(self, packed).await;
        GUIDE_3X3.install(self, packed).await;
        GUIDE_2X4.install(self, packed).await;
        SMALL.install(self, packed).await;
        ENGINE.install(self, packed).await;
    }
}

/// Runs any work of the coach's, and gives it up as soon as it has asked for a network that is not
/// there. So no caller has to know which networks it needs, and no answer comes from a stand-in.
pub(crate) async fn attempt<T>(work: impl Future<Output = T>) -> Result<T, WeightsFile> {
    let mut work = pin!(work);
    poll_fn(|context| {
        MISSED.set(None);
        let progress = work.as_mut().poll(context);
        match MISSED.take() {
            Some(file) => Poll::Ready(Err(file)),
            None => progress.map(Ok),
        }
    })
    .await
}

#[cfg(test)]
mod tests {
    use futures_lite::future::yield_now;

    use super::*;

    #[test]
    fn an_attempt_names_the_network_that_it_lacks_and_succeeds_once_that_has_come() {
        let absent = GuideWeights::<4, 4> {
            built_in: None,
            ..weights!("guide.bin")
        };
        let work = async || {
            yield_now().await;
            absent.get().is_some()
        };
        let file = block_on(attempt(work())).unwrap_err();
        assert_eq!(file, WeightsFile("guide.bin"));
        assert_eq!(block_on(attempt(async { 7 })), Ok(7));

        block_on(absent.install(file, GUIDE.built_in.unwrap()));
        assert_eq!(block_on(attempt(work())), Ok(true));
    }
}
