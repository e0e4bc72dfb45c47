//! A move, and how it maps to the moves of cozy-chess.

use std::fmt;
use std::str::FromStr;

use colony_rules::input::quoted;
use colony_rules::{MoveList, ParseError};
use cozy_chess::{Board, File, Piece, PieceMoves, Square};
use serde::{Deserialize, Serialize};

/// A move as UCI writes it, such as `g1f3` or `e7e8q`. Castling is the king's step of two files.
///
/// ```
/// use colony_chess::Move;
/// use colony_chess::cozy_chess::{Piece, Square};
///
/// let mv: Move = "e7e8q".parse()?;
/// assert_eq!((mv.from(), mv.to(), mv.promotion()), (Square::E7, Square::E8, Some(Piece::Queen)));
/// # Ok::<(), colony_rules::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Move(cozy_chess::Move);

impl Move {
    /// The square that the piece leaves.
    #[inline]
    pub fn from(self) -> Square {
        self.0.from
    }

    /// The square on which it lands.
    #[inline]
    pub fn to(self) -> Square {
        self.0.to
    }

    /// What a pawn becomes.
    #[inline]
    pub fn promotion(self) -> Option<Piece> {
        self.0.promotion
    }

    /// cozy-chess writes castling as the king taking its own rook.
    #[inline]
    pub(crate) fn from_cozy(board: &Board, mv: cozy_chess::Move) -> Move {
        if !board.colors(board.side_to_move()).has(mv.to) {
            return Move(mv);
        }
        let file = if mv.to.file() == File::H { File::G } else { File::C };
        Move(cozy_chess::Move { to: Square::new(file, mv.to.rank()), ..mv })
    }

    #[inline]
    pub(crate) fn to_cozy(self, board: &Board) -> cozy_chess::Move {
        let (from, to) = (self.from(), self.to());
        if from.file() != File::E || !board.pieces(Piece::King).has(from) {
            return self.0;
        }
        match to.file() {
            File::G => cozy_chess::Move { to: Square::new(File::H, to.rank()), ..self.0 },
            File::C => cozy_chess::Move { to: Square::new(File::A, to.rank()), ..self.0 },
            _ => self.0,
        }
    }

    /// Adds the moves of one piece.
    #[inline]
    pub(crate) fn list(board: &Board, moves: PieceMoves, out: &mut MoveList<Move>) {
        if moves.piece == Piece::King {
            out.extend(moves.into_iter().map(|mv| Move::from_cozy(board, mv)));
        } else {
            out.extend(moves.into_iter().map(Move));
        }
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Move, ParseError> {
        // cozy-chess skips what it does not understand at the end of a move.
        let whole = text.parse().map(Move).ok().filter(|mv| mv.to_string() == text);
        whole.ok_or_else(|| ParseError::new(format!("{} is not a move such as g1f3", quoted(text))))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl From<Move> for String {
    fn from(mv: Move) -> String {
        mv.to_string()
    }
}

impl TryFrom<String> for Move {
    type Error = ParseError;

    fn try_from(text: String) -> Result<Move, ParseError> {
        text.parse()
    }
}
