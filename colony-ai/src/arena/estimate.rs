//! Scores and Elo with their intervals.

use super::game_result::WIN;

/// 95% of a normal distribution lies within this many standard deviations.
const Z: f64 = 1.959_963_984_540_054;
/// Added to the observed variance and to the largest possible one, as two openings with opposite
/// sweeps would add. It keeps a short or one-sided match from looking certain.
const PRIOR_SQUARES: f64 = 0.5;
/// A lead of this many Elo points is odds of ten to one.
const ELO_PER_DECADE: f64 = 400.0;

/// A measured value with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    value: f64,
    low: f64,
    high: f64,
}

impl Estimate {
    /// The value that was measured.
    pub fn value(self) -> f64 {
        self.value
    }

    /// The lower end. For the Elo of a player that scored nothing, it is minus infinity.
    pub fn low(self) -> f64 {
        self.low
    }

    /// The upper end. For the Elo of a player that won every game, it is infinity.
    pub fn high(self) -> f64 {
        self.high
    }

    /// Whether `value` lies in the interval.
    pub fn contains(self, value: f64) -> bool {
        (self.low..=self.high).contains(&value)
    }
}

/// The results of one player or seat, by opening. Games on one opening are not independent, so
/// the opening is the unit of the statistics.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Sample {
    openings: f64,
    games: f64,
    points: f64,
    games_squared: f64,
    points_squared: f64,
    games_by_points: f64,
}

impl Sample {
    pub(super) fn add_opening(&mut self, games: usize, points: u64) {
        let (games, points) = (games as f64, points as f64 / WIN as f64);
        if games > 0.0 {
            self.openings += 1.0;
            self.games += games;
            self.points += points;
            self.games_squared += games * games;
            self.points_squared += points * points;
            self.games_by_points += games * points;
        }
    }

    /// Wilson's interval, for the number of all-or-nothing trials that would vary as much as the
    /// openings did.
    pub(super) fn score(&self) -> Estimate {
        if self.games == 0.0 {
            return Estimate { value: 0.0, low: 0.0, high: 1.0 };
        }
        let score = self.points / self.games;
        let residuals = self.points_squared - 2.0 * score * self.games_by_points
            + score * score * self.games_squared;
        let games_per_opening = self.games / self.openings;
        let squares = residuals.max(0.0) / (games_per_opening * games_per_opening);
        let most_squares = (self.openings - 1.0) * score * (1.0 - score);
        let dispersion = ((squares + PRIOR_SQUARES) / (most_squares + PRIOR_SQUARES)).min(1.0);
        let pull = Z * Z * dispersion / self.openings;
        let centre = (score + pull / 2.0) / (1.0 + pull);
        let reach = (pull * score * (1.0 - score) + pull * pull / 4.0).sqrt() / (1.0 + pull);
        let low = if score == 0.0 { 0.0 } else { centre - reach };
        let high = if score == 1.0 { 1.0 } else { centre + reach };
        Estimate { value: score, low, high }
    }

    pub(super) fn elo(&self, sides: usize) -> Estimate {
        let Estimate { mut value, low, high } = self.score();
        if value == 0.0 || value == 1.0 {
            // One more game, drawn, keeps the estimate finite.
            value = (self.points + 1.0 / sides as f64) / (self.games + 1.0);
        }
        Estimate { value: elo_of(value, sides), low: elo_of(low, sides), high: elo_of(high, sides) }
    }
}

/// The lead over each of the other sides that gives this score, if a side wins in proportion to
/// its strength.
fn elo_of(score: f64, sides: usize) -> f64 {
    ELO_PER_DECADE * libm::log10(score * (sides - 1) as f64 / (1.0 - score))
}

/// The inverse of [`elo_of`].
pub(super) fn score_of(elo: f64, sides: usize) -> f64 {
    let strength = libm::pow(10.0, elo / ELO_PER_DECADE);
    strength / (strength + (sides - 1) as f64)
}
