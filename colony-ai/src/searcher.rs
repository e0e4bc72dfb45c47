//! The trait that a bot implements.

use colony_rules::{Match, Views};

use crate::{Limits, Report, Request};

/// Why a searcher has no move to give.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    /// The game is over, or it is not this seat's turn.
    #[error("there is no move to choose: the game is over, or it is another seat's turn")]
    NoMove,
    /// The game has something that this searcher cannot handle, such as dice.
    #[error("{0}")]
    Unsupported(String),
    /// The searcher broke down, as an outside engine may.
    #[error("{0}")]
    Failed(String),
    /// There is a time limit, on a platform without a clock such as `wasm32-unknown-unknown`.
    #[error("this platform has no clock for a time limit: give one with `Request::with_clock`")]
    NoClock,
}

/// A searcher of any type, which can be sent to another thread.
pub type Bot<G> = Box<dyn Searcher<G> + Send>;

/// Chooses moves.
///
/// With one thread and no time limit, a new or [`reset`](Searcher::reset) searcher gives the same
/// report for the same request on every platform.
///
/// ```
/// use colony_ai::{Report, Request, SearchError, Searcher};
/// use colony_rules::Views;
///
/// /// Plays the first listed move, in any game.
/// struct Hasty;
///
/// impl<G: Views> Searcher<G> for Hasty {
///     fn search(&mut self, request: &Request<'_, G>) -> Result<Report<G::Move>, SearchError> {
///         Ok(Report::new(request.candidates()?[0].clone()))
///     }
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Searcher<G: Views> {
    /// Finds a move. Even a search that is stopped at once returns a legal one.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_ai::{Request, Score, Searcher, colony::level2};
    /// # use colony_rules::{colony::Colony, Match, Seat};
    /// let played = Match::new(Colony::from_fen("x1o4/7/7/7/7/7/7 x")?, 7);
    /// let report = level2().search(&Request::new(&played, Seat::FIRST))?;
    /// assert_eq!(report.score(), Some(Score::win_in(1)));
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there is no move, or the searcher cannot play this game.
    fn search(&mut self, request: &Request<'_, G>) -> Result<Report<G::Move>, SearchError>;

    /// Forgets earlier searches. Call it before each new game.
    fn reset(&mut self) {}

    /// Finds a move for the seat whose turn it is, within the searcher's own limits.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_ai::{Random, Searcher};
    /// # use colony_rules::{colony::Colony, Match};
    /// let mut played = Match::new(Colony::preset("ataxx")?, 7);
    /// played.play(Random.choose(&played)?)?;
    /// assert_eq!(played.plies(), 1);
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`search`](Searcher::search).
    fn choose(&mut self, played: &Match<G>) -> Result<G::Move, SearchError> {
        let seat = played.turn().ok_or(SearchError::NoMove)?;
        Ok(self.search(&Request::new(played, seat))?.into_best())
    }
}

macro_rules! searcher_behind {
    ($($pointer:ty),*) => {$(
        impl<G: Views, S: Searcher<G> + ?Sized> Searcher<G> for $pointer {
            fn search(&mut self, request: &Request<'_, G>) -> Result<Report<G::Move>, SearchError> {
                (**self).search(request)
            }

            fn reset(&mut self) {
                (**self).reset();
            }

            fn choose(&mut self, played: &Match<G>) -> Result<G::Move, SearchError> {
                (**self).choose(played)
            }
        }
    )*};
}

searcher_behind!(Box<S>, &mut S);

/// Any searcher, with other limits as its own.
#[derive(Clone, Debug)]
pub struct Limited<S> {
    searcher: S,
    limits: Limits,
}

impl<S> Limited<S> {
    /// `searcher` keeps to `limits` whenever a request sets none.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_ai::{Limited, Limits, Request, Searcher, colony::level3};
    /// # use colony_rules::{colony::Colony, Match, Seat};
    /// let played = Match::new(Colony::preset("ataxx")?, 7);
    /// let mut hasty = Limited::new(level3(), Limits::depth(1));
    /// assert_eq!(hasty.search(&Request::new(&played, Seat::FIRST))?.depth(), 1);
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(searcher: S, limits: Limits) -> Limited<S> {
        Limited { searcher, limits }
    }
}

impl<G: Views, S: Searcher<G>> Searcher<G> for Limited<S> {
    fn search(&mut self, request: &Request<'_, G>) -> Result<Report<G::Move>, SearchError> {
        self.searcher.search(&request.clone().with_limits(request.limits().or(self.limits)))
    }

    fn reset(&mut self) {
        self.searcher.reset();
    }
}
