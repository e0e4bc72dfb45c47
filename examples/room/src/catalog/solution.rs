//! The exact value of a position, in one form for every game.

use colony_rules::Verdict;
use colony_table::Solved;

/// The exact value of a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution<M> {
    /// How the game ends for the seat to move.
    pub verdict: Verdict,
    /// The moves to the end, if the winner hurries and the loser holds out. In a draw, it is the
    /// length of one line of best moves.
    pub plies: u32,
    /// A move that achieves it, unless the game is over.
    pub best: Option<M>,
    /// How many positions were visited.
    pub nodes: u64,
}

impl<M> Solution<M> {
    pub(super) fn of(Solved { verdict, plies, best, nodes, .. }: Solved<M>) -> Solution<M> {
        Solution { verdict, plies, best: Some(best), nodes }
    }
}
