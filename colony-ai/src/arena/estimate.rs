//! Scores, Elo and payoffs with their intervals.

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
    pub(super) fn add_opening(&mut self, games: usize, points: f64) {
        let games = games as f64;
        if games > 0.0 {
            self.openings += 1.0;
            self.games += games;
            self.points += points;
            self.games_squared += games * games;
            self.points_squared += points * points;
            self.games_by_points += games * points;
        }
    }

    pub(super) fn games(&self) -> usize {
        self.games as usize
    }

    /// The squared distances of the openings' means from the mean of all games, summed. An opening
    /// weighs by its games.
    fn squares(&self) -> f64 {
        let mean = self.points / self.games;
        let residuals = self.points_squared - 2.0 * mean * self.games_by_points
            + mean * mean * self.games_squared;
        let games_per_opening = self.games / self.openings;
        residuals.max(0.0) / (games_per_opening * games_per_opening)
    }

    /// The mean per game of points that have no bounds, with Student's interval.
    pub(super) fn mean(&self) -> Option<Estimate> {
        let value = (self.games > 0.0).then(|| self.points / self.games)?;
        let freedom = self.openings - 1.0;
        let reach = match freedom {
            0.0 => f64::INFINITY,
            _ => student_quantile(freedom) * (self.squares() / freedom / self.openings).sqrt(),
        };
        Some(Estimate { value, low: value - reach, high: value + reach })
    }

    /// Wilson's interval, for the number of all-or-nothing trials that would vary as much as the
    /// openings did.
    pub(super) fn score(&self) -> Estimate {
        if self.games == 0.0 {
            return Estimate { value: 0.0, low: 0.0, high: 1.0 };
        }
        let score = self.points / self.games;
        let squares = self.squares();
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

/// 95% of Student's distribution with these degrees of freedom lies within this of 0. From four on,
/// the Cornish-Fisher series gives it to three digits.
fn student_quantile(freedom: f64) -> f64 {
    const FEW: [f64; 3] = [12.706, 4.303, 3.182];
    const SERIES: [f64; 5] = [Z, 2.372_27, 2.822_50, 2.555_85, 1.589_53];
    let series = || SERIES.iter().rfold(0.0, |sum, term| sum / freedom + term);
    FEW.get(freedom as usize - 1).copied().unwrap_or_else(series)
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
