//! How good a position is.

use std::fmt;
use std::ops::Neg;

use colony_rules::Verdict;
use serde::{Deserialize, Serialize};

/// How good a position is for one seat: an estimate in the evaluator's own units, or a proven win
/// or loss. Every win is above every estimate, and a faster win is above a slower one.
///
/// ```
/// use colony_ai::Score;
///
/// assert!(Score::win_in(3) > Score::win_in(5));
/// assert!(Score::win_in(5) > Score::new(i32::MAX));
/// assert_eq!(-Score::win_in(3), Score::loss_in(3));
/// ```
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(from = "Stored", into = "Stored")]
pub struct Score(pub(crate) i32);

impl Score {
    /// A level position, or a draw.
    pub const ZERO: Score = Score(0);
    /// The largest size of an estimate.
    pub const MAX_ESTIMATE: i32 = 1_000_000_000;

    /// A win on the spot. Each ply of distance takes one off.
    pub(crate) const WIN: i32 = Self::MAX_ESTIMATE + 1 + Self::MAX_PLIES as i32;
    const MAX_PLIES: u32 = 1_000_000;

    /// An estimate, clamped to ±[`MAX_ESTIMATE`](Score::MAX_ESTIMATE).
    #[inline]
    pub fn new(estimate: i32) -> Score {
        Score(estimate.clamp(-Self::MAX_ESTIMATE, Self::MAX_ESTIMATE))
    }

    /// A win after `plies` more moves.
    ///
    /// ```
    /// # use colony_ai::Score;
    /// assert!(Score::win_in(1) > Score::win_in(5));
    /// assert!(Score::win_in(5) > Score::new(1_000_000));
    /// ```
    #[inline]
    pub fn win_in(plies: u32) -> Score {
        Score(Self::WIN - plies.min(Self::MAX_PLIES) as i32)
    }

    /// A loss after `plies` more moves.
    #[inline]
    pub fn loss_in(plies: u32) -> Score {
        -Score::win_in(plies)
    }

    /// The score of a game that ends with this verdict after `plies` more moves.
    #[inline]
    pub fn from_verdict(verdict: Verdict, plies: u32) -> Score {
        match verdict {
            Verdict::Win => Score::win_in(plies),
            Verdict::Draw => Score::ZERO,
            Verdict::Loss => Score::loss_in(plies),
        }
    }

    /// The estimate, unless this is a win or a loss.
    ///
    /// ```
    /// # use colony_ai::Score;
    /// assert_eq!(Score::new(25).estimate(), Some(25));
    /// assert_eq!(Score::loss_in(2).estimate(), None);
    /// ```
    #[inline]
    pub fn estimate(self) -> Option<i32> {
        (self.0.abs() <= Self::MAX_ESTIMATE).then_some(self.0)
    }

    /// The plies to the end, if this is a win.
    #[inline]
    pub fn plies_to_win(self) -> Option<u32> {
        (self.0 > Self::MAX_ESTIMATE).then(|| (Self::WIN - self.0) as u32)
    }

    /// The plies to the end, if this is a loss.
    #[inline]
    pub fn plies_to_loss(self) -> Option<u32> {
        (-self).plies_to_win()
    }
}

impl From<i32> for Score {
    #[inline]
    fn from(estimate: i32) -> Score {
        Score::new(estimate)
    }
}

impl Neg for Score {
    type Output = Score;

    #[inline]
    fn neg(self) -> Score {
        Score(-self.0)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match Stored::from(*self) {
            Stored::Estimate(estimate) => format!("{estimate:+}"),
            Stored::WinIn(plies) => format!("win in {plies}"),
            Stored::LossIn(plies) => format!("loss in {plies}"),
        })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Stored {
    Estimate(i32),
    WinIn(u32),
    LossIn(u32),
}

impl From<Score> for Stored {
    fn from(score: Score) -> Stored {
        let decided = score.plies_to_win().map(Stored::WinIn);
        decided.or(score.plies_to_loss().map(Stored::LossIn)).unwrap_or(Stored::Estimate(score.0))
    }
}

impl From<Stored> for Score {
    fn from(stored: Stored) -> Score {
        match stored {
            Stored::Estimate(estimate) => Score::new(estimate),
            Stored::WinIn(plies) => Score::win_in(plies),
            Stored::LossIn(plies) => Score::loss_in(plies),
        }
    }
}
