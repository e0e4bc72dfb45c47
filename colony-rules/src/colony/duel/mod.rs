//! The shortcut for two seats on up to 64 cells: one word per seat, and tables made from the board.

mod dispatch;
mod list;
mod perft;

use super::game::Rules;
use super::general::{Part, Reach};
use super::position::{Planes, ones};
use super::{Move, Simd};

/// All the pairs of cells whose indices differ by `shift`, marked at the higher one. A few of these
/// describe a whole grid, and one shift then tests every pair of the kind at once.
#[derive(Clone, Copy)]
struct Stride {
    shift: u32,
    higher: u64,
}

pub(super) struct Duel {
    near: [u64; 64],
    far: [u64; 64],
    open: u64,
    near_strides: Vec<Stride>,
    far_strides: Vec<Stride>,
    /// No position has more moves than this.
    most_moves: usize,
    /// Whether the game goes on whenever both seats have pieces and a cell is empty.
    ends_only_when_full: bool,
    simd: dispatch::Supported,
}

impl Duel {
    pub(super) fn new(reach: &Reach, open: u64, rules: &Rules, simd: Simd) -> Duel {
        let table = |rings: &[Box<[Part]>]| {
            let mut table = [0; 64];
            ones(open).for_each(|cell| {
                table[cell] = rings[cell].first().map_or(0, |part| part.bits & open)
            });
            table
        };
        let (near, far) = (table(&reach.near), table(&reach.far));
        let far_pairs = far.iter().map(|ring| ring.count_ones() as usize).sum::<usize>() / 2;
        Duel {
            near_strides: strides(&near),
            far_strides: strides(&far),
            most_moves: far_pairs + open.count_ones() as usize,
            ends_only_when_full: !rules.fill && is_connected(open, |cell| near[cell] | far[cell]),
            simd: dispatch::Supported::at_most(simd),
            near,
            far,
            open,
        }
    }

    #[inline]
    fn empty(&self, own: u64, other: u64) -> u64 {
        self.open & !(own | other)
    }

    /// `false` leaves the question to the general rules.
    #[inline]
    pub(super) fn surely_goes_on(&self, own: u64, other: u64) -> bool {
        own != 0 && other != 0 && self.empty(own, other) != 0 && self.ends_only_when_full
    }

    /// The pieces after a copy or a jump by the seat with index `turn`.
    #[inline]
    pub(super) fn after(&self, planes: &Planes, turn: usize, mv: Move) -> Planes {
        let (from, to) = (mv.source_index() % 64, mv.target_index() % 64);
        let flipped = self.near[to] & planes[turn ^ 1];
        let moved = 1 << from | 1 << to;
        let second_moves = (turn as u64).wrapping_neg();
        [planes[0] ^ flipped ^ moved & !second_moves, planes[1] ^ flipped ^ moved & second_moves, 0]
    }

    /// Copies and jumps, without a pass.
    #[inline(always)]
    fn count_moves_inline(&self, own: u64, other: u64) -> usize {
        let empty = self.empty(own, other);
        let (mut jumps, mut copies) = (0, 0);
        for from in ones(own) {
            jumps += (self.far[from] & empty).count_ones();
            copies |= self.near[from];
        }
        (jumps + (copies & empty).count_ones()) as usize
    }
}

fn strides(rings: &[u64; 64]) -> Vec<Stride> {
    let mut by_shift = [0; 64];
    for (lower, ring) in rings.iter().enumerate() {
        ones(ring >> lower).for_each(|shift| by_shift[shift] |= 1 << (lower + shift));
    }
    let all = (0..).zip(by_shift).map(|(shift, higher)| Stride { shift, higher });
    all.filter(|stride| stride.higher != 0).collect()
}

fn is_connected(open: u64, reach: impl Fn(usize) -> u64) -> bool {
    let mut found = open & open.wrapping_neg();
    let mut frontier = found;
    while frontier != 0 {
        frontier = ones(frontier).fold(0, |next, cell| next | reach(cell)) & !found;
        found |= frontier;
    }
    found == open
}
