//! Files that hold games.
