//! What a caller can add to a request.

use std::sync::Arc;
use std::time::Duration;

use colony_rules::{Entry, Seed, Views};

use super::{Glance, Progress, Request};
use crate::{GameClock, Limits};

impl<'a, G: Views> Request<'a, G> {
    /// Sets limits, which replace the searcher's own.
    #[must_use]
    pub fn with_limits(mut self, limits: Limits) -> Self {
        self.terms.limits = limits;
        self
    }

    /// Shows the searcher each seat's clock. The [limits](Request::with_limits) stay as they are.
    #[must_use]
    pub(crate) fn with_game_clocks(self, game_clocks: &'a [Option<GameClock>]) -> Self {
        Request { game_clocks, ..self }
    }

    /// Asks for the best `lines` moves, each with its exact score.
    #[must_use]
    #[doc(alias("MultiPV"))]
    pub fn with_lines(mut self, lines: usize) -> Self {
        self.terms.lines = lines.max(1);
        self
    }

    /// Sets the seed of the searcher's random choices.
    #[must_use]
    pub fn with_seed(mut self, seed: impl Into<Seed>) -> Self {
        self.terms.seed = seed.into();
        self.terms.stream = 0;
        self
    }

    /// Sets the clock that a time limit reads in place of the system's: the time since any fixed moment.
    /// `wasm32-unknown-unknown` has no other, so there a time limit without one is
    /// [`NoClock`](crate::SearchError::NoClock).
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
    /// # use std::time::Duration;
    /// # use colony_ai::{Limits, Request, Searcher, colony};
    /// # use colony_rules::{Match, Seat, colony::Colony};
    /// # let played = Match::new(Colony::preset("ataxx")?, 7);
    /// let hours = AtomicU64::new(0);
    /// let racing = move || Duration::from_secs(3600 * hours.fetch_add(1, Relaxed));
    /// let a_day = Limits::time(Duration::from_secs(24 * 3600));
    /// let request = Request::new(&played, Seat::FIRST).with_limits(a_day).with_clock(racing);
    /// assert!(colony::level3().search(&request)?.nodes() < 10_000);
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_clock(mut self, now: impl Fn() -> Duration + Send + Sync + 'static) -> Self {
        self.terms.clock = Some(Arc::new(now));
        self
    }

    pub(crate) fn with_glance(mut self, glance: Glance) -> Self {
        self.terms.glance = glance;
        self
    }

    /// Sets the history since the start of the game, as the seat saw it.
    #[must_use]
    pub fn with_history(self, history: Vec<Entry<G::Event>>) -> Self {
        Request { history: history.into(), ..self }
    }

    /// Replaces the view, as a bot does that knows more than the view says and asks another
    /// searcher. All else stays: the history, the limits, the stop signal, and the moves, which
    /// must be legal in the new view too.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// use colony_ai::{Limits, Request};
    /// use colony_rules::{Match, Seat, colony::Colony};
    ///
    /// let played = Match::new(Colony::preset("ataxx")?, 7);
    /// let request = Request::new(&played, Seat::FIRST).with_stop(&|| true);
    /// let other = request.with_view(played.view(Seat::FIRST));
    /// assert!(other.budget(Limits::INFINITE).must_stop());
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_view(self, view: G::View) -> Self {
        // The match no longer speaks for this request, so the history is taken from it now.
        self.history();
        Request { source: None, view: view.into(), ..self }
    }

    /// Leaves the searcher only the moves for which `keep` holds.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_ai::{Request, Searcher, colony::level2};
    /// # use colony_rules::{colony::Colony, Match, Seat};
    /// let played = Match::new(Colony::preset("ataxx")?, 7);
    /// let jumps = Request::new(&played, Seat::FIRST).with_only(|mv| mv.source().is_some());
    /// assert!(level2().search(&jumps)?.best().source().is_some());
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_only(mut self, keep: impl FnMut(&G::Move) -> bool) -> Self {
        self.moves.retain(keep);
        self
    }

    /// Sets a signal that is polled during the search. When it returns `true`, the searcher answers
    /// with the best that it has.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_ai::{Limits, Request, Searcher, colony::level3};
    /// # use colony_rules::{colony::Colony, Match, Seat};
    /// let played = Match::new(Colony::preset("ataxx")?, 7);
    /// let request = Request::new(&played, Seat::FIRST).with_limits(Limits::INFINITE);
    /// assert!(level3().search(&request.with_stop(&|| true)).is_ok());
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_stop(self, stop: &'a (dyn Fn() -> bool + Sync)) -> Self {
        Request { stop: Some(stop), ..self }
    }

    /// Sets a callback for the reports on the way, such as one per depth.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_ai::{Limits, Report, Request, Searcher, colony::level3};
    /// # use colony_rules::{colony::Colony, Match, Seat};
    /// let played = Match::new(Colony::preset("ataxx")?, 7);
    /// let deepest = std::cell::Cell::new(0);
    /// let watch = |report: &Report<_>| deepest.set(report.depth());
    /// let request = Request::new(&played, Seat::FIRST).with_limits(Limits::depth(3));
    /// level3().search(&request.with_progress(&watch))?;
    /// assert_eq!(deepest.get(), 3);
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_progress(self, progress: Progress<'a, G::Move>) -> Self {
        Request { progress: Some(progress), ..self }
    }
}
