//! Why a game cannot be learned, or a file cannot be used.

/// What went wrong, for a caller to match on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LearnErrorKind {
    /// The bytes are another kind of file.
    WrongFile,
    /// A later release wrote the file.
    NewerFormat,
    /// The file is cut short, or its checksum is wrong.
    Damaged,
    /// The file is for another game, board, rules or inputs.
    WrongGame,
    /// The game's inputs, or the memory that it needs, are beyond a limit.
    TooLarge,
    /// The seats, the settings or the number of games do not allow training.
    Settings,
    /// A game of self-play could not be started or played.
    SelfPlay,
}

/// Why a game cannot be learned, or a file cannot be used.
///
/// ```
/// use colony_ai::learn::{LearnErrorKind, Weights};
///
/// assert_eq!(Weights::from_bytes(b"1. e4").unwrap_err().kind(), LearnErrorKind::WrongFile);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct LearnError {
    kind: LearnErrorKind,
    cause: String,
}

impl LearnError {
    /// What went wrong.
    pub fn kind(&self) -> LearnErrorKind {
        self.kind
    }
}

impl LearnErrorKind {
    pub(super) fn because(self, cause: impl ToString) -> LearnError {
        LearnError { kind: self, cause: cause.to_string() }
    }
}
