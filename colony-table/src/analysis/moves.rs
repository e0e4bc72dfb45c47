//! What each move of a game lost.

use std::ops::Range;

use colony_ai::{Score, SearchError};
use colony_rules::Seat;
use serde::Serialize;
use serde_json::Value;

use super::{Analyst, solve, solve_move};
use crate::play::Play;

/// A move is a mistake if it gives up this many percentage points of its seat's chances.
const MISTAKE: f64 = 15.0;

/// Scores are for the seat that moved. The last three fields are zero until they are [rated](rate).
#[derive(Clone, Debug, Serialize)]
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

impl Judged {
    /// A seat's chances after this move. With more than two sides, only its own side's moves tell.
    pub fn chances_of(&self, play: &dyn Play, seat: Seat) -> Option<f64> {
        let team = play.team(seat);
        if team.contains(self.seat) {
            return Some(self.chances);
        }
        (team.len() + play.team(self.seat).len() == play.seats()).then_some(100.0 - self.chances)
    }
}

impl Analyst<'_> {
    /// Judges the moves with these indices, and calls `progress` after each. It goes from the last to
    /// the first, so that what the bot learns about later positions helps earlier ones.
    pub fn judge(
        &mut self,
        play: &dyn Play,
        plies: Range<usize>,
        progress: &dyn Fn(),
    ) -> Result<Vec<Judged>, SearchError> {
        let mut before = play.copy();
        let mut moves = Vec::new();
        let mut is_near_end = true;
        let history = play.history().into_iter().enumerate();
        for (ply, (seat, mv)) in history.rev().filter(|(ply, _)| plies.contains(ply)) {
            before.rewind(ply);
            let judged = self.judge_move(&*before, seat, &mv, is_near_end)?;
            is_near_end = judged.exact;
            moves.push(judged);
            progress();
        }
        moves.reverse();
        Ok(moves)
    }

    fn judge_move(
        &mut self,
        before: &dyn Play,
        seat: Seat,
        mv: &Value,
        is_near_end: bool,
    ) -> Result<Judged, SearchError> {
        let solve_both = || Some((solve(before)?, solve_move(before, mv)?));
        let solved = is_near_end.then(solve_both).flatten();
        let exact = solved.is_some();
        let ((best_score, best), score) = match solved {
            Some(solved) => solved,
            None => {
                let report = self.top(before, 1)?;
                let line = &report.lines()[0];
                let is_best = line.first() == mv;
                let score =
                    if is_best { line.score() } else { self.score_of(before, mv, report.depth())? };
                ((line.score(), line.first().clone()), score)
            }
        };
        let (best_score, best) =
            if score >= best_score { (score, mv) } else { (best_score, &best) };
        let text = |mv| {
            let shown = before.show_move(seat, mv);
            shown.map(|shown| shown.text).map_err(|error| SearchError::Failed(error.to_string()))
        };
        Ok(Judged {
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
        })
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
