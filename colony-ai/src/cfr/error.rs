//! What can go wrong in solving a game, or in reading a policy.

/// Why a game cannot be solved or a policy cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{reason}")]
pub struct CfrError {
    kind: CfrErrorKind,
    reason: String,
}

/// The kinds of [`CfrError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CfrErrorKind {
    /// The work needs more memory than its [`Bounds`](super::Bounds) allow, or a stored policy is
    /// past its limit.
    TooLarge,
    /// A line of play is longer than 1,000 moves, as in a game that can repeat itself.
    TooDeep,
    /// The stop signal was raised.
    Stopped,
    /// The game breaks a promise, as by listing different moves in one information set.
    InvalidGame,
    /// The bot that was sampled gave no listed move.
    Bot,
    /// The text is not a policy.
    Malformed,
    /// The policy was stored by a newer release.
    NewerFormat,
    /// The policy is for another game, or another setup of it.
    WrongGame,
}

impl CfrErrorKind {
    pub(super) fn because(self, reason: impl Into<String>) -> CfrError {
        CfrError { kind: self, reason: reason.into() }
    }
}

impl CfrError {
    /// What went wrong.
    pub fn kind(&self) -> CfrErrorKind {
        self.kind
    }
}

pub(super) type Result<T> = std::result::Result<T, CfrError>;
