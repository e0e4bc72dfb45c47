//! The static evaluation.

use cozy_chess::{
    BitBoard, Board, Color, File, Piece, Square, get_bishop_moves, get_king_moves,
    get_knight_moves, get_rook_moves,
};

use super::squares::{Tapered, worth};

const TEMPO: i32 = 12;
const BISHOP_PAIR: Tapered = Tapered(25, 45);
const OPEN_FILE: Tapered = Tapered(20, 5);
/// For each pawn beside or just before its king.
const SHELTER: Tapered = Tapered(12, 0);
/// For each attack on a square next to the other king.
const KING_ATTACK: Tapered = Tapered(8, 0);
const ISOLATED_PAWN: Tapered = Tapered(-10, -12);
/// For a passed pawn, times the square of the ranks that it has gone.
const PASSED_PAWN: Tapered = Tapered(2, 4);
/// The phase with every piece on the board. It falls to 0 as they leave.
const OPENING_PHASE: i32 = 24;

#[inline]
pub(super) fn for_white(board: &Board) -> i32 {
    let count = |piece| board.pieces(piece).len() as i32;
    let minors = count(Piece::Knight) + count(Piece::Bishop);
    let phase = (minors + 2 * count(Piece::Rook) + 4 * count(Piece::Queen)).min(OPENING_PHASE);
    // No side can mate with one knight or bishop.
    if phase <= 1 && board.pieces(Piece::Pawn).is_empty() {
        return 0;
    }
    let Tapered(middlegame, endgame) = side(board, Color::White) - side(board, Color::Black);
    let tempo = if board.side_to_move() == Color::White { TEMPO } else { -TEMPO };
    (middlegame * phase + endgame * (OPENING_PHASE - phase)) / OPENING_PHASE + tempo
}

fn side(board: &Board, colour: Color) -> Tapered {
    let own = |piece| board.colored_pieces(colour, piece);
    let king = board.king(colour);
    let mut score = worth(Piece::King, colour, king) + pawns(board, colour) + pieces(board, colour);
    score += SHELTER * (get_king_moves(king) & own(Piece::Pawn)).len();
    score += BISHOP_PAIR * u32::from(own(Piece::Bishop).len() >= 2);
    score += OPEN_FILE * (own(Piece::Rook) - files_of(own(Piece::Pawn))).len();
    if board.colors(!colour).len() == 1 {
        // A lone king is mated only with the help of the other.
        score += Tapered(0, -8) * distance(king, board.king(!colour));
    }
    score
}

fn pieces(board: &Board, colour: Color) -> Tapered {
    let occupied = board.occupied();
    let reachable = !board.colors(colour) - pawn_attacks(board, !colour);
    let king_zone = get_king_moves(board.king(!colour));
    let mut score = Tapered::default();
    let mut add = |piece, mobility: Tapered, attacks: &dyn Fn(Square) -> BitBoard| {
        for square in board.colored_pieces(colour, piece) {
            let attacked = attacks(square);
            score += worth(piece, colour, square) + mobility * (attacked & reachable).len();
            score += KING_ATTACK * (attacked & king_zone).len();
        }
    };
    let diagonals = |square| get_bishop_moves(square, occupied);
    let straights = |square| get_rook_moves(square, occupied);
    add(Piece::Knight, Tapered(4, 3), &get_knight_moves);
    add(Piece::Bishop, Tapered(4, 4), &diagonals);
    add(Piece::Rook, Tapered(2, 4), &straights);
    add(Piece::Queen, Tapered(1, 3), &|square| diagonals(square) | straights(square));
    score
}

fn pawns(board: &Board, colour: Color) -> Tapered {
    let own = board.colored_pieces(colour, Piece::Pawn);
    let blockers = ahead_of(board.colored_pieces(!colour, Piece::Pawn), !colour);
    let mut score = ISOLATED_PAWN * (own - beside(files_of(own))).len();
    for square in own {
        score += worth(Piece::Pawn, colour, square);
    }
    for square in own - blockers - beside(blockers) {
        let gone = square.relative_to(colour).rank() as u32 - 1;
        score += PASSED_PAWN * (gone * gone);
    }
    score
}

#[inline]
pub(super) fn pawn_attacks(board: &Board, colour: Color) -> BitBoard {
    beside(forward(board.colored_pieces(colour, Piece::Pawn), colour, 1))
}

#[inline]
fn forward(squares: BitBoard, colour: Color, ranks: u32) -> BitBoard {
    match colour {
        Color::White => BitBoard(squares.0 << (8 * ranks)),
        Color::Black => BitBoard(squares.0 >> (8 * ranks)),
    }
}

#[inline]
fn beside(squares: BitBoard) -> BitBoard {
    BitBoard((squares - File::A.bitboard()).0 >> 1 | (squares - File::H.bitboard()).0 << 1)
}

#[inline]
fn ahead_of(squares: BitBoard, colour: Color) -> BitBoard {
    let fill = |filled, ranks| filled | forward(filled, colour, ranks);
    [1, 2, 4].into_iter().fold(forward(squares, colour, 1), fill)
}

#[inline]
fn files_of(squares: BitBoard) -> BitBoard {
    squares | ahead_of(squares, Color::White) | ahead_of(squares, Color::Black)
}

fn distance(from: Square, to: Square) -> u32 {
    let files = (from.file() as u32).abs_diff(to.file() as u32);
    files + (from.rank() as u32).abs_diff(to.rank() as u32)
}
