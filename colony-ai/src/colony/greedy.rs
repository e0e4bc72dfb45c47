//! The stand-in for a beginner.

use colony_rules::colony::{Colony, Move};

use super::PIECE;
use super::material::gain;
use crate::loops::Loops;
use crate::{Report, Request, Score, SearchError, Searcher};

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
        let best = moves.iter().copied().max_by_key(rank).ok_or(SearchError::NoMove)?;
        Ok(Report::new(best).with_effort(1, moves.len() as u64))
    }
}
