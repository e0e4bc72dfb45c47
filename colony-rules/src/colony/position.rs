//! A state of Colony.

use colony_boards::Cell;

use crate::{Seat, Seats};

/// One word of cells. Across the three planes, a cell's bits spell its owner's number, or 0. With
/// two seats, the first two planes are thus simply their pieces.
pub(super) type Planes = [u64; 3];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Cells {
    OneWord([Planes; 1]),
    TwoWords([Planes; 2]),
    Wide(Box<[Planes]>),
}

/// The pieces, the seat to move and the counters. Its [`Colony`](super::Colony) reads it.
///
/// On a board of up to 128 cells it holds no heap memory.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) cells: Cells,
    pub(super) plies: u32,
    pub(super) clock: u32,
    pub(super) turn: Seat,
}

impl Position {
    pub(super) fn empty(cells: usize) -> Position {
        let cells = match cells.div_ceil(64) {
            ..=1 => Cells::OneWord([[0; 3]; 1]),
            2 => Cells::TwoWords([[0; 3]; 2]),
            words => Cells::Wide(vec![[0; 3]; words].into()),
        };
        Position { cells, plies: 0, clock: 0, turn: Seat::FIRST }
    }

    /// The seat to move, or the one that would be if the game were not over.
    #[inline]
    pub fn turn(&self) -> Seat {
        self.turn
    }

    /// The moves played so far, passes included, which the move cap counts.
    #[inline]
    pub fn plies(&self) -> u32 {
        self.plies
    }

    /// The moves since the last copy, which the Ataxx clock counts.
    #[inline]
    pub fn clock(&self) -> u32 {
        self.clock
    }

    #[inline]
    pub(super) fn words(&self) -> &[Planes] {
        match &self.cells {
            Cells::OneWord(words) => words,
            Cells::TwoWords(words) => words,
            Cells::Wide(words) => words,
        }
    }

    #[inline]
    pub(super) fn words_mut(&mut self) -> &mut [Planes] {
        match &mut self.cells {
            Cells::OneWord(words) => words,
            Cells::TwoWords(words) => words,
            Cells::Wide(words) => words,
        }
    }

    pub(super) fn owner(&self, cell: Cell) -> Option<Seat> {
        let [low, middle, high] = self.words().get(cell.index() / 64)?;
        let bit = |plane: &u64| (plane >> (cell.index() % 64) & 1) as usize;
        Seat::from_number(bit(low) | bit(middle) << 1 | bit(high) << 2)
    }

    pub(super) fn put(&mut self, cell: Cell, seat: Seat) {
        give(&mut self.words_mut()[cell.index() / 64], 1 << (cell.index() % 64), seat);
    }

    #[inline]
    pub(super) fn has_pieces(&self, seat: Seat) -> bool {
        self.words().iter().any(|planes| pieces_of(planes, seat) != 0)
    }

    /// Passes the turn to the next seat that has pieces, or simply the next if no other has any.
    pub(super) fn end_turn(&mut self, seats: usize) {
        let first = self.turn.next(seats);
        let mut others =
            std::iter::successors(Some(first), |seat| Some(seat.next(seats))).take(seats - 1);
        self.turn = others.find(|&seat| self.has_pieces(seat)).unwrap_or(first);
    }

    /// Hashes the pieces and the turn, with steps that can each be undone, so little collides.
    #[inline]
    pub(super) fn key(&self) -> u64 {
        const ODD: [u64; 3] = [0x9e37_79b9_7f4a_7c15, 0xbf58_476d_1ce4_e5b9, 0x94d0_49bb_1331_11eb];
        let stir = |word: u64, factor: u64| {
            let product = (word ^ word >> 31).wrapping_mul(factor);
            product ^ product >> 32
        };
        let turn = ODD[0].wrapping_mul(self.turn.index() as u64 + 1);
        let add = |key: u64, planes: &Planes| {
            planes.iter().zip(ODD).fold(key, |key, (plane, factor)| stir(key ^ plane, factor))
        };
        match &self.cells {
            Cells::OneWord([only]) => add(turn, only),
            // Two chains side by side take no longer than one.
            Cells::TwoWords([low, high]) => add(turn, low).wrapping_add(add(ODD[1], high)),
            Cells::Wide(words) => words.iter().fold(turn, add),
        }
    }
}

/// All ones in the planes where the seat's number has a one.
#[inline]
fn pattern(seat: Seat) -> Planes {
    let number = seat.index() as u64 + 1;
    [0, 1, 2].map(|plane| (number >> plane & 1).wrapping_neg())
}

#[inline]
pub(super) fn pieces_of(planes: &Planes, seat: Seat) -> u64 {
    let [low, middle, high] = pattern(seat);
    !(planes[0] ^ low | planes[1] ^ middle | planes[2] ^ high)
}

#[inline]
pub(super) fn occupied(planes: &Planes) -> u64 {
    planes[0] | planes[1] | planes[2]
}

/// The pieces that are neither the seat's nor its team's.
#[inline(always)]
pub(super) fn enemies(planes: &Planes, seat: Seat, team: Seats) -> u64 {
    let others = occupied(planes) & !pieces_of(planes, seat);
    team.without(seat).iter().fold(others, |others, friend| others & !pieces_of(planes, friend))
}

#[inline]
pub(super) fn give(planes: &mut Planes, cells: u64, seat: Seat) {
    for (plane, ones) in planes.iter_mut().zip(pattern(seat)) {
        *plane = *plane & !cells | ones & cells;
    }
}

/// The indices of the set bits, lowest first.
#[inline]
pub(super) fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(index)
    })
}
