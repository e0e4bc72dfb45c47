//! Thinking a little in each frame, without threads.

use colony_rules::Views;

use crate::{Budget, Report, Request, SearchError, Searcher};

/// A searcher that a [`Stepper`] can pause: [`AlphaBeta`](crate::AlphaBeta), [`Mcts`](crate::Mcts),
/// and a [`Weakened`](crate::Weakened) one of those, and so each of the [`Levels`](crate::Levels).
/// It cannot be implemented outside this crate.
pub trait Steppable<G: Views>: Searcher<G> + Resumable<G> {}

impl<G: Views, S: Searcher<G> + Resumable<G>> Steppable<G> for S {}

/// What [`Steppable`] means. It is public only so that it can be a bound, and is not exported.
pub trait Resumable<G: Views> {
    /// All that a paused search has to keep.
    type Paused;

    /// Prepares a search, and gives the budget that it must keep to.
    fn prepare<'a>(
        &mut self,
        request: &Request<'a, G>,
    ) -> Result<(Self::Paused, Budget<'a>), SearchError>;

    /// Searches until the budget stops it. Returns whether it has nothing left to do.
    fn resume(
        &mut self,
        game: &G,
        paused: &mut Self::Paused,
        budget: &mut Budget<'_>,
    ) -> Result<bool, SearchError>;

    /// The answer if the search were to end now.
    fn report_of(&self, game: &G, paused: &Self::Paused, nodes: u64) -> Report<G::Move>;
}

/// Runs a search a few nodes at a time, for a game loop that has no threads.
///
/// No work is lost or repeated between steps: however it is sliced, a search limited by nodes or
/// depth ends with the very report that [`Searcher::search`] gives.
///
/// ```
/// # #[cfg(feature = "colony")] {
/// use colony_ai::{Request, Searcher, Stepper, colony};
/// use colony_rules::{Match, Seat, colony::Colony};
///
/// let played = Match::new(Colony::preset("hex58")?, 7);
/// let mut stepper = Stepper::new(colony::level2());
/// stepper.start(&Request::new(&played, Seat::FIRST))?;
/// let report = loop {
///     // Draw a frame here.
///     if let Some(report) = stepper.step(500)? {
///         break report;
///     }
/// };
/// assert_eq!(report.into_best(), colony::level2().choose(&played)?);
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias = "incremental", alias = "time slicing")]
pub struct Stepper<G: Views, S: Steppable<G>> {
    searcher: S,
    running: Option<Running<G, S::Paused>>,
}

struct Running<G, P> {
    game: G,
    paused: P,
    budget: Budget<'static>,
}

impl<G: Views, S: Steppable<G>> Stepper<G, S> {
    /// A stepper that is not searching yet.
    pub fn new(searcher: S) -> Self {
        Stepper { searcher, running: None }
    }

    /// Begins a search, in place of any that is running. It borrows nothing, so the request's stop
    /// signal and callback are not used: call [`stop`](Stepper::stop) and [`report`](Stepper::report).
    /// A time limit runs from now, between steps too.
    ///
    /// # Errors
    /// As [`Searcher::search`].
    pub fn start(&mut self, request: &Request<'_, G>) -> Result<(), SearchError>
    where
        G: Clone,
    {
        self.running = None;
        let (paused, budget) = self.searcher.prepare(request)?;
        let game = request.game().clone();
        self.running = Some(Running { game, paused, budget: budget.without_stop() });
        Ok(())
    }

    /// Searches this many more nodes. The step in which the search ends gives its report; any other,
    /// and a step without a search, gives `None`.
    ///
    /// [`Mcts`](crate::Mcts) makes fewer simulations in a step once they are dearer than its first
    /// thousand were, so that its steps take no longer as the tree deepens.
    ///
    /// # Errors
    /// As [`Searcher::search`]. The search has then ended.
    pub fn step(&mut self, nodes: u64) -> Result<Option<Report<G::Move>>, SearchError> {
        let Some(mut running) = self.running.take() else { return Ok(None) };
        let Running { game, paused, budget } = &mut running;
        budget.allow(nodes);
        if self.searcher.resume(game, paused, budget)? || budget.is_spent() {
            return Ok(Some(self.searcher.report_of(game, paused, budget.nodes())));
        }
        self.running = Some(running);
        Ok(None)
    }

    /// Whether a search has begun and not ended.
    pub fn is_thinking(&self) -> bool {
        self.running.is_some()
    }

    /// The best that the running search has so far. Its move is legal even before the first step.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_ai::{Limits, Mcts, Request, Stepper};
    /// # use colony_rules::{Match, Seat, colony::Colony};
    /// # let played = Match::new(Colony::preset("ataxx")?, 7);
    /// let mut stepper = Stepper::new(Mcts::new());
    /// stepper.start(&Request::new(&played, Seat::FIRST).with_limits(Limits::INFINITE))?;
    /// stepper.step(20)?;
    /// assert_eq!(stepper.report().map(|report| report.nodes()), Some(20));
    /// assert!(stepper.stop().is_some() && !stepper.is_thinking());
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn report(&self) -> Option<Report<G::Move>> {
        let Running { game, paused, budget } = self.running.as_ref()?;
        Some(self.searcher.report_of(game, paused, budget.nodes()))
    }

    /// Ends the running search, and gives the best that it had.
    pub fn stop(&mut self) -> Option<Report<G::Move>> {
        let report = self.report();
        self.running = None;
        report
    }

    /// Drops any running search, and [resets](Searcher::reset) the searcher for a new game.
    pub fn reset(&mut self) {
        self.running = None;
        self.searcher.reset();
    }
}

impl<G: Views, S: Steppable<G>> std::fmt::Debug for Stepper<G, S> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let budget = self.running.as_ref().map(|running| &running.budget);
        f.debug_struct("Stepper").field("budget", &budget).finish_non_exhaustive()
    }
}
