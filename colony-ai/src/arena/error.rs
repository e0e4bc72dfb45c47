//! Why a match cannot be played or merged.

use colony_rules::SetupError;

/// Why a match cannot be played or merged. A player's fault is no error: it is a
/// [`Forfeit`](super::Forfeit).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ArenaError {
    /// The players or the settings do not make a match.
    #[error("{0}")]
    Settings(String),
    /// The factory made no game.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// An opening cannot be read or played from.
    #[error("{0}")]
    Opening(String),
    /// Shards or the results so far are missing, repeated, damaged or from another match.
    #[error("{0}")]
    Shards(String),
    /// A [fallible player](super::Arena::with_fallible_player) could not be made.
    #[error("{name} cannot start: {cause}")]
    #[non_exhaustive]
    CannotStart {
        /// The player's name.
        name: String,
        /// Why not.
        cause: String,
    },
    /// The system gave no thread.
    #[error("cannot start a thread: {0}")]
    Thread(String),
}
