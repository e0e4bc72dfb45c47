//! The opponents. Each keeps to the limits of a request, or else to its own, which are never time.

mod claims;
mod difference;
mod distances;
mod influence;
#[cfg(test)]
mod learning;
mod maze;

use colony_ai::{AlphaBeta, Dials, Limits, Searcher, Weakened};

pub use difference::Difference;
pub use influence::Influence;

use crate::Expansion;

/// How [`level1`] errs.
pub const LEVEL1_DIALS: Dials = Dials::new(0.5, 2, 0.05);
/// How far [`difference`] and [`maze`] look.
const USUAL_DEPTH: Limits = Limits::depth(4);
const LEVEL3_LIMITS: Limits = Limits::nodes(5_000);
/// About what one move changes in the expected lead.
const PRUNING_UNIT: i32 = 3 * Influence::TILE;
const MASTER_LIMITS: Limits = Limits::nodes(200_000);

/// Maximises its tiles minus the opponent's, four plies ahead.
pub fn difference() -> AlphaBeta<Difference> {
    AlphaBeta::new(Difference).with_limits(USUAL_DEPTH)
}

/// Marks the neutral regions that are about as far from both seats, and gets nearer to them than the
/// opponent, four plies ahead. Near the end, or with nothing marked, it plays as [`difference`].
pub fn maze() -> impl Searcher<Expansion> + Send + use<> {
    maze::Maze::new(USUAL_DEPTH)
}

/// The strongest: a selective search for the largest final lead, over [`Influence`] with learned claims.
pub fn master() -> AlphaBeta<Influence> {
    AlphaBeta::new(Influence::with_claims(&claims::LEARNED))
        .with_limits(MASTER_LIMITS)
        .with_payoffs(Influence::TILE as u32)
        .with_pruning(PRUNING_UNIT)
}

/// Grabs tiles, and misjudges a little.
pub fn level1() -> Weakened<AlphaBeta<Difference>> {
    level1_with(LEVEL1_DIALS)
}

/// [`level1`] with other dials. Its noise is in tiles.
pub fn level1_with(dials: Dials) -> Weakened<AlphaBeta<Difference>> {
    Weakened::new(Difference, dials)
}

/// Heads for the middle: [`maze`], two plies ahead.
pub fn level2() -> impl Searcher<Expansion> + Send + use<> {
    maze::Maze::new(Limits::depth(2))
}

/// A short search for the win, over the plain [`Influence`].
pub fn level3() -> AlphaBeta<Influence> {
    AlphaBeta::new(Influence::default()).with_limits(LEVEL3_LIMITS)
}
