//! The margins of a selective search.

use super::history;

/// What is pruned and reduced, in terms of one evaluator's scale.
#[derive(Clone, Copy, Debug)]
pub(super) struct Selectivity {
    unit: i32,
}

impl Selectivity {
    pub(super) fn new(unit: i32) -> Selectivity {
        Selectivity { unit: unit.clamp(1, 1 << 16) }
    }

    /// Half the width of the first window around the last iteration's score.
    pub(super) fn aspiration(self, depth: i32) -> Option<i32> {
        (depth >= 4).then_some(self.unit / 2 + 1)
    }

    /// How far above beta an estimate must be to be trusted without a search.
    #[inline]
    pub(super) fn standing_margin(self, depth: i32) -> Option<i32> {
        (depth <= 6).then_some(self.unit * depth)
    }

    /// Whether the moves from this one on are not worth trying.
    #[inline]
    pub(super) fn is_hopeless(self, depth: i32, tried: usize) -> bool {
        tried as i32 >= 4 + 2 * depth * depth
    }

    /// By how many plies to shorten the search of a late move.
    #[inline]
    pub(super) fn reduction(self, depth: i32, tried: usize) -> i32 {
        (depth.ilog2() * (tried + 1).ilog2()) as i32 / 2
    }

    /// What a move's history adds to its priority.
    #[inline]
    pub(super) fn history_bonus(self, history: i32) -> i32 {
        history * self.unit / history::FULL
    }
}
