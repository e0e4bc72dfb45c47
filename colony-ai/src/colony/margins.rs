//! The master's pruning with a learned move order, as SPSA tuned it on `ataxx`.

use colony_rules::colony::{Colony, Position};
use colony_rules::{Seat, Seats};

use super::PIECE;
use crate::Pruning;
use crate::alpha_beta::Refinements;

/// The share of the cells that is taken when the margins' unit is one piece.
const MIDDLE: f64 = 0.6;
/// The unit grows by e to this power from an empty board to a full one.
const GROWTH: f64 = 2.4;

/// A move changes the odds little while the board is empty, and much near the end. So the margins
/// widen as it fills.
pub(super) fn at(game: &Colony, root: &Position) -> Pruning {
    let pieces = |seat: Seat| game.pieces(root, seat);
    let taken: usize = Seats::all(2).iter().map(pieces).sum();
    let share = taken as f64 / game.board().cells().count() as f64;
    let unit = f64::from(PIECE) * libm::exp(GROWTH * (share - MIDDLE));
    Pruning::new(PIECE)
        .with_aspiration(60)
        .with_history(273)
        .with_reverse_futility(19, 47)
        .with_razoring(60, 113)
        .with_futility(333, 108)
        .with_late_move_pruning(670, 54)
        .with_late_move_reductions(55, 37)
        .with_reductions_per_unit(28, 35)
        .with_score_unit(unit as i32)
        .with_refinements(Refinements {
            pv_bonus: 103,
            gap_growth: 5,
            root_gap: 76,
            cutoff_tempering: 23,
            history_step: 243,
        })
}
