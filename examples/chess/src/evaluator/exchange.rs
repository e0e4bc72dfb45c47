//! Static exchange evaluation: what a move wins once both sides have taken back on its square.

use cozy_chess::{
    BitBoard, Board, Color, Piece, Square, get_bishop_moves, get_king_moves, get_knight_moves,
    get_pawn_attacks, get_rook_moves,
};

use crate::Move;

#[inline]
pub(super) fn value(piece: Piece) -> i32 {
    [100, 320, 320, 500, 950, 20_000][piece as usize]
}

/// The material that a move takes or promotes to, before any reply.
#[inline]
pub(super) fn immediate_gain(board: &Board, mv: Move) -> i32 {
    let is_pawn_capture =
        board.pieces(Piece::Pawn).has(mv.from()) && mv.from().file() != mv.to().file();
    let victim = if board.occupied().has(mv.to()) {
        board.piece_on(mv.to())
    } else {
        is_pawn_capture.then_some(Piece::Pawn)
    };
    victim.map_or(0, value) + mv.promotion().map_or(0, |piece| value(piece) - value(Piece::Pawn))
}

/// The material that a move wins if each side takes back only where that pays. Pins are ignored.
#[inline]
pub(super) fn gain(board: &Board, mv: Move) -> i32 {
    let Some(landed) = mv.promotion().or(board.piece_on(mv.from())) else { return 0 };
    let occupied = board.occupied() ^ mv.from().bitboard();
    immediate_gain(board, mv) - recapture(board, mv.to(), landed, !board.side_to_move(), occupied)
}

/// What `side` wins by taking `victim` with its cheapest attacker, or 0 if it had better not.
fn recapture(board: &Board, square: Square, victim: Piece, side: Color, occupied: BitBoard) -> i32 {
    let own = board.colors(side) & occupied;
    let cheapest = Piece::ALL.into_iter().find_map(|piece| {
        let sources = match piece {
            Piece::Pawn => get_pawn_attacks(square, !side),
            Piece::Knight => get_knight_moves(square),
            Piece::Bishop => get_bishop_moves(square, occupied),
            Piece::Rook => get_rook_moves(square, occupied),
            Piece::Queen => get_bishop_moves(square, occupied) | get_rook_moves(square, occupied),
            Piece::King => get_king_moves(square),
        };
        Some((piece, (sources & own & board.pieces(piece)).next_square()?))
    });
    let Some((piece, from)) = cheapest else { return 0 };
    if victim == Piece::King {
        return value(victim);
    }
    (value(victim) - recapture(board, square, piece, !side, occupied ^ from.bitboard())).max(0)
}
