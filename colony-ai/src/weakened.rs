//! An opponent that errs as a person does.

use colony_rules::{Game, PerfectInformation, Rng};

use crate::loops::Loops;
use crate::request::Glance;
use crate::stepper::Resumable;
use crate::{AlphaBeta, Budget, Limits, Line, Report, Request, Score, SearchError, Searcher};

/// With more moves than this, a beginner considers only some of them.
const MANY_MOVES: usize = 256;
/// A beginner's nodes, with few moves and with many.
const BEGINNER_NODES: [u64; 2] = [20_000, 1_000];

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

/// Makes a searcher beatable. It asks for the scores of the moves, and then errs by its [`Dials`].
#[derive(Debug)]
#[doc(alias("handicap", "difficulty"))]
pub struct Weakened<S> {
    searcher: S,
    dials: Dials,
    /// With few moves, and with many.
    limits: [Limits; 2],
    loop_tolerance: i32,
}

impl<E> Weakened<AlphaBeta<E>> {
    /// An opponent that looks at its move and the reply with this evaluator, within 20,000 nodes, or
    /// 1,000 where it has more than 256 moves.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_ai::{Dials, colony::Material, colony::PIECE, Searcher, Weakened};
    /// # use colony_rules::{colony::Colony, Match};
    /// let played = Match::new(Colony::preset("ataxx")?, 7);
    /// let mut careless = Weakened::new(Material, Dials::new(0.5, PIECE, 0.1));
    /// // Its mistakes follow from the match's seed.
    /// assert_eq!(careless.choose(&played)?, careless.choose(&played)?);
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(evaluator: E, dials: Dials) -> Self {
        let limits = BEGINNER_NODES.map(|nodes| Limits::depth(2).and_nodes(nodes));
        Weakened {
            limits,
            ..Weakened::around(AlphaBeta::new(evaluator).with_table_bytes(0), dials)
        }
    }
}

impl<S> Weakened<S> {
    /// Weakens any searcher that reports its top lines.
    pub fn around(searcher: S, dials: Dials) -> Self {
        Weakened { searcher, dials, limits: [Limits::UNSET; 2], loop_tolerance: 0 }
    }

    /// Sets the limits for requests that set none.
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Self {
        Weakened { limits: [limits; 2], ..self }
    }

    /// As [`AlphaBeta::with_loop_tolerance`].
    #[must_use]
    pub fn with_loop_tolerance(self, score: i32) -> Self {
        Weakened { loop_tolerance: score.max(0), ..self }
    }

    pub(crate) fn own_limits(&self, moves: usize) -> Limits {
        self.limits[usize::from(moves > MANY_MOVES)]
    }

    /// Rolls for a miss and a slip, and makes the request for the searcher.
    fn plan<'a, G: PerfectInformation>(
        &self,
        request: &Request<'a, G>,
    ) -> Result<Plan<Request<'a, G>, G>, SearchError> {
        let moves = request.candidates()?;
        let mut rng = request.rng();
        if rng.fraction() < self.dials.miss {
            return Ok(Plan::Miss(moves[rng.below(moves.len())].clone()));
        }
        let slips = rng.fraction() < self.dials.slip;
        let limits = request.limits().or(self.own_limits(moves.len()));
        let limits = if slips { limits.and_depth(1) } else { limits };
        // A move that not even the most noise could make the best needs no exact score.
        let reach = self.dials.noise.max(0).saturating_add(self.loop_tolerance).saturating_add(2);
        let is_shallow = limits.max_depth().is_some_and(|depth| depth <= 2);
        let margin = (is_shallow && request.wanted_lines() == 1).then_some(reach);
        let asked = request.clone().with_limits(limits).with_lines(moves.len());
        let asked =
            asked.with_seed(rng.next_u64()).with_glance(Glance { margin, ignores_replies: slips });
        let choice = Choice {
            state: request.view().clone(),
            keys: request.keys(),
            rng,
            moves: moves.len(),
            wanted_lines: request.wanted_lines(),
        };
        Ok(Plan::Search(asked, Box::new(choice)))
    }

    /// Picks among the searcher's lines, with noise on each score.
    fn pick<G: PerfectInformation>(
        &self,
        game: &G,
        choice: &Choice<G>,
        report: Report<G::Move>,
    ) -> Report<G::Move> {
        let loops = Loops::of(game, &choice.state, choice.keys.clone(), self.loop_tolerance);
        let mut rng = choice.rng.clone();
        // Moves without a line keep their places, so that a seed's choice does not depend on the margin.
        let mut lines = Vec::from_iter((0..choice.moves).map(|place| report.lines().get(place)));
        rng.shuffle(&mut lines);
        let believed = |line: &Option<&Line<G::Move>>| {
            let noise = rng.below(self.dials.noise.max(0) as usize + 1) as i32;
            let noisy = |estimate: i32| Score::new(estimate.saturating_add(noise));
            let score = line.map(Line::score)?;
            Some(loops.rank((*line)?.first()).of(score.estimate().map_or(score, noisy)))
        };
        let best = lines.into_iter().max_by_key(believed).flatten();
        let best = best.map_or(report.best(), Line::first).clone();
        let top = report.lines().iter().take(choice.wanted_lines).cloned().collect();
        report.with_best(best).with_lines(top)
    }
}

/// A move picked at random, or a search.
pub enum Plan<S, G: Game> {
    Miss(G::Move),
    Search(S, Box<Choice<G>>),
}

/// What it takes to pick a move once the searcher has answered.
pub struct Choice<G: Game> {
    state: G::State,
    keys: Vec<u64>,
    rng: Rng,
    moves: usize,
    wanted_lines: usize,
}

impl<G: PerfectInformation, S: Searcher<G>> Searcher<G> for Weakened<S> {
    fn search(&mut self, request: &Request<'_, G>) -> Result<Report<G::Move>, SearchError> {
        match self.plan(request)? {
            Plan::Miss(mv) => Ok(Report::new(mv)),
            Plan::Search(asked, choice) => {
                let report = self.searcher.search(&asked)?;
                Ok(self.pick(request.game(), &choice, report))
            }
        }
    }

    fn reset(&mut self) {
        self.searcher.reset();
    }
}

impl<G: PerfectInformation, S: Resumable<G>> Resumable<G> for Weakened<S> {
    type Paused = Plan<S::Paused, G>;

    fn prepare<'a>(
        &mut self,
        request: &Request<'a, G>,
    ) -> Result<(Self::Paused, Budget<'a>), SearchError> {
        match self.plan(request)? {
            Plan::Miss(mv) => Ok((Plan::Miss(mv), request.budget_of(Limits::UNSET))),
            Plan::Search(asked, choice) => {
                let (paused, budget) = self.searcher.prepare(&asked)?;
                Ok((Plan::Search(paused, choice), budget))
            }
        }
    }

    fn resume(
        &mut self,
        game: &G,
        paused: &mut Self::Paused,
        budget: &mut Budget<'_>,
    ) -> Result<bool, SearchError> {
        match paused {
            Plan::Miss(_) => Ok(true),
            Plan::Search(paused, _) => self.searcher.resume(game, paused, budget),
        }
    }

    fn report_of(&self, game: &G, paused: &Self::Paused, nodes: u64) -> Report<G::Move> {
        match paused {
            Plan::Miss(mv) => Report::new(mv.clone()),
            Plan::Search(paused, choice) => {
                self.pick(game, choice, self.searcher.report_of(game, paused, nodes))
            }
        }
    }
}
