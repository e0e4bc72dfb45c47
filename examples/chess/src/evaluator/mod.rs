//! What the searchers need to know about chess.

mod exchange;
mod position;
mod squares;

use colony_ai::{Evaluator, Score};
use colony_rules::{MoveList, Seat};
use cozy_chess::{BitBoard, Board, Piece, Rank};

use crate::rules::en_passant_square;
use crate::{Chess, Move};

/// Puts a capture that loses nothing before the quiet moves.
const CAPTURE_BONUS: i32 = 70;

/// A hand-made evaluation in centipawns: material, squares, mobility, pawns and the king's shelter.
///
/// ```
/// use colony_ai::Evaluator;
/// use colony_chess::{Chess, Classical};
/// use colony_rules::{Game, Seat};
///
/// let game = Chess::from_fen("4k3/8/8/8/8/8/8/Q3K3 w - -")?;
/// assert!(Classical.evaluate(&game, &game.start(), Seat::FIRST).estimate() > Some(900));
/// # Ok::<(), colony_rules::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Classical;

impl Evaluator<Chess> for Classical {
    #[inline]
    fn evaluate(&mut self, _: &Chess, board: &Board, seat: Seat) -> Score {
        let for_white = position::for_white(board);
        Score::new(if seat == Seat::FIRST { for_white } else { -for_white })
    }

    fn order(&mut self, _: &Chess, board: &Board, moves: &[Move], priorities: &mut [i32]) {
        let mover = board.side_to_move();
        let attacked = position::pawn_attacks(board, !mover);
        for (&mv, priority) in moves.iter().zip(priorities) {
            let Some(piece) = board.piece_on(mv.from()) else { continue };
            let won = exchange::immediate_gain(board, mv);
            *priority = if won > 0 {
                // Among equal exchanges, the most valuable victim goes first.
                let gain = exchange::gain(board, mv);
                if gain >= 0 { gain + CAPTURE_BONUS + won / 32 } else { gain / 4 }
            } else if piece != Piece::Pawn && attacked.has(mv.to()) {
                -exchange::value(piece) / 3
            } else {
                squares::improvement(piece, mover, mv.from(), mv.to()) / 2
            };
        }
    }

    #[inline]
    fn move_id(&self, _: &Chess, mv: &Move) -> Option<usize> {
        Some(mv.from() as usize * 64 + mv.to() as usize)
    }

    /// Captures and promotions to a queen that lose no material.
    fn noisy_moves(&mut self, _: &Chess, board: &Board, _: Seat, out: &mut MoveList<Move>) {
        let mover = board.side_to_move();
        let victims = board.colors(!mover);
        let in_passing =
            en_passant_square(board).map_or(BitBoard::EMPTY, |square| square.bitboard());
        let pawn_targets = victims | in_passing | Rank::Eighth.relative_to(mover).bitboard();
        board.generate_moves(|mut moves| {
            moves.to &= if moves.piece == Piece::Pawn { pawn_targets } else { victims };
            let moves = moves.into_iter().map(|mv| Move::from_cozy(board, mv));
            out.extend(moves.filter(|&mv| {
                mv.promotion().is_none_or(|piece| piece == Piece::Queen)
                    && exchange::gain(board, mv) >= 0
            }));
            false
        });
    }

    #[inline]
    fn is_forced(&mut self, _: &Chess, board: &Board, _: Seat) -> bool {
        !board.checkers().is_empty()
    }

    /// With only pawns, zugzwang is common.
    #[inline]
    fn null_move(&mut self, _: &Chess, board: &Board, _: Seat) -> Option<Board> {
        let pieces = board.colors(board.side_to_move()) - board.pieces(Piece::Pawn);
        if pieces.len() > 1 { board.null_move() } else { None }
    }

    /// Checks that do not simply give the piece away.
    #[inline]
    fn extends(&mut self, _: &Chess, parent: &Board, &mv: &Move, child: &Board) -> bool {
        !child.checkers().is_empty() && exchange::gain(parent, mv) >= 0
    }
}
