//! How far the search of one position has got.
//!
//! When the budget runs out, every position on the line returns `None` and leaves its frame on the
//! stack. To go on, the search plays the same line again, and each position takes its frame back. So a
//! pause costs no node and changes no result, and a search that never pauses keeps frames in registers.

use super::Settings;
use super::descent::Attempt;
use super::pruning::Pruning;
use super::search::{INFINITY, Window};
use super::table::Bound;

#[derive(Clone, Copy)]
pub(super) struct Frame {
    /// The plies left. At 0 and below, this is the quiescence search.
    pub(super) depth: i32,
    pub(super) alpha: i32,
    pub(super) beta: i32,
    /// Whether this is a principal variation node, which records its best line.
    pub(super) is_pv: bool,
    pub(super) key: Option<u64>,
    /// Unset where the search is known not to be selective, which lets the compiler drop all pruning.
    pub(super) may_prune: bool,
    /// Taken only by a selective search, and in quiescence.
    pub(super) static_eval: i32,
    pub(super) is_forced: bool,
    /// The search's count of estimates when this position was entered.
    pub(super) estimates: u64,
    /// The index of the table's move.
    pub(super) table_move: Option<usize>,
    pub(super) best_score: i32,
    pub(super) best_move: Option<usize>,
    pub(super) bound: Bound,
    /// How many moves have been searched.
    pub(super) tried: usize,
    /// How many of them are among the picker's failures.
    pub(super) failures: usize,
    pub(super) phase: Phase,
    pub(super) stage: Stage,
}

/// What a position does next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Phase {
    /// Tries the null move, and lists the moves.
    Listing,
    /// Orders the moves by looking ahead, from the one with this index.
    LookingAhead(usize),
    Picking,
    /// Searches the move with this index, scouting it with this reduction.
    Trying {
        index: usize,
        scout: Option<i32>,
    },
}

/// Which search of the present move is under way, in the order in which they come.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stage {
    NotBegun,
    Reduced,
    NullWindow,
    FullWindow,
}

impl Frame {
    #[inline(always)]
    pub(super) fn new(depth: i32, (alpha, beta): Window) -> Frame {
        Frame {
            depth,
            alpha,
            beta,
            is_pv: false,
            key: None,
            may_prune: true,
            static_eval: 0,
            is_forced: false,
            estimates: 0,
            table_move: None,
            best_score: -INFINITY,
            best_move: None,
            bound: Bound::Upper,
            tried: 0,
            failures: 0,
            phase: Phase::Listing,
            stage: Stage::NotBegun,
        }
    }

    #[inline(always)]
    pub(super) fn pruning<'s>(&self, settings: &'s Settings) -> Option<&'s Pruning> {
        settings.pruning.as_ref().filter(|_| self.may_prune)
    }

    #[inline(always)]
    pub(super) fn attempt(&self, scout: Option<i32>) -> Attempt {
        Attempt { depth: self.depth, window: (self.alpha, self.beta), scout, is_pv: self.is_pv }
    }

    #[inline(always)]
    pub(super) fn next_move(&mut self) {
        self.tried += 1;
        self.phase = Phase::Picking;
        self.stage = Stage::NotBegun;
    }
}
