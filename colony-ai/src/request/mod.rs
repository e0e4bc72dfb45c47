//! What a searcher is asked, and all that it may know.

mod detached;
mod keys;

use std::cell::OnceCell;
use std::sync::Arc;
use std::time::Duration;

use colony_rules::{Entry, Match, MoveList, Rng, Seat, Seed, Views};

use crate::clock::Clock;
use crate::{Budget, GameClock, Limits, Report, SearchError};

type Progress<'a, M> = &'a dyn Fn(&Report<M>);

/// A question for a [`Searcher`](crate::Searcher): what should this seat play?
///
/// It gives out the seat's view and never the state, so a bot cannot cheat. The view and the
/// history are made when they are first asked for.
///
/// ```
/// # #[cfg(feature = "colony")] {
/// use colony_ai::{Limits, Request, Searcher, colony};
/// use colony_rules::{Match, Seat, colony::Colony};
///
/// let played = Match::new(Colony::preset("hex58")?, 7);
/// let request = Request::new(&played, Seat::FIRST).with_limits(Limits::depth(2)).with_lines(3);
/// assert_eq!(colony::level3().search(&request)?.lines().len(), 3);
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Request<'a, G: Views> {
    game: &'a G,
    source: Option<&'a Match<G>>,
    seat: Seat,
    moves: MoveList<G::Move>,
    view: OnceCell<G::View>,
    history: OnceCell<Vec<Entry<G::Event>>>,
    terms: Terms,
    game_clocks: &'a [Option<GameClock>],
    stop: Option<&'a (dyn Fn() -> bool + Sync)>,
    progress: Option<Progress<'a, G::Move>>,
}

/// The part of a request that is the same for every game, and borrows nothing.
#[derive(Clone)]
struct Terms {
    seed: Seed,
    stream: u64,
    limits: Limits,
    lines: usize,
    clock: Option<Clock>,
    glance: Glance,
}

/// What a [`Weakened`](crate::Weakened) searcher lets alpha-beta leave out.
#[derive(Clone, Copy, Default)]
pub(crate) struct Glance {
    /// Lines that are this far below the best, or further.
    pub(crate) margin: Option<i32>,
    /// Quiescence and extensions.
    pub(crate) ignores_replies: bool,
}

impl<'a, G: Views> Request<'a, G> {
    /// Asks about a match. The seed follows from the match's, so one seed gives one game.
    pub fn new(played: &'a Match<G>, seat: Seat) -> Self {
        let seated = seat.index() < played.game().seats();
        let seed = if seated { played.bot_seed(seat) } else { Seed::default() };
        Request::of_match(played, seat, seed, played.moves(seat))
    }

    /// Asks about a state that has no match around it.
    pub fn from_state(game: &'a G, state: &G::State, seat: Seat) -> Self {
        let mut moves = MoveList::new();
        if game.status(state).acting().contains(seat) {
            game.moves(state, seat, &mut moves);
        }
        Request::from_view(game, game.view(state, seat.into()), seat, moves)
    }

    /// Asks with no more than a remote client has: the seat's view and its legal moves.
    pub fn from_view(game: &'a G, view: G::View, seat: Seat, moves: MoveList<G::Move>) -> Self {
        Request { view: view.into(), ..Request::bare(game, seat, moves) }
    }

    /// As [`new`](Request::new) for a seat that may act, with another seed and a list to reuse.
    #[inline]
    pub(crate) fn recycling(
        played: &'a Match<G>,
        seat: Seat,
        seed: Seed,
        mut moves: MoveList<G::Move>,
    ) -> Self {
        moves.clear();
        played.game().moves(played.state(), seat, &mut moves);
        Request::of_match(played, seat, seed, moves)
    }

    #[inline]
    fn of_match(played: &'a Match<G>, seat: Seat, seed: Seed, moves: MoveList<G::Move>) -> Self {
        let mut request = Request::bare(played.game(), seat, moves);
        request.source = Some(played);
        request.terms.seed = seed;
        request.terms.stream = played.plies() as u64;
        request
    }

    /// Gives the list back, for [`recycling`](Request::recycling).
    #[inline]
    pub(crate) fn into_moves(self) -> MoveList<G::Move> {
        self.moves
    }

    fn bare(game: &'a G, seat: Seat, moves: MoveList<G::Move>) -> Self {
        Request {
            game,
            source: None,
            seat,
            moves,
            view: OnceCell::new(),
            history: OnceCell::new(),
            terms: Terms {
                seed: Seed::default(),
                stream: 0,
                limits: Limits::UNSET,
                lines: 1,
                clock: None,
                glance: Glance::default(),
            },
            game_clocks: &[],
            stop: None,
            progress: None,
        }
    }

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
    /// `wasm32-unknown-unknown` has no other, so there a time limit without one is [`SearchError::NoClock`].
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

