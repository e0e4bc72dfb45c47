//! The learned evaluation: a small network over patches of neighbouring cells.
//!
//! Each patch's pattern picks one row of weights, and the rows add up to the hidden layer. A filter is
//! stored once and applied under every symmetry of the board, so symmetric positions score alike and
//! one game teaches as much as eight or twelve.

mod built_in;
mod cache;
mod learned;
mod network;
pub(super) mod patches;
pub(super) mod weights;

pub(super) use crate::learn::{BLOCK, SCORE_PER_LOGIT};
pub use learned::Learned;
pub use weights::{Weights, WeightsError};

/// The widest hidden layer.
pub(super) const MOST_HIDDEN: usize = 256;
/// The stages of a game, each with its own output weights.
pub(super) const PHASES: usize = 16;
/// The stored value of a full activation.
pub(super) const HIDDEN_ONE: i16 = 255;
/// The stored value of an output weight of 1.
pub(super) const OUTPUT_ONE: i32 = 1024;

/// Each of the last empty cells has a phase to itself, since their number decides who moves last.
#[inline(always)]
pub(super) fn phase(empty: usize, cells: usize) -> usize {
    const LAST: usize = PHASES / 2;
    if empty < LAST { empty } else { LAST + (empty - LAST) * LAST / (cells + 1 - LAST) }
}

/// The network reads a position as two sets of cells: the mover's and the other seat's, each with
/// the holes. This gives the empty cells, and the mover's lead in pieces.
#[inline(always)]
pub(super) fn census(own: &[u64], other: &[u64], cells: usize) -> (usize, i32) {
    own.iter().zip(other).fold((cells, 0), |(empty, lead), (own, other)| {
        let taken = (own | other).count_ones() as usize;
        (empty - taken, lead + own.count_ones() as i32 - other.count_ones() as i32)
    })
}
