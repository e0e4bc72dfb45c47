//! The sequential probability ratio test.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::estimate::score_of;
use super::game_result::WIN;
use super::plan::Plan;
use super::{ArenaError, GameResult};

/// Beyond this, a score is too near 0 or 1 to be told from it.
const MAX_ELO: f64 = 2_000.0;

/// A test of whether the first player's Elo is `elo0` or `elo1`, which stops when it knows.
///
/// It is the generalised SPRT on the score per opening (with two seats, the pentanomial model),
/// in logistic Elo.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sprt {
    elo0: f64,
    elo1: f64,
    alpha: f64,
    beta: f64,
}

impl Sprt {
    /// A test with both error rates at 5%. `elo0` must be below `elo1`.
    pub fn new(elo0: f64, elo1: f64) -> Sprt {
        Sprt { elo0, elo1, alpha: 0.05, beta: 0.05 }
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
        let Sprt { elo0, elo1, alpha, beta } = self;
        if !(-MAX_ELO <= elo0 && elo0 < elo1 && elo1 <= MAX_ELO) {
            return Err(ArenaError::Settings(format!(
                "an SPRT needs elo0 below elo1, both within ±{MAX_ELO}, not {elo0} and {elo1}"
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
        let seat = game.seats_of(0).first();
        self.round_points += seat.map_or(0, |seat| game.points(seat, &self.plan.sides));
        self.round_games += 1;
        if self.round_games < self.plan.rotations() {
            return false;
        }
        *self.rounds_by_points.entry(self.round_points).or_default() += 1;
        (self.round_games, self.round_points) = (0, 0);
        true
    }

    pub(super) fn status(&self) -> SprtStatus {
        let sweep = (WIN * self.plan.rotations() as u64) as f64;
        let rounds = self.rounds_by_points.iter();
        let scores: Vec<_> = rounds.map(|(&sum, &n)| (sum as f64 / sweep, n as f64)).collect();
        let misfit_at = |elo| misfit(&scores, score_of(elo, self.plan.sides.len()));
        SprtStatus { test: self.test, llr: misfit_at(self.test.elo0) - misfit_at(self.test.elo1) }
    }
}

/// How much log-likelihood these scores, each with its count, lose under the likeliest
/// distribution on 0 to 1 that has this mean.
///
/// That distribution divides each frequency by `1 + tilt * (score - mean)`. The loss is concave in
/// the tilt, and the right tilt maximises it.
fn misfit(scores: &[(f64, f64)], mean: f64) -> f64 {
    const BISECTIONS: usize = 40;
    let offsets = || scores.iter().map(|&(score, count)| (score - mean, count));
    let (mut low, mut high) = (-1.0 / (1.0 - mean), 1.0 / mean);
    for _ in 0..BISECTIONS {
        let tilt = (low + high) / 2.0;
        let slope: f64 = offsets().map(|(by, count)| count * by / (1.0 + tilt * by)).sum();
        if slope > 0.0 { low = tilt } else { high = tilt }
    }
    let tilt = (low + high) / 2.0;
    offsets().map(|(by, count)| count * libm::log1p(tilt * by)).sum()
}
