//! Judging positions: by a bot, and near the end by the solver.

use anyhow::{Context, Result, ensure};
use colony_ai::{Bot, Limits, Report, Request, Score};
use colony_room::catalog::{Playable, PlayerSpec};
use colony_rules::Match;

use crate::players;

/// Enough for the last few moves, and soon spent anywhere else.
const SOLVER_NODES: u64 = 300_000;

pub struct Analyst<G: Playable> {
    bot: Bot<G>,
    limits: Limits,
}

impl<G: Playable> Analyst<G> {
    pub fn new(game: &G, player: Option<PlayerSpec>, limits: Limits) -> Result<Analyst<G>> {
        let strongest = || G::about().bots.last().map(|bot| PlayerSpec::named(bot.name));
        let player = player.or_else(strongest).context("the game has no bot")?;
        Ok(Analyst { bot: players::bot(&player, game)?, limits })
    }

    /// The best `lines` moves: at least one.
    pub fn top(&mut self, played: &Match<G>, lines: usize) -> Result<Report<G::Move>> {
        let seat = played.turn().context("the game is over")?;
        self.search(&Request::new(played, seat).with_limits(self.limits).with_lines(lines))
    }

    /// The score of one move, as deep as the best one was searched.
    pub fn score_of(&mut self, played: &Match<G>, mv: &G::Move, depth: u32) -> Result<Score> {
        let seat = played.turn().context("the game is over")?;
        let request = Request::new(played, seat).with_only(|other| other == mv);
        Ok(self.search(&request.with_limits(self.limits.and_depth(depth)))?.lines()[0].score())
    }

    fn search(&mut self, request: &Request<'_, G>) -> Result<Report<G::Move>> {
        let report = self.bot.search(request)?;
        ensure!(
            !report.lines().is_empty(),
            "the bot gave no score: choose one that searches, or give it more nodes"
        );
        Ok(report)
    }
}

/// The exact score and a move that achieves it, if the end is near enough.
pub fn solve<G: Playable>(played: &Match<G>) -> Option<(Score, G::Move)> {
    let solution = played.game().solve(played.state(), Limits::nodes(SOLVER_NODES)).ok()?;
    Some((Score::from_verdict(solution.verdict, solution.plies), solution.best?))
}

/// The exact score of one move for the seat that makes it, if the end is near enough.
pub fn solve_move<G: Playable>(played: &Match<G>, mv: &G::Move) -> Option<Score> {
    let (game, mover) = (played.game(), played.turn()?);
    let after = game.apply(played.state(), mv).ok()?;
    let status = game.status(&after);
    if let Some(outcome) = status.outcome() {
        return Some(Score::from_verdict(outcome.verdict(mover), 1));
    }
    let solution = game.solve(&after, Limits::nodes(SOLVER_NODES)).ok()?;
    let score = Score::from_verdict(solution.verdict, solution.plies + 1);
    Some(if game.team(mover).contains(status.acting().first()?) { score } else { -score })
}

/// A score in words; an exact one of zero is a draw.
pub fn score_text(score: Score, is_exact: bool) -> String {
    if is_exact && score == Score::ZERO { "draw".into() } else { score.to_string() }
}
