//! The sequential probability ratio test.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::estimate::score_of;
use super::game_result::{WIN, is_default};
use super::likelihood::{loss_at_mean, loss_at_t_value};
use super::plan::Plan;
use super::{ArenaError, GameResult};

/// Beyond this, a score is too near 0 or 1 to be told from it.
const MAX_ELO: f64 = 2_000.0;
/// Tests are run within 10 or so. Far beyond, the search for the likeliest distribution may not settle.
const MAX_NORMALISED_ELO: f64 = 100.0;
/// The normalised Elo of a mean score that lies one standard deviation of a game above one half.
const ELO_PER_DEVIATION: f64 = 800.0 / std::f64::consts::LN_10;

/// A test of whether the first player's Elo is `elo0` or `elo1`, which stops when it knows.
///
/// It is the generalised SPRT on the score per opening (with two seats, the pentanomial model),
/// in logistic or [normalised](Sprt::normalised) Elo.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sprt {
    elo0: f64,
    elo1: f64,
    alpha: f64,
    beta: f64,
    #[serde(default, skip_serializing_if = "is_default")]
    normalised: bool,
}

impl Sprt {
    /// A test with both error rates at 5%. `elo0` must be below `elo1`.
    pub fn new(elo0: f64, elo1: f64) -> Sprt {
        Sprt { elo0, elo1, alpha: 0.05, beta: 0.05, normalised: false }
    }

    /// A test of two players in normalised Elo: the lead in score over its standard deviation. The
    /// games that it takes depend on the bounds alone, and not on the openings or the draw rate.
    ///
    /// ```
    /// use colony_ai::arena::Sprt;
    ///
    /// assert!(Sprt::normalised(0.0, 5.0).is_normalised() && !Sprt::new(0.0, 5.0).is_normalised());
    /// ```
    #[doc(alias = "normalized")]
    pub fn normalised(elo0: f64, elo1: f64) -> Sprt {
        Sprt { normalised: true, ..Sprt::new(elo0, elo1) }
    }

    /// Whether the bounds are in normalised Elo.
    pub fn is_normalised(self) -> bool {
        self.normalised
    }

    /// Sets the chance of accepting H1 when the Elo is `elo0` (`alpha`), and H0 when it is `elo1`
    /// (`beta`).
    #[must_use]
    pub fn with_error_rates(self, alpha: f64, beta: f64) -> Sprt {
        Sprt { alpha, beta, ..self }
    }

    /// The Elo of H0 and of H1.
    pub fn elo(self) -> (f64, f64) {
        (self.elo0, self.elo1)
    }

    /// The log-likelihood ratios at which H0 and H1 are accepted.
    pub fn bounds(self) -> (f64, f64) {
        let Sprt { alpha, beta, .. } = self;
        (libm::log(beta / (1.0 - alpha)), libm::log((1.0 - beta) / alpha))
    }

    pub(super) fn check(self) -> Result<(), ArenaError> {
        let Sprt { elo0, elo1, alpha, beta, normalised } = self;
        let most = if normalised { MAX_NORMALISED_ELO } else { MAX_ELO };
        if !(-most <= elo0 && elo0 < elo1 && elo1 <= most) {
            return Err(ArenaError::Settings(format!(
                "an SPRT needs elo0 below elo1, both within ±{most}, not {elo0} and {elo1}"
            )));
        }
        if ![alpha, beta].iter().all(|&rate| rate > 0.0 && rate < 0.5) {
            return Err(ArenaError::Settings(format!(
                "an SPRT needs error rates above 0 and below 0.5, not {alpha} and {beta}"
            )));
        }
        Ok(())
    }
}

/// What an [`Sprt`] can accept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Hypothesis {
    /// The first player's Elo is `elo0` or less, rather than `elo1`.
    H0,
    /// It is `elo1` or more, rather than `elo0`.
    H1,
}

/// Where an [`Sprt`] stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SprtStatus {
    test: Sprt,
    llr: f64,
}

impl SprtStatus {
    /// The test.
    pub fn test(self) -> Sprt {
        self.test
    }

    /// The log-likelihood ratio of H1 to H0.
    pub fn llr(self) -> f64 {
        self.llr
    }

    /// What is accepted; `None` while the ratio is between the bounds.
    pub fn accepted(self) -> Option<Hypothesis> {
        let (lower, upper) = self.test.bounds();
        let h0 = (self.llr <= lower).then_some(Hypothesis::H0);
        h0.or((self.llr >= upper).then_some(Hypothesis::H1))
    }
}

/// Follows a match game by game. Only whole rounds count.
pub(super) struct Tester<'p> {
    plan: &'p Plan,
    test: Sprt,
    rounds_by_points: BTreeMap<u64, u64>,
    round_games: usize,
    round_points: u64,
}

impl<'p> Tester<'p> {
    pub(super) fn new(plan: &'p Plan) -> Option<Self> {
        let test = plan.settings.sprt?;
        let rounds_by_points = BTreeMap::new();
        Some(Tester { plan, test, rounds_by_points, round_games: 0, round_points: 0 })
    }

    /// Returns whether this game decides the test.
    pub(super) fn add(&mut self, game: &GameResult) -> bool {
        self.record(game) && self.status().accepted().is_some()
    }

    /// Returns whether this game ends a round.
    pub(super) fn record(&mut self, game: &GameResult) -> bool {
        self.round_points += game.points_of(0, &self.plan.sides);
        self.round_games += 1;
        if self.round_games < self.plan.rotations() {
            return false;
        }
        *self.rounds_by_points.entry(self.round_points).or_default() += 1;
        (self.round_games, self.round_points) = (0, 0);
        true
    }

    pub(super) fn status(&self) -> SprtStatus {
        let llr = self.loss_at(self.test.elo0) - self.loss_at(self.test.elo1);
        SprtStatus { test: self.test, llr }
    }

    /// The log-likelihood that the rounds so far lose if this is the first player's Elo.
    fn loss_at(&self, elo: f64) -> f64 {
        let rounds = &self.rounds_by_points;
        if self.test.normalised && !rounds.is_empty() {
            let pairs = |halves: u64| rounds.get(&(halves * WIN / 2)).map_or(0.0, |&n| n as f64);
            // The mean of a pair varies less than one game, by the root of two.
            let t_value = elo / ELO_PER_DEVIATION * std::f64::consts::SQRT_2;
            return loss_at_t_value([0, 1, 2, 3, 4].map(pairs), t_value);
        }
        let sweep = (WIN * self.plan.rotations() as u64) as f64;
        let scores: Vec<_> =
            rounds.iter().map(|(&sum, &n)| (sum as f64 / sweep, n as f64)).collect();
        loss_at_mean(&scores, score_of(elo, self.plan.sides.len()))
    }
}
