//! Who acts next, or how the game ended.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{MAX_SEATS, Seat, Seats};

/// What a state waits for. There will never be another variant, so a `match` needs no wildcard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// One seat moves.
    Turn(Seat),
    /// Each of these seats may move, in any order. Their moves name the seat.
    Together(Seats),
    /// One of [`Game::chances`](crate::Game::chances) happens.
    Chance,
    /// The game has ended.
    Over(Outcome),
}

impl Status {
    /// The seats that may move now.
    ///
    /// ```
    /// # use colony_rules::{Seat, Seats, Status};
    /// assert_eq!(Status::Turn(Seat::FIRST).acting(), Seats::only(Seat::FIRST));
    /// assert!(Status::Chance.acting().is_empty());
    /// ```
    #[inline]
    pub fn acting(self) -> Seats {
        match self {
            Status::Turn(seat) => seat.into(),
            Status::Together(seats) => seats,
            Status::Chance | Status::Over(_) => Seats::NONE,
        }
    }

    /// The outcome, once the game has ended.
    #[inline]
    pub fn outcome(self) -> Option<Outcome> {
        match self {
            Status::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    /// Whether the game has ended.
    #[inline]
    pub fn is_over(self) -> bool {
        self.outcome().is_some()
    }
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// The position itself is final.
    Rules,
    /// A counter ran out: a move cap, or a limit on moves without progress.
    Cap,
    /// A seat gave up.
    Resignation,
    /// A seat broke the rules of the match, for example by crashing.
    Forfeit,
    /// A seat ran out of time.
    Time,
    /// The players, or a referee, called it a draw.
    Agreement,
    /// A position occurred as often as [`Game::repetition_limit`](crate::Game::repetition_limit) says.
    Repetition,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Reason::Rules => "rules",
            Reason::Cap => "cap",
            Reason::Resignation => "resignation",
            Reason::Forfeit => "forfeit",
            Reason::Time => "time",
            Reason::Agreement => "agreement",
            Reason::Repetition => "repetition",
        })
    }
}

/// What the end of a game means for one seat, ordered from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// The seat lost.
    Loss,
    /// The seat shares first place with a rival.
    Draw,
    /// The seat, or its team, won.
    Win,
}

/// How a game ended: the seats in first place, and whether they won or drew. The others lost.
///
/// ```
/// use colony_rules::{Outcome, Seat, Verdict};
///
/// let outcome = Outcome::win(Seat::SECOND);
/// assert_eq!(outcome.verdict(Seat::FIRST), Verdict::Loss);
/// assert_eq!(outcome.result_text(2), "0-1");
/// assert_eq!(Outcome::by_scores(&[32, 32]), Outcome::draw(2));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Outcome {
    leaders: Seats,
    drawn: bool,
    reason: Reason,
}

impl Outcome {
    /// A win for one seat, or for the seats of a team. With [`Seats::NONE`] all lose, as in a failed puzzle.
    ///
    /// ```
    /// # use colony_rules::{Outcome, Seat, Verdict};
    /// let outcome = Outcome::win(Seat::SECOND);
    /// assert_eq!(outcome.verdict(Seat::FIRST), Verdict::Loss);
    /// assert_eq!(outcome.result_text(2), "0-1");
    /// ```
    #[inline]
    pub fn win(winners: impl Into<Seats>) -> Outcome {
        Outcome { leaders: winners.into(), drawn: false, reason: Reason::Rules }
    }

    /// A draw for everyone at a table of this many seats.
    ///
    /// # Panics
    /// If there are more than [`MAX_SEATS`].
    #[inline]
    pub fn draw(seats: usize) -> Outcome {
        Outcome::draw_between(Seats::all(seats))
    }

    /// A draw for these seats, and a loss for any other.
    #[inline]
    pub fn draw_between(leaders: Seats) -> Outcome {
        Outcome { leaders, drawn: true, reason: Reason::Rules }
    }

    /// The highest score wins, and equal highest scores draw. Scores are in seat order.
    ///
    /// ```
    /// # use colony_rules::{Outcome, Seat};
    /// assert_eq!(Outcome::by_scores(&[3, 9, 4]), Outcome::win(Seat::SECOND));
    /// assert!(Outcome::by_scores(&[9, 9, 4]).is_draw());
    /// ```
    ///
    /// # Panics
    /// If there are more than [`MAX_SEATS`] scores.
    pub fn by_scores<T: Ord>(scores: &[T]) -> Outcome {
        let best = scores.iter().max();
        let leading = (0..scores.len()).filter(|&index| Some(&scores[index]) == best);
        let leaders: Seats = leading.map(Seat::new).collect();
        Outcome { leaders, drawn: leaders.len() != 1, reason: Reason::Rules }
    }

    /// The same result for another reason than [`Reason::Rules`].
    ///
    /// ```
    /// # use colony_rules::{Outcome, Reason};
    /// assert_eq!(Outcome::draw(2).because(Reason::Cap).reason(), Reason::Cap);
    /// ```
    #[inline]
    #[must_use]
    pub fn because(self, reason: Reason) -> Outcome {
        Outcome { reason, ..self }
    }

    /// Why the game ended.
    #[inline]
    pub fn reason(self) -> Reason {
        self.reason
    }

    /// Whether first place is shared by rivals.
    pub fn is_draw(self) -> bool {
        self.drawn
    }

    /// The seats in first place: those that won, or drew.
    pub fn leaders(self) -> Seats {
        self.leaders
    }

    /// The seats that won: none in a draw.
    pub fn winners(self) -> Seats {
        if self.drawn { Seats::NONE } else { self.leaders }
    }

    /// What the result means for `seat`.
    #[inline]
    pub fn verdict(self, seat: Seat) -> Verdict {
        match (self.leaders.contains(seat), self.drawn) {
            (false, _) => Verdict::Loss,
            (true, true) => Verdict::Draw,
            (true, false) => Verdict::Win,
        }
    }

    /// The result as PGN writes it, one part per seat: `1-0`, `1/2-1/2`, `0-0-1`.
    pub fn result_text(self, seats: usize) -> String {
        let parts = Seats::all(seats).iter().map(|seat| match self.verdict(seat) {
            Verdict::Win => "1",
            Verdict::Draw => "1/2",
            Verdict::Loss => "0",
        });
        parts.collect::<Vec<_>>().join("-")
    }

    /// Names no seat beyond the table, so that equal results compare equal.
    pub(crate) fn at_table_of(self, seats: usize) -> Outcome {
        let absent = Seats::all(MAX_SEATS).without(Seats::all(seats));
        Outcome { leaders: self.leaders.without(absent), ..self }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let numbers: Vec<String> = self.leaders.iter().map(|seat| seat.to_string()).collect();
        match (numbers.as_slice(), self.drawn) {
            ([], _) => write!(f, "nobody wins")?,
            ([_], true) => write!(f, "a draw")?,
            ([only], _) => write!(f, "seat {only} wins")?,
            ([rest @ .., last], drawn) => {
                let verb = if drawn { "draw" } else { "win" };
                write!(f, "seats {} and {last} {verb}", rest.join(", "))?;
            }
        }
        match self.reason {
            Reason::Rules => Ok(()),
            Reason::Cap => write!(f, " at the move limit"),
            Reason::Time => write!(f, " on time"),
            reason => write!(f, " by {reason}"),
        }
    }
}
