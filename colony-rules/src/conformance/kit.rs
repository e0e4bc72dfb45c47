//! Choosing what to check.

use super::step::Step;
use super::walk::Walk;
use super::{Check, Checkable, Failure, Finding};
use crate::record::deal_from;
use crate::{Game, Match, Recordable, Rng, Seed, SetupError};

type StepCheck<G> = Box<dyn Fn(&Step<'_, G>, &mut Rng) -> Finding>;
type MatchCheck<G> = Box<dyn Fn(&Match<G>) -> Finding>;
type Invariant<G> = Box<dyn Fn(&G, &<G as Game>::State) -> Finding>;
type MoveFilter<G> = Box<dyn Fn(&<G as Game>::Move) -> bool>;
type Probe<G> = Box<dyn Fn(&G, &<G as Game>::State, &mut Rng) -> <G as Game>::Move>;

/// The conformance kit. It always checks the promises of [`Game`]. Add a part for each further
/// trait: [`notation`](Self::notation), [`position_text`](Self::position_text),
/// [`records`](Self::records), [`snapshots`](Self::snapshots), [`pgn`](Self::pgn) and
/// [`views`](Self::views).
#[must_use = "nothing is checked until `check` is called"]
pub struct Conformance<G: Game> {
    pub(super) make: Box<dyn Fn(Seed) -> Result<G, SetupError>>,
    /// Whether every seed gives the same game, so that states of two games can be compared.
    pub(super) is_fixed: bool,
    pub(super) max_steps: usize,
    pub(super) may_be_unlisted: MoveFilter<G>,
    pub(super) probes: Vec<Probe<G>>,
    pub(super) invariants: Vec<Invariant<G>>,
    pub(super) step_checks: Vec<(Check, StepCheck<G>)>,
    pub(super) match_checks: Vec<(Check, MatchCheck<G>)>,
    games: u64,
    seed: Seed,
}

impl<G: Checkable> Conformance<G> {
    /// Checks this game. For one with a randomly dealt board, use [`dealt`](Self::dealt).
    pub fn new(game: G) -> Self
    where
        G: Clone,
    {
        Conformance { is_fixed: true, ..Conformance::from_fn(move |_| Ok(game.clone())) }
    }

    /// Checks games dealt from this setup, as [`Match::deal`] deals them.
    pub fn dealt(setup: G::Setup) -> Self
    where
        G: Recordable<Setup: Clone>,
    {
        Conformance::from_fn(move |seed| {
            let mut setup = setup.clone();
            deal_from::<G>(&mut setup, &seed)?;
            G::from_setup(setup)
        })
    }

    /// Checks the games that `make` gives. One seed must give one game.
    pub fn from_fn(make: impl Fn(Seed) -> Result<G, SetupError> + 'static) -> Self {
        Conformance {
            make: Box::new(make),
            is_fixed: false,
            max_steps: 100_000,
            may_be_unlisted: Box::new(|_| false),
            probes: Vec::new(),
            invariants: Vec::new(),
            step_checks: Vec::new(),
            match_checks: Vec::new(),
            games: 12,
            seed: Seed::default(),
        }
    }

    /// Sets how many games are played: 12 by default, and at least one.
    pub fn with_games(self, games: u64) -> Self {
        Conformance { games: games.max(1), ..self }
    }

    /// Sets the seed from which each game's seed is derived.
    pub fn with_seed(self, seed: impl Into<Seed>) -> Self {
        Conformance { seed: seed.into(), ..self }
    }

    /// Sets the moves and results of chance after which a game counts as endless: 100,000 by default.
    pub fn with_max_steps(self, max_steps: usize) -> Self {
        Conformance { max_steps, ..self }
    }

    /// Says which moves may be legal without being listed, as trade offers are. Any other move that
    /// is not listed must be refused.
    pub fn with_unlisted(self, may_be_unlisted: impl Fn(&G::Move) -> bool + 'static) -> Self {
        Conformance { may_be_unlisted: Box::new(may_be_unlisted), ..self }
    }

    /// Adds a source of arbitrary moves, legal or not. They are tried beside the moves from other
    /// states, and the legal ones are sometimes played.
    pub fn with_probe(
        mut self,
        probe: impl Fn(&G, &G::State, &mut Rng) -> G::Move + 'static,
    ) -> Self {
        self.probes.push(Box::new(probe));
        self
    }

    /// Adds a condition that every state must meet. Its error is the cause.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_rules::{conformance::Check, colony::Colony, conformance::Conformance, Seat};
    /// let kit = Conformance::new(Colony::preset("ataxx")?).with_invariant(|game, state| {
    ///     if game.pieces(state, Seat::FIRST) <= 2 { Ok(()) } else { Err("too many pieces".to_owned()) }
    /// });
    /// assert_eq!(kit.check().unwrap_err().kind(), Check::Invariant);
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_invariant(
        mut self,
        invariant: impl Fn(&G, &G::State) -> Result<(), String> + 'static,
    ) -> Self {
        self.invariants.push(Box::new(invariant));
        self
    }

    /// Plays the games. In each, it examines the first 300 states, one in 8 of the rest and the
    /// last. Statuses, listed moves and invariants are checked in every state.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_rules::{colony::Colony, conformance::Conformance};
    /// Conformance::new(Colony::preset("ataxx")?).with_games(2).notation().records().check()?;
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The first broken promise. A panic in the game counts as one.
    pub fn check(&self) -> Result<(), Failure> {
        let mut walk = Walk::new(self);
        (0..self.games).try_for_each(|index| walk.play(self.seed.derive("conformance", index)))
    }

    pub(super) fn at_each_step(
        mut self,
        check: Check,
        run: impl Fn(&Step<'_, G>, &mut Rng) -> Finding + 'static,
    ) -> Self {
        self.step_checks.push((check, Box::new(run)));
        self
    }

    pub(super) fn on_each_match(
        mut self,
        check: Check,
        run: impl Fn(&Match<G>) -> Finding + 'static,
    ) -> Self {
        self.match_checks.push((check, Box::new(run)));
        self
    }
}

impl<G: Game> std::fmt::Debug for Conformance<G> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut fields = f.debug_struct("Conformance");
        fields.field("games", &self.games).field("seed", &self.seed).finish_non_exhaustive()
    }
}
