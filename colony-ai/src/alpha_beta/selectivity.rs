//! What a selective search decides from its margins.

use super::history;
use super::pruning::Pruning;
use crate::Score;

/// In hundredths of the way to the bound.
const TEMPERING: i32 = 32;
/// The static evaluation alone settles no search deeper than this.
const MOST_STATIC_DEPTH: i32 = 8;
const LEAST_ASPIRATION_DEPTH: i32 = 4;
const LEAST_INTERNAL_REDUCTION_DEPTH: i32 = 4;
/// Keeps sums of hundredths from overflowing.
const FAR: i64 = 1 << 20;

/// A move that is not the first of its position.
#[derive(Clone, Copy)]
pub(super) struct LateMove {
    pub(super) depth: i32,
    /// How many moves came before it.
    pub(super) tried: usize,
    /// How far its priority is below the highest.
    pub(super) gap: i32,
    /// How far the static evaluation is below alpha.
    pub(super) deficit: i32,
    pub(super) is_pv: bool,
}

impl Pruning {
    #[inline]
    fn hundredths(&self, score: i32) -> i32 {
        ((i64::from(score) * self.per_unit) >> 16).clamp(-FAR, FAR) as i32
    }

    #[inline]
    fn gap_hundredths(&self, gap: i32) -> i32 {
        ((i64::from(gap) * self.per_priority) >> 16).min(FAR) as i32
    }

    /// The part of a move's gap that counts at the root.
    #[inline]
    pub(super) fn root_gap(&self, gap: i32) -> i32 {
        (i64::from(gap) * i64::from(self.refinements.root_gap) / 100) as i32
    }

    /// Half the width of the first window around the last iteration's score.
    pub(super) fn aspiration_width(&self, depth: i32) -> Option<i32> {
        (depth >= LEAST_ASPIRATION_DEPTH).then_some(self.unit * self.aspiration / 100 + 1)
    }

    #[inline]
    pub(super) fn is_reverse_futile(&self, depth: i32, surplus: i32) -> bool {
        depth <= MOST_STATIC_DEPTH && self.hundredths(surplus) > self.reverse_futility.at(depth)
    }

    #[inline]
    pub(super) fn is_razored(&self, depth: i32, surplus: i32) -> bool {
        depth <= MOST_STATIC_DEPTH && -self.hundredths(surplus) > self.razoring.at(depth)
    }

    /// A static evaluation as a score. No search has confirmed it, so it is moved towards the bound.
    #[inline]
    pub(super) fn tempered(static_eval: i32, bound: i32) -> i32 {
        static_eval - (i64::from(static_eval - bound) * i64::from(TEMPERING) / 100) as i32
    }

    /// The same for a cutoff: the shallower its search, the less its surplus is believed.
    #[inline]
    pub(super) fn tempered_cutoff(&self, score: i32, beta: i32, depth: i32) -> i32 {
        let tempering = self.refinements.cutoff_tempering;
        if tempering == 0 || score.abs().max(beta.abs()) >= Score::MAX_ESTIMATE {
            return score;
        }
        score - (i64::from(score - beta) * i64::from(tempering) / 100) as i32 / depth
    }

    #[inline]
    pub(super) fn internal_reduction(depth: i32) -> i32 {
        i32::from(depth >= LEAST_INTERNAL_REDUCTION_DEPTH)
    }

    /// The further the position is above beta, the less depth it takes to confirm that.
    #[inline]
    pub(super) fn null_move_reduction(&self, depth: i32, surplus: i32) -> i32 {
        const MOST_BY_SURPLUS: i32 = 200;
        (self.null_move.at(depth) + (self.hundredths(surplus) / 2).min(MOST_BY_SURPLUS)) / 100
    }

    /// The most that a noisy move is hoped to score, if its priority says what it gains.
    #[inline]
    pub(super) fn noisy_hope(&self, static_eval: i32, priority: i32) -> Option<i32> {
        let hope = static_eval.saturating_add(priority).saturating_add(self.delta);
        (priority > 0 && hope <= Score::MAX_ESTIMATE).then_some(hope)
    }

    /// Late move pruning and futility pruning: whether this move and those after it are skipped.
    #[inline]
    pub(super) fn skips(&self, LateMove { depth, tried, gap, deficit, .. }: LateMove) -> bool {
        // Beyond this the square could overflow.
        const MOST_COUNTED_DEPTH: i32 = 180;
        let is_late =
            tried >= (self.late_moves.at(depth.min(MOST_COUNTED_DEPTH).pow(2)) / 100) as usize;
        is_late
            || self.gap_hundredths(gap) + self.hundredths(deficit).max(0) > self.futility.at(depth)
    }

    /// Late move reduction: by how many plies to shorten a move's first search.
    #[inline]
    pub(super) fn reduction(
        &self,
        LateMove { depth, tried, gap, deficit, is_pv }: LateMove,
    ) -> i32 {
        const MOST_GAP: i32 = 800;
        const MOST_DEFICIT: i32 = 400;
        const MOST_PLACES: usize = 1 << 15;
        let place = (tried + 1).min(MOST_PLACES);
        let log_depth = log2_sixteenths(depth as u32);
        let lateness = log_depth * log2_sixteenths(place as u32);
        let gap = self.gap_hundredths(gap).min(MOST_GAP);
        let deficit = self.hundredths(deficit).clamp(-MOST_DEFICIT, MOST_DEFICIT);
        let hundredths = self.reduction.at_256ths(lateness)
            + (self.reduction_by_gap + self.refinements.gap_growth * log_depth / 16) * gap / 100
            + self.reduction_by_deficit * deficit / 100
            - self.refinements.pv_bonus * i32::from(is_pv);
        (hundredths / 100).max(0)
    }

    /// What a move's history adds to its priority.
    #[inline]
    pub(super) fn history_bonus(&self, history: i32) -> i32 {
        (history * self.history) >> history::FULL.ilog2()
    }
}

/// Exact at powers of two, and a straight line between them.
#[inline]
fn log2_sixteenths(number: u32) -> i32 {
    let whole = number.ilog2();
    (16 * whole + ((number << 4) >> whole) - 16) as i32
}
