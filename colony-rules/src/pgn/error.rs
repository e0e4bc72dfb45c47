//! Why a game of a PGN is refused.

/// Why one game of a PGN is refused. The games around it are not affected.
///
/// ```
/// use colony_rules::pgn::{PgnErrorKind, PgnReader};
///
/// let error = PgnReader::new("1. e4 {no end".as_bytes()).next().unwrap().unwrap_err();
/// assert_eq!((error.kind(), error.line()), (PgnErrorKind::Malformed, 1));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("game {game}, line {line}: {cause}")]
pub struct PgnError {
    pub(super) kind: PgnErrorKind,
    pub(super) game: usize,
    pub(super) line: usize,
    pub(super) cause: String,
}

impl PgnError {
    /// What went wrong, for a caller to match on.
    pub fn kind(&self) -> PgnErrorKind {
        self.kind
    }

    /// The game's place in the file, from 1.
    pub fn game_number(&self) -> usize {
        self.game
    }

    /// The line of the file, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// What is wrong, without the place.
    pub fn reason(&self) -> &str {
        &self.cause
    }
}

/// What is wrong with a game of a PGN.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PgnErrorKind {
    /// The stream failed, or does not hold lines of text. Nothing after it is read.
    Stream,
    /// The text is not PGN, or has more tags or moves than a game may.
    Malformed,
    /// The tags describe no game, or another one than was asked for.
    Setup,
    /// A move is illegal.
    IllegalMove,
    /// The stated result is not the game's.
    WrongResult,
    /// The moves have lost their beginning or their end.
    CutShort,
}
