//! The game without a window, for tests and benchmarks.

#[cfg(feature = "bench")]
pub(crate) mod bench;
pub(crate) mod headless;
#[cfg(feature = "bench")]
pub(crate) mod puppet;
