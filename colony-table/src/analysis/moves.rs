//! What each move of a game lost.

use colony_ai::{Score, SearchError};
use colony_rules::Seat;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Analyst, solve, solve_move};
use crate::play::{Play, Question};

/// A move is a mistake if it gives up this many percentage points of its seat's chances.
const MISTAKE: f64 = 15.0;

/// Scores are for the seat that moved. The last three fields are zero until they are [rated](rate).
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Judged {
    /// From 1.
    pub ply: usize,
    pub seat: Seat,
    #[serde(rename = "move")]
    pub played: String,
    pub score: Score,
    pub best: String,
    pub best_score: Score,
    /// Whether the solver gave both scores.
    pub exact: bool,
    /// The seat's chances after the move, in percent.
    pub chances: f64,
    /// How many percentage points the best move would have added.
    pub loss: f64,
    pub mistake: bool,
}

impl Analyst<'_> {
    /// Judges one move, unless the bot gives it no score.
    pub(super) fn judge(
        &mut self,
        before: &dyn Play,
        seat: Seat,
        mv: &Value,
        is_near_end: bool,
    ) -> Result<Option<Judged>, SearchError> {
        let solve_both = || Some((solve(before)?, solve_move(before, mv)?));
        let solved = is_near_end.then(solve_both).flatten();
        let exact = solved.is_some();
        let ((best_score, best), score) = match solved {
            Some(solved) => solved,
            None => {
                let question = Question { limits: self.limits, ..Question::new(seat, self.stop) };
                let report = self.search(before, &question)?;
                let Some(line) = report.lines().first() else { return Ok(None) };
                let score = if line.first() == mv {
                    Some(line.score())
                } else {
                    // The move that was played is searched as deep as the best one was.
                    let limits = self.limits.and_depth(report.depth());
                    self.search(before, &Question { limits, only: Some(mv), ..question })?.score()
                };
                let Some(score) = score else { return Ok(None) };
                ((line.score(), line.first().clone()), score)
            }
        };
        let (best_score, best) =
            if score >= best_score { (score, mv) } else { (best_score, &best) };
        let text = |mv| {
            let shown = before.show_move(seat, mv);
            shown.map(|shown| shown.text).map_err(|error| SearchError::Failed(error.to_string()))
        };
        Ok(Some(Judged {
            ply: before.plies() + 1,
            seat,
            played: text(mv)?,
            score,
            best: text(best)?,
            best_score,
            exact,
            chances: 0.0,
            loss: 0.0,
            mistake: false,
        }))
    }
}

/// Turns the scores of a whole game's moves into chances, and finds the mistakes. `scale` is the
/// game's [own](crate::Listing::with_score_scale), if it has one.
pub fn rate(moves: &mut [Judged], scale: Option<i32>) {
    let scale = scale.unwrap_or_else(|| usual_size(moves));
    for judged in moves {
        judged.chances = chances(judged.score, scale);
        judged.loss = chances(judged.best_score, scale) - judged.chances;
        judged.mistake = judged.loss >= MISTAKE;
    }
}

/// Scores that have no known odds are measured against this game's median one.
fn usual_size(moves: &[Judged]) -> i32 {
    let mut sizes = Vec::from_iter(
        moves.iter().filter_map(|judged| judged.best_score.estimate()).map(i32::abs),
    );
    sizes.sort_unstable();
    sizes.get(sizes.len() / 2).map_or(1, |median| median.saturating_mul(2).max(1))
}

fn chances(score: Score, scale: i32) -> f64 {
    match score.estimate() {
        Some(estimate) => 100.0 / (1.0 + (-f64::from(estimate) / f64::from(scale)).exp()),
        None if score > Score::ZERO => 100.0,
        None => 0.0,
    }
}