    pub(crate) fn glance(&self) -> Glance {
        self.terms.glance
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
    #[must_use]
    pub fn with_only(mut self, keep: impl FnMut(&G::Move) -> bool) -> Self {
        self.moves.retain(keep);
        self
    }

    /// Sets a signal that is polled during the search. When it returns `true`, the searcher answers
    /// with the best that it has.
    #[must_use]
    pub fn with_stop(self, stop: &'a (dyn Fn() -> bool + Sync)) -> Self {
        Request { stop: Some(stop), ..self }
    }

    /// Sets a callback for the reports on the way, such as one per depth.
    #[must_use]
    pub fn with_progress(self, progress: Progress<'a, G::Move>) -> Self {
        Request { progress: Some(progress), ..self }
    }

    /// The rules.
    pub fn game(&self) -> &'a G {
        self.game
    }

    /// The seat to move.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// The moves to choose from.
    pub fn moves(&self) -> &[G::Move] {
        &self.moves
    }

    /// The moves to choose from, of which there is at least one.
    ///
    /// # Errors
    /// [`SearchError::NoMove`] if there is none.
    pub fn candidates(&self) -> Result<&[G::Move], SearchError> {
        if self.moves.is_empty() { Err(SearchError::NoMove) } else { Ok(&self.moves) }
    }

    /// What the seat sees. In a game without secrets, that is the state.
    pub fn view(&self) -> &G::View {
        self.view
            .get_or_init(|| self.source.expect("a request has a view or a match").view(self.seat))
    }

    /// What has happened since the start of the game, as the seat saw it; empty if that is unknown.
    pub fn history(&self) -> &[Entry<G::Event>] {
        self.history
            .get_or_init(|| self.source.map(|played| played.events(self.seat)).unwrap_or_default())
    }

    /// A function that imagines whole states which agree with all that the seat has seen: the
    /// game's [`imagine_with_history`](Views::imagine_with_history) for this view and history.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// use colony_ai::Request;
    /// use colony_rules::{Match, Seat, colony::Colony};
    ///
    /// let played = Match::new(Colony::preset("ataxx")?, 7);
    /// let request = Request::new(&played, Seat::FIRST);
    /// let imagine = request.sampler();
    /// assert_eq!(&imagine(&mut request.rng()), played.state());
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn sampler(&self) -> impl Fn(&mut Rng) -> G::State {
        self.game.imagine_with_history(self.view(), LazyHistory(self))
    }

    /// A generator for the searcher's random choices. Each call starts the same sequence.
    pub fn rng(&self) -> Rng {
        Rng::new(&self.terms.seed, self.terms.stream)
    }

    /// One random number below `bound`, from a hash of the seed. Starting a generator for it would
    /// take a third of the time of a random game.
    #[inline]
    pub(crate) fn one_draw(&self, bound: usize) -> usize {
        /// One step of SplitMix64.
        fn mix(word: u64) -> u64 {
            let word = word.wrapping_add(0x9e37_79b9_7f4a_7c15);
            let word = (word ^ (word >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            let word = (word ^ (word >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
            word ^ (word >> 31)
        }
        let bytes = self.terms.seed.to_bytes();
        let words = bytes.as_chunks().0.iter().map(|&word| u64::from_le_bytes(word));
        let hash = words.fold(mix(self.terms.stream), |hash, word| mix(hash ^ word));
        ((u128::from(hash) * bound as u128) >> u64::BITS) as usize
    }

    /// The limits that the caller set.
    pub fn limits(&self) -> Limits {
        self.terms.limits
    }

    /// A seat's clock, if the [arena](crate::arena::Arena::with_game_clock) keeps one. The limits hold
    /// a share of it already, so only a searcher that plans its own time needs it, as an engine does.
    pub fn game_clock(&self, seat: Seat) -> Option<GameClock> {
        self.game_clocks.get(seat.index()).copied().flatten()
    }

    /// How many top lines are wanted.
    pub fn wanted_lines(&self) -> usize {
        self.terms.lines
    }

    /// Starts counting against the caller's limits, or the searcher's `own` if the caller set none.
    /// A time limit for which there is no [clock](Request::with_clock) counts as reached.
    pub fn budget(&self, own: Limits) -> Budget<'a> {
        self.budget_of(self.terms.limits.or(own))
    }

    /// Starts counting against these limits, whatever the caller's are.
    pub(crate) fn budget_of(&self, limits: Limits) -> Budget<'a> {
        Budget::new(limits, self.stop, self.terms.clock.as_ref())
    }

    /// Passes a report on the way to the caller. It is made only if the caller listens.
    pub fn report_progress(&self, report: impl FnOnce() -> Report<G::Move>) {
        if let Some(progress) = self.progress {
            progress(&report());
        }
    }
}

/// The history takes a replay of the match, which a game that never reads it should not pay for.
struct LazyHistory<'r, 'a, G: Views>(&'r Request<'a, G>);

impl<G: Views> AsRef<[Entry<G::Event>]> for LazyHistory<'_, '_, G> {
    fn as_ref(&self) -> &[Entry<G::Event>] {
        self.0.history()
    }
}

impl<G: Views> Clone for Request<'_, G> {
    fn clone(&self) -> Self {
        Request {
            moves: self.moves.clone(),
            view: self.view.clone(),
            history: self.history.clone(),
            terms: self.terms.clone(),
            ..*self
        }
    }
}

impl<G: Views> std::fmt::Debug for Request<'_, G> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut fields = f.debug_struct("Request");
        fields.field("seat", &self.seat).field("limits", &self.terms.limits).finish_non_exhaustive()
    }
}
