//! The rules.

use colony_rules::{Game, MoveList, Outcome, Reason, Seat, Status};
use cozy_chess::{Board, Color, Piece, Rank, Square, get_pawn_attacks};

use crate::Move;

/// The plies without a capture or a pawn's move after which the game is drawn.
const FIFTY_MOVES: u8 = 100;

/// A game of chess from some start. Its state is a [`Board`] of cozy-chess.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Chess {
    pub(crate) start: Board,
}

impl Chess {
    /// The seat that plays this colour.
    ///
    /// ```
    /// use colony_chess::{Chess, cozy_chess::Color};
    ///
    /// assert_eq!(Chess::seat(Color::White), colony_rules::Seat::FIRST);
    /// ```
    #[inline]
    pub fn seat(colour: Color) -> Seat {
        Seat::new(colour as usize)
    }
}

colony_rules::perfect_information!(Chess);

impl Game for Chess {
    type State = Board;
    type Move = Move;

    #[inline]
    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> Board {
        self.start.clone()
    }

    #[inline]
    fn status(&self, board: &Board) -> Status {
        let mover = board.side_to_move();
        if !board.generate_moves(|_| true) {
            let is_mate = !board.checkers().is_empty();
            Status::Over(if is_mate { Outcome::win(Chess::seat(!mover)) } else { Outcome::draw(2) })
        } else if board.halfmove_clock() >= FIFTY_MOVES {
            Status::Over(Outcome::draw(2).because(Reason::Cap))
        } else {
            Status::Turn(Chess::seat(mover))
        }
    }

    #[inline]
    fn moves(&self, board: &Board, _: Seat, out: &mut MoveList<Move>) {
        board.generate_moves(|moves| {
            Move::list(board, moves, out);
            false
        });
    }

    #[inline]
    fn apply_unchecked(&self, board: &Board, mv: &Move) -> Board {
        let mut next = board.clone();
        next.play_unchecked(mv.to_cozy(board));
        next
    }

    /// A double step makes another position only if the pawn can be taken in passing.
    #[inline]
    fn key(&self, board: &Board) -> Option<u64> {
        Some(if can_take_en_passant(board) { board.hash() } else { board.hash_without_ep() })
    }

    #[inline]
    fn plies_to_cap(&self, board: &Board) -> Option<u32> {
        Some(FIFTY_MOVES.saturating_sub(board.halfmove_clock()).into())
    }

    #[inline]
    fn repetition_limit(&self) -> Option<u32> {
        Some(3)
    }
}

/// The square behind a pawn that has just made a double step.
#[inline]
pub(crate) fn en_passant_square(board: &Board) -> Option<Square> {
    Some(Square::new(board.en_passant()?, Rank::Sixth.relative_to(board.side_to_move())))
}

#[inline]
fn can_take_en_passant(board: &Board) -> bool {
    let Some(to) = en_passant_square(board) else { return false };
    let mover = board.side_to_move();
    let takers = get_pawn_attacks(to, !mover) & board.colored_pieces(mover, Piece::Pawn);
    takers.into_iter().any(|from| board.is_legal(cozy_chess::Move { from, to, promotion: None }))
}
