//! The exact value of a position, in one form for every game.

use colony_ai::{Hints, Limits, SolveError, Solver};
use colony_rules::{PerfectInformation, Verdict};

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

pub(super) fn solve<G: PerfectInformation>(
    game: &G,
    state: &G::State,
    hints: impl Hints<G>,
    limits: Limits,
) -> Result<Solution<G::Move>, SolveError> {
    let mut solver = Solver::new().with_hints(hints).with_limits(limits);
    let found = solver.solve(game, state)?;
    let plies = match found.plies() {
        Some(plies) => plies,
        None => solver.play_out(game, state)?.len() as u32,
    };
    let best = Some(found.best().clone());
    Ok(Solution { verdict: found.verdict(), plies, best, nodes: found.nodes() })
}
