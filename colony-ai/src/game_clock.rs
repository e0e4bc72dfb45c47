//! A player's clock for a whole game.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use colony_rules::ParseError;
use colony_rules::input::quoted;

/// The time that a player has left, and the increment that it gains after each move.
///
/// As text it is `BASE+INC` or `BASE`, in seconds.
///
/// ```
/// use std::time::Duration;
/// use colony_ai::GameClock;
///
/// let clock: GameClock = "10+0.1".parse()?;
/// assert_eq!(clock, GameClock::new(Duration::from_secs(10), Duration::from_millis(100)));
/// # Ok::<(), colony_rules::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(alias = "TimeControl")]
pub struct GameClock {
    left: Duration,
    increment: Duration,
}

impl GameClock {
    /// A clock that shows `left`.
    pub const fn new(left: Duration, increment: Duration) -> GameClock {
        GameClock { left, increment }
    }

    /// The time on the clock.
    pub const fn left(self) -> Duration {
        self.left
    }

    /// What each move adds.
    pub const fn increment(self) -> Duration {
        self.increment
    }

    /// The clock after a move that took this long; `None` if the time ran out first.
    pub(crate) fn after(self, spent: Duration) -> Option<GameClock> {
        let left = self.left.checked_sub(spent)?.saturating_add(self.increment);
        Some(GameClock { left, ..self })
    }
}

impl FromStr for GameClock {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<GameClock, ParseError> {
        /// Far beyond any game, and safe to add to an instant.
        const MOST_SECONDS: f64 = 1e9;
        let seconds = |text: &str| {
            let seconds = text.trim().parse().ok().filter(|&seconds| seconds <= MOST_SECONDS)?;
            Duration::try_from_secs_f64(seconds).ok()
        };
        let (base, increment) = text.split_once('+').unwrap_or((text, "0"));
        match (seconds(base), seconds(increment)) {
            (Some(left), Some(increment)) if !left.is_zero() => Ok(GameClock { left, increment }),
            _ => Err(ParseError::new(format!(
                "{} is no game clock: write BASE+INC in seconds, with BASE above 0, such as 10+0.1",
                quoted(text)
            ))),
        }
    }
}

impl fmt::Display for GameClock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}+{}", self.left.as_secs_f64(), self.increment.as_secs_f64())
    }
}
