//! The margins of a selective search.
//!
//! Margins are in hundredths of the evaluator's unit, and reductions in hundredths of a ply. The values
//! were tuned together, in games of Colony's master against itself.

use super::history;

const ASPIRATION: i32 = 67;
const HISTORY: i32 = 175;
const WINNING: i32 = 38;
const WINNING_PER_PLY: i32 = 65;
const LOSING: i32 = 60;
const LOSING_PER_PLY: i32 = 127;
const HOPELESS: i32 = 274;
const HOPELESS_PER_PLY: i32 = 296;
/// In hundredths of a move.
const MOVES: i32 = 440;
const MOVES_PER_PLY_SQUARED: i32 = 111;
const REDUCTION: i32 = 40;
const REDUCTION_BY_LATENESS: i32 = 41;
const REDUCTION_BY_GAP: i32 = 24;
const REDUCTION_BY_DEFICIT: i32 = 23;
const MAIN_LINE_BONUS: i32 = 77;
/// In hundredths of the way to the bound.
const TEMPERING: i32 = 32;

/// An estimate alone settles no search deeper than this.
const MOST_TRUSTED_DEPTH: i32 = 8;
const LEAST_ASPIRING_DEPTH: i32 = 4;
/// From here on, a position without a move in the table is searched one ply less.
pub(super) const UNFAMILIAR_DEPTH: i32 = 4;

/// What is pruned and reduced, in terms of one evaluator's scale.
#[derive(Clone, Copy, Debug)]
pub(super) struct Selectivity {
    unit: i32,
    /// 100 × 2^16 / unit, which turns a score into hundredths of a unit without dividing.
    per_unit: i64,
}

/// A move that is not the first of its position.
#[derive(Clone, Copy)]
pub(super) struct Late {
    pub(super) depth: i32,
    /// How many moves came before it.
    pub(super) tried: usize,
    /// How far its priority is below the highest.
    pub(super) gap: i32,
    /// How far the position's estimate is below alpha.
    pub(super) deficit: i32,
    pub(super) is_main_line: bool,
}

impl Selectivity {
    pub(super) fn new(unit: i32) -> Selectivity {
        let unit = unit.clamp(1, 1 << 14);
        Selectivity { unit, per_unit: (100 << 16) / i64::from(unit) }
    }

    #[inline]
    fn hundredths(self, score: i32) -> i32 {
        const FAR: i64 = 1 << 20;
        ((i64::from(score) * self.per_unit) >> 16).clamp(-FAR, FAR) as i32
    }

    /// Half the width of the first window around the last iteration's score.
    pub(super) fn aspiration(self, depth: i32) -> Option<i32> {
        (depth >= LEAST_ASPIRING_DEPTH).then_some(self.unit * ASPIRATION / 100 + 1)
    }

    /// Whether an estimate this far above the bound, or below it, needs no search.
    #[inline]
    pub(super) fn trusts(self, depth: i32, surplus: i32) -> bool {
        let surplus = self.hundredths(surplus);
        let is_clear = surplus > WINNING + WINNING_PER_PLY * depth
            || -surplus > LOSING + LOSING_PER_PLY * depth;
        is_clear && depth <= MOST_TRUSTED_DEPTH
    }

    /// A trusted estimate as a score. No search has confirmed it, so it is moved towards the bound.
    #[inline]
    pub(super) fn tempered(estimate: i32, bound: i32) -> i32 {
        estimate - (i64::from(estimate - bound) * i64::from(TEMPERING) / 100) as i32
    }

    /// Whether this move and those after it are not worth trying.
    #[inline]
    pub(super) fn is_hopeless(self, Late { depth, tried, gap, deficit, .. }: Late) -> bool {
        tried >= ((MOVES + MOVES_PER_PLY_SQUARED * depth * depth) / 100) as usize
            || self.hundredths(gap) + self.hundredths(deficit).max(0)
                > HOPELESS + HOPELESS_PER_PLY * depth
    }

    /// By how many plies to shorten a move's first search.
    #[inline]
    pub(super) fn reduction(self, Late { depth, tried, gap, deficit, is_main_line }: Late) -> i32 {
        const MOST_COUNTED: i32 = 800;
        let lateness = log2_sixteenths(depth as u32) * log2_sixteenths(tried as u32 + 1);
        let hundredths = REDUCTION
            + REDUCTION_BY_LATENESS * lateness / 256
            + REDUCTION_BY_GAP * self.hundredths(gap).min(MOST_COUNTED) / 100
            + REDUCTION_BY_DEFICIT
                * self.hundredths(deficit).clamp(-MOST_COUNTED / 2, MOST_COUNTED / 2)
                / 100
            - MAIN_LINE_BONUS * i32::from(is_main_line);
        (hundredths / 100).max(0)
    }

    /// What a move's history adds to its priority.
    #[inline]
    pub(super) fn history_bonus(self, history: i32) -> i32 {
        (history * (self.unit * HISTORY / 100)) >> history::FULL.ilog2()
    }
}

/// Exact at powers of two, and a straight line between them.
#[inline]
fn log2_sixteenths(number: u32) -> i32 {
    let whole = number.ilog2();
    (16 * whole + ((number << 4) >> whole) - 16) as i32
}
