//! The stand-in for a beginner.

use colony_rules::colony::{Colony, Move};

use super::PIECE;
use super::material::gain;
use crate::loops::Loops;
use crate::{Limits, Report, Request, Score, SearchError, Searcher};

/// Plays the move with the largest immediate gain, and picks among equals at random.
#[derive(Clone, Copy, Debug, Default)]
pub struct Greedy;

impl Searcher<Colony> for Greedy {
    fn search(&mut self, request: &Request<'_, Colony>) -> Result<Report<Move>, SearchError> {
        let mut moves = request.candidates()?.to_vec();
        request.rng().shuffle(&mut moves);
        let loops = Loops::new(request, PIECE);
        let rank =
            |mv: &Move| loops.rank(mv).of(Score::new(gain(request.game(), request.view(), *mv)));
        let mut budget = request.budget(Limits::UNSET).checked()?;
        let best = moves.iter().copied().take_while(|_| budget.spend()).max_by_key(rank);
        Ok(Report::new(best.unwrap_or(moves[0])).with_effort(best.is_some().into(), budget.nodes()))
    }
}
