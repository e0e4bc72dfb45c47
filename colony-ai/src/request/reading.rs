//! What a searcher reads from a request.

use colony_rules::{Entry, Rng, Seat, Views};

use super::{Glance, Request};
use crate::{Budget, GameClock, Limits, Report, SearchError};

impl<'a, G: Views> Request<'a, G> {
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
    #[doc(alias("determinize", "determinization"))]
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

    pub(crate) fn glance(&self) -> Glance {
        self.terms.glance
    }

    /// Starts counting against the caller's limits, or the searcher's `own` if the caller set none.
    /// A time limit for which there is no [clock](Request::with_clock) counts as reached.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_ai::{Limits, Request};
    /// # use colony_rules::{colony::Colony, Match, Seat};
    /// let played = Match::new(Colony::preset("ataxx")?, 7);
    /// let mut budget = Request::new(&played, Seat::FIRST).budget(Limits::nodes(10));
    /// while budget.spend() {}
    /// assert_eq!(budget.nodes(), 10);
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
