//! The built-in puzzles, which `generator.rs` made.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::rules::Puzzle;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct BuiltIn {
    #[serde(flatten)]
    pub puzzle: Puzzle,
    /// The id of the lesson that ends in it, if one does.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lesson: Option<String>,
}

/// Easiest first. A test finds any line that cannot be read.
pub(crate) static BUILT_IN: LazyLock<Vec<BuiltIn>> = LazyLock::new(|| {
    let lines = include_str!("../../../assets/coach/puzzles.jsonl").lines();
    lines.flat_map(serde_json::from_str).collect()
});
