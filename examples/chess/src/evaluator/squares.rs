//! What a piece is worth on each square, in the middlegame and in the endgame.

use std::ops::{Add, AddAssign, Mul, Sub};

use cozy_chess::{Color, Piece, Square};

/// A score for the middlegame, and one for the endgame.
#[derive(Clone, Copy, Default)]
pub(super) struct Tapered(pub(super) i32, pub(super) i32);

static TABLE: [[Tapered; Square::NUM]; Piece::NUM] = {
    let mut table = [[Tapered(0, 0); Square::NUM]; Piece::NUM];
    let mut index = 0;
    while index < Piece::NUM * Square::NUM {
        let piece = index / Square::NUM;
        let square = index % Square::NUM;
        table[piece][square] = by_formula(Piece::ALL[piece], square as i32 % 8, square as i32 / 8);
        index += 1;
    }
    table
};

/// For a white piece. Files and ranks count from 0.
const fn by_formula(piece: Piece, file: i32, rank: i32) -> Tapered {
    let inward = if file < 4 { file } else { 7 - file };
    let central = inward + if rank < 4 { rank } else { 7 - rank };
    let at_home = (rank == 0) as i32;
    match piece {
        Piece::Pawn => {
            let advance = if rank < 4 { rank - 1 } else { 3 };
            Tapered(80 + advance * (inward * inward + 1), 105 + rank * rank)
        }
        Piece::Knight => Tapered(285 + 8 * central + 2 * rank, 275 + 8 * central),
        Piece::Bishop => Tapered(305 + 3 * central - 12 * at_home, 295 + 4 * central),
        Piece::Rook => Tapered(450 + 3 * inward + 18 * (rank == 6) as i32, 520 + 2 * rank),
        Piece::Queen => Tapered(950 + central, 950 + 5 * central),
        Piece::King => Tapered([20, 30, 5, -10][inward as usize] - 25 * rank, 11 * central),
    }
}

#[inline]
pub(super) fn worth(piece: Piece, colour: Color, square: Square) -> Tapered {
    TABLE[piece as usize][square.relative_to(colour) as usize]
}

/// How much better `to` is for the piece than `from`, averaged over both stages of the game.
#[inline]
pub(super) fn improvement(piece: Piece, colour: Color, from: Square, to: Square) -> i32 {
    let Tapered(middlegame, endgame) = worth(piece, colour, to) - worth(piece, colour, from);
    (middlegame + endgame) / 2
}

impl Add for Tapered {
    type Output = Tapered;

    #[inline]
    fn add(self, other: Tapered) -> Tapered {
        Tapered(self.0 + other.0, self.1 + other.1)
    }
}

impl AddAssign for Tapered {
    #[inline]
    fn add_assign(&mut self, other: Tapered) {
        *self = *self + other;
    }
}

impl Sub for Tapered {
    type Output = Tapered;

    #[inline]
    fn sub(self, other: Tapered) -> Tapered {
        Tapered(self.0 - other.0, self.1 - other.1)
    }
}

impl Mul<u32> for Tapered {
    type Output = Tapered;

    #[inline]
    fn mul(self, count: u32) -> Tapered {
        Tapered(self.0 * count as i32, self.1 * count as i32)
    }
}
