//! The three calibrated levels.

use super::{Material, PIECE};
use crate::{AlphaBeta, Dials, Levels, Limits, Weakened};

/// How level 1 errs: mostly by slips, the mistake that a person makes.
pub const LEVEL1_DIALS: Dials = Dials::new(0.57, 3 * PIECE, 0.02);

/// The settings of the three levels, to change.
pub fn levels() -> Levels<Material> {
    let limits = (Limits::nodes(2_000), Limits::nodes(400_000));
    Levels::new(Material)
        .with_dials(LEVEL1_DIALS)
        .with_limits(limits.0, limits.1)
        .with_loop_tolerance(PIECE)
}

/// An opponent that a beginner beats more often than not.
pub fn level1() -> Weakened<AlphaBeta<Material>> {
    levels().level1()
}

/// An opponent that punishes slips.
pub fn level2() -> AlphaBeta<Material> {
    levels().level2()
}

/// A hard opponent that still answers at once.
pub fn level3() -> AlphaBeta<Material> {
    levels().level3()
}
