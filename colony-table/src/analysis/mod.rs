//! Judging positions and moves: by a bot, and near the end by the solver.

pub mod chances;

mod moves;
mod review;

use colony_ai::{Limits, Report, Score, SearchError};
use serde_json::Value;

use crate::play::{Play, Player, Question, Stop};
pub use moves::Judged;
use moves::rate;
pub use review::Review;

pub const NO_SCORE: &str = "the bot gave no score: choose one that searches, or give it more nodes";

/// Enough for the last few moves, and soon spent anywhere else.
const SOLVER_NODES: u64 = 300_000;

pub struct Analyst<'a> {
    bot: Box<dyn Player>,
    /// For each position.
    limits: Limits,
    stop: Stop<'a>,
}

impl<'a> Analyst<'a> {
    pub fn new(bot: Box<dyn Player>, limits: Limits, stop: Stop<'a>) -> Analyst<'a> {
        Analyst { bot, limits, stop }
    }

    /// The best `lines` moves: at least one.
    pub fn top(&mut self, play: &dyn Play, lines: usize) -> Result<Report<Value>, SearchError> {
        let seat = play.status().acting().first();
        let seat = seat.ok_or_else(|| SearchError::Failed("the game is over".into()))?;
        let question = Question { lines, limits: self.limits, ..Question::new(seat, self.stop) };
        let report = self.search(play, &question)?;
        if report.lines().is_empty() {
            return Err(SearchError::Failed(NO_SCORE.into()));
        }
        Ok(report)
    }

    fn search(
        &mut self,
        play: &dyn Play,
        question: &Question,
    ) -> Result<Report<Value>, SearchError> {
        let report = self.bot.search(play, question)?;
        // A bot may spare itself the search of an only move, unless it is asked for several lines.
        if report.lines().is_empty() && question.lines == 1 {
            return self.bot.search(play, &Question { lines: 2, ..*question });
        }
        Ok(report)
    }
}

/// The exact score and a move that achieves it, if the end is near enough.
pub fn solve(play: &dyn Play) -> Option<(Score, Value)> {
    let solved = play.solve(Limits::nodes(SOLVER_NODES)).ok()?;
    Some((Score::from_verdict(solved.verdict, solved.plies), solved.best))
}

/// The exact score of one move for the seat that makes it, if the end is near enough.
pub fn solve_move(play: &dyn Play, mv: &Value) -> Option<Score> {
    let mover = play.status().acting().first()?;
    let mut after = play.copy();
    after.play(mover, mv).ok()?;
    if let Some(outcome) = after.status().outcome() {
        return Some(Score::from_verdict(outcome.verdict(mover), 1));
    }
    let solved = after.solve(Limits::nodes(SOLVER_NODES)).ok()?;
    let score = Score::from_verdict(solved.verdict, solved.plies + 1);
    Some(if play.team(mover).contains(after.status().acting().first()?) { score } else { -score })
}
