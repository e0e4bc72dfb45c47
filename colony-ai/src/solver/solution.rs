//! What the solver answers.

use colony_rules::Verdict;

use crate::{Score, SearchError};

/// The exact value of a position for the seat to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution<M> {
    pub(super) score: Score,
    pub(super) best: M,
    pub(super) nodes: u64,
}

impl<M> Solution<M> {
    /// The result under best play. A game in which neither side can force an end is a draw.
    pub fn verdict(&self) -> Verdict {
        match self.score.cmp(&Score::ZERO) {
            std::cmp::Ordering::Greater => Verdict::Win,
            std::cmp::Ordering::Equal => Verdict::Draw,
            std::cmp::Ordering::Less => Verdict::Loss,
        }
    }

    /// The plies to the end when the winner hurries and the loser delays. In a draw nobody cares,
    /// so there is no such number; [`play_out`](crate::Solver::play_out) gives one way to the end.
    pub fn plies(&self) -> Option<u32> {
        self.score.plies_to_win().or(self.score.plies_to_loss())
    }

    /// The verdict and the plies as one score.
    pub fn score(&self) -> Score {
        self.score
    }

    /// A move that keeps this score.
    pub fn best(&self) -> &M {
        &self.best
    }

    /// How many positions were visited.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }
}

/// Why a position was not solved.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The game is over, or it is not this seat's turn.
    #[error("there is nothing to solve: the game is over, or it is another seat's turn")]
    NoMove,
    /// The game has something that has no exact value, such as dice.
    #[error("the solver cannot handle {0}")]
    Unsupported(String),
    /// A limit was reached, or the stop signal given.
    #[error("not solved after {nodes} nodes: no side can force a win within {plies} plies")]
    #[non_exhaustive]
    Unfinished {
        /// The positions visited.
        nodes: u64,
        /// Neither a win nor a loss can be forced within this many plies.
        plies: u32,
    },
    /// As [`SearchError::NoClock`].
    #[error("{}", SearchError::NoClock)]
    NoClock,
}

impl From<SolveError> for SearchError {
    fn from(error: SolveError) -> SearchError {
        match error {
            SolveError::NoMove => SearchError::NoMove,
            SolveError::NoClock => SearchError::NoClock,
            SolveError::Unsupported(_) => SearchError::Unsupported(error.to_string()),
            SolveError::Unfinished { .. } => SearchError::Failed(error.to_string()),
        }
    }
}
