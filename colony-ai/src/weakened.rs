//! An opponent that errs as a person does.

use colony_rules::PerfectInformation;

use crate::loops::Loops;
use crate::{AlphaBeta, Limits, Line, Report, Request, Score, SearchError, Searcher};

/// How often and how badly a [`Weakened`] searcher errs.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Dials {
    /// The share of moves, from 0 to 1, where it ignores the reply.
    pub slip: f64,
    /// Up to this much is added to each move's score, in the evaluator's units.
    pub noise: i32,
    /// The share of moves, from 0 to 1, that it picks at random.
    pub miss: f64,
}

impl Dials {
    /// Dials with these settings.
    pub const fn new(slip: f64, noise: i32, miss: f64) -> Dials {
        Dials { slip, noise, miss }
    }
}

/// Makes a searcher beatable. It asks for the score of every move, and then errs by its [`Dials`].
#[derive(Debug)]
pub struct Weakened<S> {
    searcher: S,
    dials: Dials,
    limits: Limits,
    loop_tolerance: i32,
}

impl<E> Weakened<AlphaBeta<E>> {
    /// An opponent that looks at its move and the reply with this evaluator.
    pub fn new(evaluator: E, dials: Dials) -> Self {
        // The node limit only matters on huge boards, where it keeps a move from taking minutes.
        let limits = Limits::depth(2).and_nodes(2_000_000);
        Weakened::around(AlphaBeta::new(evaluator).with_table_bytes(0), dials).with_limits(limits)
    }
}

impl<S> Weakened<S> {
    /// Weakens any searcher that reports its top lines.
    pub fn around(searcher: S, dials: Dials) -> Self {
        Weakened { searcher, dials, limits: Limits::UNSET, loop_tolerance: 0 }
    }

    /// Sets the limits for requests that set none.
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Self {
        Weakened { limits, ..self }
    }

    /// As [`AlphaBeta::with_loop_tolerance`].
    #[must_use]
    pub fn with_loop_tolerance(self, score: i32) -> Self {
        Weakened { loop_tolerance: score.max(0), ..self }
    }
}

impl<G: PerfectInformation, S: Searcher<G>> Searcher<G> for Weakened<S> {
    fn search(&mut self, request: &Request<'_, G>) -> Result<Report<G::Move>, SearchError> {
        let moves = request.candidates()?;
        let mut rng = request.rng();
        if rng.fraction() < self.dials.miss {
            return Ok(Report::new(moves[rng.below(moves.len())].clone()));
        }
        let limits = request.limits().or(self.limits);
        let limits = if rng.fraction() < self.dials.slip { limits.and_depth(1) } else { limits };
        let asked =
            request.clone().with_limits(limits).with_lines(moves.len()).with_seed(rng.next_u64());
        let report = self.searcher.search(&asked)?;

        let loops = Loops::new(request, self.loop_tolerance);
        let mut lines: Vec<&Line<G::Move>> = report.lines().iter().collect();
        rng.shuffle(&mut lines);
        let believed = |line: &&Line<G::Move>| {
            let noise = rng.below(self.dials.noise.max(0) as usize + 1) as i32;
            let score = line
                .score()
                .estimate()
                .map_or(line.score(), |estimate| Score::new(estimate.saturating_add(noise)));
            loops.rank(line.first()).of(score)
        };
        let best =
            lines.into_iter().max_by_key(believed).map_or(report.best(), Line::first).clone();
        let top = report.lines().iter().take(request.wanted_lines()).cloned().collect();
        Ok(report.with_best(best).with_lines(top))
    }

    fn reset(&mut self) {
        self.searcher.reset();
    }
}
