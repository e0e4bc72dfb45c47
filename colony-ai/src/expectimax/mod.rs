//! Expectimax, for games with dice and no secrets.

mod walk;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use colony_rules::PerfectInformation;

use crate::{Evaluator, Limits, Line, Report, Request, Score, SearchError, Searcher};
use walk::{UNIT, Value, Walk};

const DEFAULT_NODES: u64 = 100_000;
/// Bounds the recursion in games that can go on for ever.
const MAX_DEPTH: u32 = 64;

/// Searches a game with chance and no secrets for the move with the best expected score.
///
/// It deepens one ply at a time; results of chance are not plies. The seat's team maximises its
/// score, and every other seat minimises it. Pruning changes no reported score.
///
/// A game with secrets does not compile:
///
/// ```compile_fail,E0277
/// # use colony_ai::{Expectimax, Searcher};
/// # use colony_rules::{Match, Seat, Views};
/// fn cheat<G: Views>(played: &Match<G>) {
///     let _ = Searcher::<G>::choose(&mut Expectimax::new(|_: &G, _: &G::State, _: Seat| 0, 1), played);
/// }
/// ```
///
/// One that is declared to have none does:
///
/// ```
/// # use colony_ai::{Expectimax, Searcher};
/// # use colony_rules::{Match, PerfectInformation, Seat};
/// fn play<G: PerfectInformation>(played: &Match<G>) {
///     let _ = Searcher::<G>::choose(&mut Expectimax::new(|_: &G, _: &G::State, _: Seat| 0, 1), played);
/// }
/// ```
#[derive(Clone, Debug)]
#[doc(alias("expectiminimax", "Star1"))]
pub struct Expectimax<E> {
    evaluator: E,
    win: Value,
    limits: Limits,
    /// The score of a payoff of 1, if payoffs are maximised.
    payoff_unit: Option<u32>,
}

/// A move at the root, and what the last whole iteration found.
#[derive(Clone)]
struct Candidate<M> {
    mv: M,
    value: Value,
    score: Score,
}

impl<E> Expectimax<E> {
    /// A search of 100,000 nodes a move. `win` is what a won game is worth in the evaluator's
    /// units, at least 1: an average needs a number for it. Estimates are kept within ±`win`.
    pub fn new(evaluator: E, win: u32) -> Self {
        let win = Value::from(win).clamp(1, Score::MAX_ESTIMATE.into()) * UNIT;
        Expectimax { evaluator, win, limits: Limits::nodes(DEFAULT_NODES), payoff_unit: None }
    }

    /// Sets the limits for requests that set none.
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Self {
        Expectimax { limits, ..self }
    }

    /// Plays for the highest expected [payoff](colony_rules::Game::payoff) instead of the win. `unit`, at
    /// least 1, is the score of a payoff of 1, and the evaluator should estimate the final payoff on that
    /// scale. `win` is then the most that a payoff can score either way, and a larger one is an error.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_ai::colony::Material;
    /// # use colony_ai::{Expectimax, Request, Score, Searcher};
    /// # use colony_rules::{Match, Seat, colony::Colony};
    /// let played = Match::new(Colony::from_fen("x1o4/-------/-------/7/7/7/7 x 0 1")?, 0);
    /// let mut bot = Expectimax::new(Material, 4900).with_payoffs(100);
    /// assert_eq!(bot.search(&Request::new(&played, Seat::FIRST))?.score(), Some(Score::new(300)));
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_payoffs(self, unit: u32) -> Self {
        Expectimax { payoff_unit: Some(unit.max(1)), ..self }
    }
}

impl<G: PerfectInformation, E: Evaluator<G>> Searcher<G> for Expectimax<E> {
    fn search(&mut self, request: &Request<'_, G>) -> Result<Report<G::Move>, SearchError> {
        let moves = request.candidates()?.iter().cloned();
        let mut candidates: Vec<_> =
            moves.map(|mv| Candidate { mv, value: 0, score: Score::ZERO }).collect();
        request.rng().shuffle(&mut candidates);
        let budget = request.budget(self.limits.or(Limits::nodes(DEFAULT_NODES))).checked()?;
        let max_depth = budget.limits().max_depth().unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH);
        self.evaluator.begin(request.game(), request.view());
        let mut walk = Walk::new(request, self, budget);

        let mut report = Report::new(candidates[0].mv.clone());
        for depth in 1..=max_depth {
            walk.has_estimated = false;
            let scored = deepen(&mut walk, request, &mut candidates, depth);
            if let Some(error) = walk.failure.take() {
                return Err(error);
            }
            // Part of an iteration is better than nothing, but no better than the whole one before it.
            let is_whole = scored == candidates.len();
            if scored == 0 || !is_whole && depth > 1 {
                break;
            }
            let top = &candidates[..request.wanted_lines().min(scored)];
            let lines = top.iter().map(|found| Line::new(found.score, found.mv.clone(), []));
            report = Report::new(top[0].mv.clone())
                .with_lines(lines.collect())
                .with_effort(depth, walk.budget.nodes());
            request.report_progress(|| report.clone());
            let is_decided = top.iter().all(|found| found.score.estimate().is_none());
            if !is_whole || is_decided || !walk.has_estimated || walk.budget.has_had_its_share() {
                break;
            }
        }
        let depth = report.depth();
        Ok(report.with_effort(depth, walk.budget.nodes()))
    }
}

/// Scores the candidates to this depth until the budget runs out, sorts those that it got to, and returns
/// how many they are. The wanted lines get exact values, and the others an upper bound.
fn deepen<G: PerfectInformation, E: Evaluator<G>>(
    walk: &mut Walk<'_, G, E>,
    request: &Request<'_, G>,
    candidates: &mut [Candidate<G::Move>],
    depth: u32,
) -> usize {
    let win = walk.win;
    let mut top_values = BinaryHeap::new();
    let mut scored = 0;
    for candidate in candidates.iter_mut() {
        let last = top_values.peek().filter(|_| top_values.len() == request.wanted_lines());
        let to_beat = last.map_or(-win, |&Reverse(value)| value);
        // A result keeps the depth at which it became certain, so the fastest win stays first.
        if candidate.score.estimate().is_some() && to_beat < win {
            let value = walk.after(request.view(), &candidate.mv, depth - 1, 0, to_beat, win);
            let Some(value) = value else { break };
            candidate.value = value;
            candidate.score = match value {
                _ if value == win => Score::win_in(depth),
                _ if value == -win => Score::loss_in(depth),
                _ => Score::new((value / UNIT) as i32),
            };
        }
        top_values.push(Reverse(candidate.value));
        if top_values.len() > request.wanted_lines() {
            top_values.pop();
        }
        scored += 1;
    }
    candidates[..scored].sort_by_key(|found| Reverse((found.value, found.score)));
    scored
}
