//! Why a record or a snapshot is refused.

use crate::SetupError;

/// Why a record or a snapshot is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    /// It is not JSON of the right shape. The text says where.
    #[error("{0}")]
    Malformed(String),
    /// It is past a limit, which the text names.
    #[error("{0}")]
    TooLarge(String),
    /// A later release wrote it.
    #[error(
        "this is format {found}, newer than format {supported} that this release reads: upgrade to open it"
    )]
    #[non_exhaustive]
    NewerFormat {
        /// The format of the file.
        found: u64,
        /// The newest format that this release reads.
        supported: u64,
    },
    /// It belongs to another game.
    #[error("this is a game of `{found}`, not `{expected}`")]
    #[non_exhaustive]
    WrongGame {
        /// The game that was asked for.
        expected: &'static str,
        /// The game of the file.
        found: String,
    },
    /// No game can be made from the setup.
    #[error("setup: {0}")]
    Setup(SetupError),
    /// The setup holds another deal than the seed gives.
    #[error("setup: the board is not the one that the seed deals")]
    Deal,
    /// A snapshot holds a state that the game cannot be in.
    #[error("state: {0}")]
    State(SetupError),
    /// An entry is forged, missing or surplus.
    #[error("entry {index}: expected {expected}, found {found}")]
    #[non_exhaustive]
    Entry {
        /// The place in `entries`, from 0.
        index: usize,
        /// What a replay gives there.
        expected: String,
        /// What the record has there.
        found: String,
    },
}
