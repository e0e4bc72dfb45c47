//! Expectimax, for games with dice and no secrets.

mod walk;

use std::cmp::Reverse;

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
pub struct Expectimax<E> {
    evaluator: E,
    win: Value,
    limits: Limits,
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
        Expectimax { evaluator, win, limits: Limits::nodes(DEFAULT_NODES) }
    }

    /// Sets the limits for requests that set none.
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Self {
        Expectimax { limits, ..self }
    }
}

impl<G: PerfectInformation, E: Evaluator<G>> Searcher<G> for Expectimax<E> {
    fn search(&mut self, request: &Request<'_, G>) -> Result<Report<G::Move>, SearchError> {
        let moves = request.candidates()?.iter().cloned();
        let mut candidates: Vec<_> =
            moves.map(|mv| Candidate { mv, value: 0, score: Score::ZERO }).collect();
        request.rng().shuffle(&mut candidates);
        let budget = request.budget(self.limits.or(Limits::nodes(DEFAULT_NODES)));
        let max_depth = budget.limits().max_depth().unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH);
        self.evaluator.begin(request.game(), request.view());
        let mut walk =
            Walk::new(request.game(), request.seat(), &mut self.evaluator, self.win, budget);

        let mut report = Report::new(candidates[0].mv.clone());
        for depth in 1..=max_depth {
            walk.has_estimated = false;
            if deepen(&mut walk, request, &mut candidates, depth).is_none() {
                break;
            }
            let top = &candidates[..request.wanted_lines().min(candidates.len())];
            let lines = top.iter().map(|found| Line::new(found.score, found.mv.clone(), []));
            report = Report::new(top[0].mv.clone())
                .with_lines(lines.collect())
                .with_effort(depth, walk.budget.nodes());
            request.report_progress(|| report.clone());
            let is_decided = top.iter().all(|found| found.score.estimate().is_none());
            if is_decided || !walk.has_estimated || walk.budget.has_had_its_share() {
                break;
            }
        }
        let depth = report.depth();
        Ok(report.with_effort(depth, walk.budget.nodes()))
    }
}

/// Scores the candidates to this depth and sorts them, or gives `None` if the budget runs out.
/// The wanted lines get exact values, and the others an upper bound.
fn deepen<G: PerfectInformation, E: Evaluator<G>>(
    walk: &mut Walk<'_, G, E>,
    request: &Request<'_, G>,
    candidates: &mut [Candidate<G::Move>],
    depth: u32,
) -> Option<()> {
    let win = walk.win;
    for index in 0..candidates.len() {
        let to_beat =
            candidates[..index].get(request.wanted_lines() - 1).map_or(-win, |last| last.value);
        let candidate = &mut candidates[index];
        // A result keeps the depth at which it became certain, so the fastest win stays first.
        if candidate.score.estimate().is_some() && to_beat < win {
            candidate.value =
                walk.after(request.view(), &candidate.mv, depth - 1, 0, to_beat, win)?;
            candidate.score = match candidate.value {
                value if value == win => Score::win_in(depth),
                value if value == -win => Score::loss_in(depth),
                value => Score::new((value / UNIT) as i32),
            };
        }
        candidates[..=index].sort_by_key(|found| Reverse((found.value, found.score)));
    }
    Some(())
}
