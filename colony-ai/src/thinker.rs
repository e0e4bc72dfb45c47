//! Thinking on another thread while the game loop runs.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;

use colony_rules::Views;

use crate::{Bot, Report, Request, SearchError, Searcher};

/// Runs any searcher in the background, on a thread that ends with each search. Where there are no
/// threads, use a [`Stepper`](crate::Stepper).
///
/// Dropping it stops the search and waits for the thread.
///
/// ```
/// # #[cfg(feature = "colony")] {
/// use colony_ai::{Request, Searcher, Thinker, colony};
/// use colony_rules::{Match, Seat, colony::Colony};
///
/// let played = Match::new(Colony::preset("hex58")?, 7);
/// let mut thinker = Thinker::new(colony::level2());
/// thinker.start(&Request::new(&played, Seat::FIRST))?;
/// let report = loop {
///     // Draw a frame here.
///     if let Some(report) = thinker.poll()? {
///         break report;
///     }
/// };
/// assert_eq!(report.into_best(), colony::level2().choose(&played)?);
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias = "background", alias = "async")]
pub struct Thinker<G: Views> {
    searcher: Arc<Mutex<Bot<G>>>,
    running: Option<Running<G::Move>>,
}

struct Running<M> {
    thread: JoinHandle<Result<Report<M>, SearchError>>,
    shared: Arc<Shared<M>>,
}

struct Shared<M> {
    must_stop: AtomicBool,
    latest: Mutex<Report<M>>,
}

impl<G: Views> Thinker<G> {
    /// A thinker that is not searching yet.
    pub fn new(searcher: impl Searcher<G> + Send + 'static) -> Self {
        Thinker { searcher: Arc::new(Mutex::new(Box::new(searcher))), running: None }
    }

    /// Begins a search, in place of any that is running. It borrows nothing, so the request's stop
    /// signal and callback are not used: call [`stop`](Thinker::stop) and [`report`](Thinker::report).
    ///
    /// # Errors
    /// If there is no move to choose, or no thread can be started.
    pub fn start(&mut self, request: &Request<'_, G>) -> Result<(), SearchError>
    where
        G: Views<Move: Send, View: Send, Event: Send> + Clone + Send + 'static,
    {
        self.abandon();
        let latest = Mutex::new(Report::new(request.candidates()?[0].clone()));
        let shared = Arc::new(Shared { must_stop: AtomicBool::new(false), latest });
        let searcher = self.searcher.clone();
        let game = request.game().clone();
        let request = request.detach();
        let search = {
            let shared = shared.clone();
            move || {
                let must_stop = || shared.must_stop.load(Relaxed);
                let progress = |report: &Report<G::Move>| *lock(&shared.latest) = report.clone();
                let request = request.attach(&game).with_stop(&must_stop).with_progress(&progress);
                lock(&searcher).search(&request)
            }
        };
        let thread = std::thread::Builder::new().name("thinker".into()).spawn(search);
        let thread = thread.map_err(|error| {
            SearchError::Failed(format!("no thread could be started for the search: {error}"))
        })?;
        self.running = Some(Running { thread, shared });
        Ok(())
    }

    /// The report, once, when the search has ended. It never waits.
    ///
    /// # Errors
    /// As [`Searcher::search`].
    ///
    /// # Panics
    /// If the searcher did.
    pub fn poll(&mut self) -> Result<Option<Report<G::Move>>, SearchError> {
        let has_ended = self.running.as_ref().is_some_and(|running| running.thread.is_finished());
        if has_ended { self.stop() } else { Ok(None) }
    }

    /// Whether a search has begun whose report has not been taken.
    pub fn is_thinking(&self) -> bool {
        self.running.is_some()
    }

    /// The running search's last report on the way. Its move is legal even before the first one.
    pub fn report(&self) -> Option<Report<G::Move>> {
        Some(lock(&self.running.as_ref()?.shared.latest).clone())
    }

    /// Ends the running search, waits the moment that this takes, and gives the best that it had.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_ai::{Limits, Mcts, Request, Thinker};
    /// # use colony_rules::{Match, Seat, colony::Colony};
    /// # let mut played = Match::new(Colony::preset("ataxx")?, 7);
    /// let mut thinker = Thinker::new(Mcts::new());
    /// thinker.start(&Request::new(&played, Seat::FIRST).with_limits(Limits::INFINITE))?;
    /// let report = thinker.stop()?.expect("a search was running");
    /// assert!(played.play(report.into_best()).is_ok() && !thinker.is_thinking());
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`Searcher::search`].
    ///
    /// # Panics
    /// If the searcher did.
    pub fn stop(&mut self) -> Result<Option<Report<G::Move>>, SearchError> {
        let ended = self.running.take().map(Running::join);
        ended
            .map(|ended| ended.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .transpose()
    }

    /// Drops any running search, and [resets](Searcher::reset) the searcher for a new game.
    pub fn reset(&mut self) {
        self.abandon();
        lock(&self.searcher).reset();
    }

    fn abandon(&mut self) {
        drop(self.running.take().map(Running::join));
    }
}

impl<M> Running<M> {
    fn join(self) -> std::thread::Result<Result<Report<M>, SearchError>> {
        self.shared.must_stop.store(true, Relaxed);
        self.thread.join()
    }
}

/// A panic reaches the caller through the thread's result, so the lock need not tell it again.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<G: Views> Drop for Thinker<G> {
    fn drop(&mut self) {
        self.abandon();
    }
}

impl<G: Views> std::fmt::Debug for Thinker<G> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Thinker").field("is_thinking", &self.is_thinking()).finish_non_exhaustive()
    }
}
