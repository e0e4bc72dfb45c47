//! Counting the last two plies of a move sequence, many positions at a time.
//!
//! The position after each move is written down as the pieces of the seat that replies and the empty
//! cells. The replies are then counted piece by piece, in plain loops over lanes that the compiler
//! turns into vector instructions. That costs the same on a board of any shape.

use super::{Bits, MOST_CELLS, Tuned, both, each, either, only};
use crate::Seat;
use crate::colony::position::{Planes, ones};

/// The positions counted together.
const LANES: usize = 8;
/// They are counted before there are so many that one more piece's moves might not fit.
const CAPACITY: usize = 2 * MOST_CELLS;

/// Room for the positions that wait to have their moves counted.
#[repr(align(64))]
pub(in crate::colony) struct Children<const N: usize> {
    own: [[u64; CAPACITY + LANES]; N],
    empty: [[u64; CAPACITY + LANES]; N],
}

impl<const N: usize> Children<N> {
    pub(in crate::colony) fn new() -> Self {
        Children { own: [[0; CAPACITY + LANES]; N], empty: [[0; CAPACITY + LANES]; N] }
    }
}

impl<const N: usize> Tuned<N> {
    /// The sequences of two moves, where no counter runs out. While two sides each have a move the
    /// game goes on; `None` leaves anything else to the general rules.
    #[inline(always)]
    pub(super) fn count_two_plies_inline(
        &self,
        words: &[Planes; N],
        mover: Seat,
        children: &mut Children<N>,
    ) -> Option<u64> {
        let replier = self.next_turn(words, mover);
        if self.rules.fill || self.rules.teams[mover.index()].contains(replier) {
            return None;
        }
        let theirs = self.pieces(words, replier);
        let empty = self.empty(words);
        let mut total = 0;
        let mut len = 0;
        let mut copies = [0; N];
        for (word, own) in self.pieces(words, mover).into_iter().enumerate() {
            for from in ones(own).map(|bit| (64 * word + bit) % MOST_CELLS) {
                let targets = both(self.far[from], empty);
                len = self.add(children, len, theirs, either(empty, only(from)), targets);
                copies = either(copies, self.near[from]);
                if len > CAPACITY - MOST_CELLS {
                    total += self.count_children(children, std::mem::take(&mut len), theirs)?;
                }
            }
        }
        len = self.add(children, len, theirs, empty, both(copies, empty));
        total += self.count_children(children, len, theirs)?;
        (total != 0).then_some(total)
    }

    /// Adds the position after a piece lands on each of the targets. Returns the new length.
    #[inline(always)]
    fn add(
        &self,
        children: &mut Children<N>,
        mut len: usize,
        theirs: Bits<N>,
        empty: Bits<N>,
        targets: Bits<N>,
    ) -> usize {
        each(
            targets,
            #[inline(always)]
            |to| {
                let target = only::<N>(to);
                for word in 0..N {
                    children.own[word][len % CAPACITY] = theirs[word] & !self.near[to][word];
                    children.empty[word][len % CAPACITY] = empty[word] ^ target[word];
                }
                len += 1;
            },
        );
        len
    }

    /// The moves of the first `len` children, unless one of them has none.
    #[inline(always)]
    fn count_children(
        &self,
        children: &mut Children<N>,
        len: usize,
        theirs: Bits<N>,
    ) -> Option<u64> {
        children.own.iter_mut().for_each(|own| own[len..][..LANES].fill(0));
        let mut totals = [0; LANES];
        let mut stuck = [0; LANES];
        for group in 0..len.div_ceil(LANES) {
            let own = std::array::from_fn(|word| children.own[word].as_chunks().0[group]);
            let empty = std::array::from_fn(|word| children.empty[word].as_chunks().0[group]);
            let counts = self.count_lanes(&own, &empty, theirs);
            for lane in 0..LANES {
                totals[lane] += counts[lane];
                stuck[lane] += counts[lane].wrapping_sub(1) >> 63;
            }
        }
        let padding = (len.next_multiple_of(LANES) - len) as u64;
        (stuck.iter().sum::<u64>() == padding).then(|| totals.iter().sum())
    }

    /// In each lane, `own` is a part of `pieces`.
    #[inline(always)]
    fn count_lanes(
        &self,
        own: &[[u64; LANES]; N],
        empty: &[[u64; LANES]; N],
        pieces: Bits<N>,
    ) -> [u64; LANES] {
        let mut counts = [0; LANES];
        let mut copies = [[0; LANES]; N];
        for home in 0..N {
            for bit in ones(pieces[home]) {
                let from = (64 * home + bit) % MOST_CELLS;
                let is_there = own[home].map(|own| (own >> bit & 1).wrapping_neg());
                for word in 0..N {
                    for lane in 0..LANES {
                        let jumps = self.far[from][word] & empty[word][lane] & is_there[lane];
                        counts[lane] += u64::from(jumps.count_ones());
                        copies[word][lane] |= self.near[from][word] & is_there[lane];
                    }
                }
            }
        }
        for word in 0..N {
            for lane in 0..LANES {
                counts[lane] += u64::from((copies[word][lane] & empty[word][lane]).count_ones());
            }
        }
        counts
    }
}
