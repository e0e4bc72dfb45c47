//! The shortcut for up to 128 cells: a position of `N` words, and tables made from the board.

mod dispatch;
mod list;
mod perft;

use std::array::from_fn;

use colony_boards::Board;

use super::game::Rules;
use super::general::{Part, Reach};
use super::position::{Planes, enemies, give, occupied, ones, pieces_of};
use super::{Move, Simd};
use crate::Seat;

pub(super) use perft::Children;

const MOST_CELLS: usize = 128;

/// A set of cells.
type Bits<const N: usize> = [u64; N];

pub(super) struct Tuned<const N: usize> {
    near: [Bits<N>; MOST_CELLS],
    far: [Bits<N>; MOST_CELLS],
    open: Bits<N>,
    rules: Rules,
    /// No position has more moves than this.
    most_moves: usize,
    /// Whether the game goes on whenever two sides have pieces and a cell is empty.
    ends_only_when_full: bool,
    simd: dispatch::Supported,
}

impl<const N: usize> Tuned<N> {
    pub(super) fn new(
        board: &Board,
        reach: &Reach,
        open: Bits<N>,
        rules: Rules,
        simd: Simd,
    ) -> Self {
        let table = |rings: &[Box<[Part]>]| {
            let mut table = [[0; N]; MOST_CELLS];
            for cell in members(open) {
                for part in &rings[cell] {
                    table[cell][part.word] = part.bits & open[part.word];
                }
            }
            table
        };
        let near = table(&reach.near);
        let far = table(&reach.far);
        let is_first_way = |from, to| from < to || !members(far[to]).any(|back| back == from);
        let pairs = |from: usize| members(far[from]).filter(|&to| is_first_way(from, to)).count();
        let has_one_way = board.one_way_edges().next().is_some();
        Tuned {
            most_moves: members(open).map(|from| pairs(from) + 1).sum(),
            ends_only_when_full: !rules.fill && !has_one_way && is_connected(open, &near, &far),
            simd: dispatch::Supported::at_most(simd),
            near,
            far,
            open,
            rules,
        }
    }

    #[inline(always)]
    fn pieces(&self, words: &[Planes; N], seat: Seat) -> Bits<N> {
        if self.rules.seats == 2 {
            return from_fn(|word| words[word][seat.index() & 1]);
        }
        from_fn(|word| pieces_of(&words[word], seat))
    }

    #[inline(always)]
    fn enemies(&self, words: &[Planes; N], seat: Seat) -> Bits<N> {
        if self.rules.seats == 2 {
            return from_fn(|word| words[word][!seat.index() & 1]);
        }
        from_fn(|word| enemies(&words[word], seat, self.rules.teams[seat.index()]))
    }

    #[inline(always)]
    fn empty(&self, words: &[Planes; N]) -> Bits<N> {
        from_fn(|word| self.open[word] & !occupied(&words[word]))
    }

    /// `false` leaves the question to the general rules.
    #[inline(always)]
    pub(super) fn surely_goes_on(&self, words: &[Planes; N], turn: Seat) -> bool {
        any(self.pieces(words, turn))
            && any(self.enemies(words, turn))
            && any(self.empty(words))
            && self.ends_only_when_full
    }

    /// The pieces after a copy or a jump, and the seat that moves next.
    #[inline(always)]
    pub(super) fn after(&self, words: &[Planes; N], mover: Seat, mv: Move) -> ([Planes; N], Seat) {
        let source = only::<N>(mv.source_index());
        let target = only::<N>(mv.target_index());
        let flipped = both(self.near[mv.target_index() % MOST_CELLS], self.enemies(words, mover));
        if self.rules.seats == 2 {
            let second_moves = (mover.index() as u64 & 1).wrapping_neg();
            let changed = |word: usize| {
                let [first, second, _] = words[word].map(|plane| plane ^ flipped[word]);
                let moved = source[word] | target[word];
                [first ^ moved & !second_moves, second ^ moved & second_moves, 0]
            };
            return (from_fn(changed), Seat::new(!mover.index() & 1));
        }
        let next = from_fn(|word| {
            let mut planes = words[word].map(|plane| plane & !source[word]);
            give(&mut planes, flipped[word] | target[word], mover);
            planes
        });
        (next, self.next_turn(&next, mover))
    }

    /// As `Position::end_turn`.
    #[inline(always)]
    fn next_turn(&self, words: &[Planes; N], mover: Seat) -> Seat {
        let first = mover.next(self.rules.seats);
        let mut seat = first;
        for _ in 1..self.rules.seats {
            if any(self.pieces(words, seat)) {
                return seat;
            }
            seat = seat.next(self.rules.seats);
        }
        first
    }

    #[inline(always)]
    pub(super) fn flips(&self, words: &[Planes; N], mover: Seat, cell: usize) -> usize {
        let near = self.near.get(cell).copied().unwrap_or([0; N]);
        count(both(near, self.enemies(words, mover)))
    }

    #[inline(always)]
    fn count_flips_inline(&self, enemies: Bits<N>, moves: &[Move], flips: &mut [i32]) {
        for (mv, flips) in moves.iter().zip(flips) {
            *flips = count(both(self.near[mv.target_index() % MOST_CELLS], enemies)) as i32;
        }
    }

    /// Copies and jumps, without a pass.
    #[inline(always)]
    fn count_moves_inline(&self, own: Bits<N>, empty: Bits<N>) -> usize {
        let mut jumps = 0;
        let mut copies = [0; N];
        each(own, |from| {
            jumps += count(both(self.far[from], empty));
            copies = either(copies, self.near[from]);
        });
        jumps + count(both(copies, empty))
    }
}

#[inline(always)]
fn only<const N: usize>(cell: usize) -> Bits<N> {
    from_fn(|word| u64::from(cell / 64 % N == word) << (cell % 64))
}

#[inline(always)]
fn both<const N: usize>(a: Bits<N>, b: Bits<N>) -> Bits<N> {
    from_fn(|word| a[word] & b[word])
}

#[inline(always)]
fn either<const N: usize>(a: Bits<N>, b: Bits<N>) -> Bits<N> {
    from_fn(|word| a[word] | b[word])
}

#[inline(always)]
fn any<const N: usize>(bits: Bits<N>) -> bool {
    bits.iter().fold(0, |all, word| all | word) != 0
}

#[inline(always)]
fn count<const N: usize>(bits: Bits<N>) -> usize {
    bits.iter().map(|word| word.count_ones() as usize).sum()
}

/// Visits the cells, lowest first, in a plain loop for each word.
#[inline(always)]
fn each<const N: usize>(bits: Bits<N>, mut visit: impl FnMut(usize)) {
    for (word, bits) in bits.into_iter().enumerate() {
        for bit in ones(bits) {
            visit((64 * word + bit) % MOST_CELLS);
        }
    }
}

fn members<const N: usize>(bits: Bits<N>) -> impl Iterator<Item = usize> {
    (0..N).flat_map(move |word| ones(bits[word]).map(move |bit| 64 * word + bit))
}

fn is_connected<const N: usize>(open: Bits<N>, near: &[Bits<N>], far: &[Bits<N>]) -> bool {
    let mut found = members(open).next().map_or([0; N], only);
    let mut before = [0; N];
    while found != before {
        before = found;
        each(before, |cell| found = either(found, either(near[cell], far[cell])));
    }
    found == open
}
