//! The margins of a selective search.

/// What a selective [`AlphaBeta`](crate::AlphaBeta) prunes and reduces.
///
/// Margins are in hundredths of the unit, and reductions in hundredths of a ply. The defaults were tuned
/// together, in games of Colony's master against itself, so try others in the [arena](crate::arena).
/// A margin of `u16::MAX` as good as turns its technique off.
///
/// ```
/// use colony_ai::Pruning;
///
/// let pawn = 100;
/// let careful = Pruning::new(pawn).with_reverse_futility(50, 100).with_late_move_pruning(800, 200);
/// assert_ne!(careful, Pruning::new(pawn));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(alias("LMR", "LMP", "RFP", "late move reduction", "selectivity"))]
pub struct Pruning {
    pub(super) unit: i32,
    /// 100 × 2^16 / unit, which turns a score into hundredths of a unit without dividing.
    pub(super) per_unit: i64,
    /// The same for a priority.
    pub(super) per_priority: i64,
    pub(super) aspiration: i32,
    /// In the evaluator's own scale, as is `delta`.
    pub(super) history: i32,
    pub(super) delta: i32,
    pub(super) reverse_futility: Slope,
    pub(super) razoring: Slope,
    pub(super) futility: Slope,
    pub(super) late_moves: Slope,
    pub(super) reduction: Slope,
    pub(super) reduction_by_gap: i32,
    pub(super) reduction_by_deficit: i32,
    pub(super) null_move: Slope,
    pub(super) refinements: Refinements,
}

/// Settings that pay only with a move order as good as that of Colony's master.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Refinements {
    /// In hundredths of a ply, by which a move of the principal variation is reduced less.
    pub(crate) pv_bonus: i32,
    /// What each doubling of the depth adds to the reduction for a unit below the highest priority.
    pub(crate) gap_growth: i32,
    /// The percentage of that gap which counts at the root.
    pub(crate) root_gap: i32,
    /// The percentage by which a cutoff's score at the last ply is moved towards beta.
    pub(crate) cutoff_tempering: i32,
    /// What a change of history has beyond its part by depth.
    pub(crate) history_step: i32,
}

/// A base, and what each step adds to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Slope(u16, u16);

impl Slope {
    #[inline]
    pub(super) fn at(self, steps: i32) -> i32 {
        i32::from(self.0) + i32::from(self.1) * steps
    }

    #[inline]
    pub(super) fn at_256ths(self, steps: i32) -> i32 {
        i32::from(self.0) + i32::from(self.1) * steps / 256
    }
}

impl Pruning {
    /// The default margins. `unit` is the score of a small advantage, such as one piece or pawn, from 1
    /// to 16,384.
    pub fn new(unit: i32) -> Pruning {
        let unit = unit.clamp(1, 1 << 14);
        let pruning = Pruning {
            unit,
            per_unit: (100 << 16) / i64::from(unit),
            per_priority: (100 << 16) / i64::from(unit),
            aspiration: 67,
            history: 0,
            delta: 0,
            reverse_futility: Slope(38, 65),
            razoring: Slope(60, 127),
            futility: Slope(274, 296),
            late_moves: Slope(440, 111),
            reduction: Slope(40, 41),
            reduction_by_gap: 24,
            reduction_by_deficit: 23,
            null_move: Slope(250, 25),
            refinements: Refinements {
                pv_bonus: 77,
                gap_growth: 0,
                root_gap: 0,
                cutoff_tempering: 0,
                history_step: 0,
            },
        };
        pruning.with_history(175).with_delta(100)
    }

    /// Aspiration windows: an iteration first looks this far around the last score. 67 by default.
    #[must_use]
    pub fn with_aspiration(self, width: u16) -> Self {
        Pruning { aspiration: width.into(), ..self }
    }

    /// The most that a move's history adds to its priority, or takes off it: 175 by default, and at
    /// most 700.
    #[must_use]
    pub fn with_history(self, weight: u16) -> Self {
        Pruning { history: self.unit * i32::from(weight.min(700)) / 100, ..self }
    }

    /// Reverse futility pruning: a position whose static evaluation beats beta by `base`, and `per_ply`
    /// for each ply left, is not searched. 38 and 65 by default.
    #[must_use]
    pub fn with_reverse_futility(self, base: u16, per_ply: u16) -> Self {
        Pruning { reverse_futility: Slope(base, per_ply), ..self }
    }

    /// Razoring: nor is one that is this far below alpha and has no noisy move. 60 and 127 by default.
    #[must_use]
    pub fn with_razoring(self, base: u16, per_ply: u16) -> Self {
        Pruning { razoring: Slope(base, per_ply), ..self }
    }

    /// Futility pruning: quiet moves are skipped once the position's distance below alpha and the
    /// move's below the highest priority add up to this. 274 and 296 by default.
    #[must_use]
    pub fn with_futility(self, base: u16, per_ply: u16) -> Self {
        Pruning { futility: Slope(base, per_ply), ..self }
    }

    /// Late move pruning: quiet moves are skipped after this many hundredths of a move, which grow with
    /// the square of the plies left. 440 and 111 by default.
    #[must_use]
    pub fn with_late_move_pruning(self, base: u16, per_ply_squared: u16) -> Self {
        Pruning { late_moves: Slope(base, per_ply_squared), ..self }
    }

    /// Late move reductions: a quiet move is first searched less deep by `base`, and by `growth` times
    /// log₂ of the plies left times log₂ of its place. 40 and 41 by default.
    #[must_use]
    pub fn with_late_move_reductions(self, base: u16, growth: u16) -> Self {
        Pruning { reduction: Slope(base, growth), ..self }
    }

    /// What such a reduction gains for each unit that the move is below the highest priority, and for
    /// each that the position is below alpha. 24 and 23 by default.
    #[must_use]
    pub fn with_reductions_per_unit(self, below_best: u16, below_alpha: u16) -> Self {
        let reduction_by_gap = below_best.into();
        Pruning { reduction_by_gap, reduction_by_deficit: below_alpha.into(), ..self }
    }

    /// The reduction after a [null move](crate::Evaluator::null_move): 250 and 25 by default.
    #[must_use]
    pub fn with_null_move_reduction(self, base: u16, per_ply: u16) -> Self {
        Pruning { null_move: Slope(base, per_ply), ..self }
    }

    /// Delta pruning: quiescence skips a move whose priority, if positive, leaves the position this far
    /// below alpha. 100 by default.
    #[must_use]
    pub fn with_delta(self, margin: u16) -> Self {
        Pruning { delta: self.unit * i32::from(margin) / 100, ..self }
    }
}

#[cfg(feature = "colony")]
impl Pruning {
    /// Changes the unit of scores, and keeps that of priorities and history.
    pub(crate) fn with_score_unit(self, unit: i32) -> Self {
        let Pruning { unit, per_unit, .. } = Pruning::new(unit);
        Pruning { unit, per_unit, ..self }
    }

    pub(crate) fn with_refinements(self, refinements: Refinements) -> Self {
        Pruning { refinements, ..self }
    }
}
