//! The one question that the solver asks, and its answers: can the attackers force their goal
//! within so many plies?

use colony_rules::{Seat, Seats, Status, Verdict};

/// As a distance: no number of plies is enough. As a horizon: there is none.
pub(super) const NEVER: u32 = u32::MAX;

/// Whether the attackers can force their goal within a horizon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Answer {
    /// They can, in this many plies at most.
    Within(u32),
    /// They cannot in this many plies, which is the horizon or more.
    NotWithin(u32),
    /// They cannot ever, unless they can from a position that is still being searched.
    Assumed,
}

impl Answer {
    /// The answer for the position one ply earlier.
    #[inline]
    pub fn earlier(self) -> Answer {
        match self {
            Answer::Within(plies) => Answer::Within(plies + 1),
            Answer::NotWithin(plies) => Answer::NotWithin(plies.saturating_add(1)),
            Answer::Assumed => Answer::Assumed,
        }
    }
}

/// The distance to a goal is more than `above`, and at most `at_most`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Distance {
    pub above: u32,
    pub at_most: u32,
}

impl Distance {
    pub const UNKNOWN: Distance = Distance { above: 0, at_most: NEVER };

    #[inline]
    pub fn answer(self, horizon: u32) -> Option<Answer> {
        if self.above >= horizon {
            Some(Answer::NotWithin(self.above))
        } else {
            (self.at_most <= horizon && self.is_reached()).then_some(Answer::Within(self.at_most))
        }
    }

    #[inline]
    pub fn learn(&mut self, answer: Answer) {
        match answer {
            Answer::Within(plies) => self.at_most = self.at_most.min(plies),
            Answer::NotWithin(plies) => self.above = self.above.max(plies),
            Answer::Assumed => {}
        }
    }

    #[inline]
    pub fn is_reached(self) -> bool {
        self.at_most != NEVER
    }
}

/// The longest line that is followed. A [`Score`](crate::Score) can count this far.
pub(super) const MAX_PLIES: u32 = 1 << 19;

/// Why a question has no answer.
pub(super) enum Halt {
    /// The caller's limits were reached.
    Limit,
    /// The question had its share of nodes.
    Allowance,
    Unsupported(&'static str),
}

pub(super) const NO_MOVE: Halt = Halt::Unsupported("a turn without a move: list a pass");

/// A verdict for a seat. Its team attacks if that is a win, and everyone else if it is a loss.
#[derive(Clone, Copy)]
pub(super) struct Goal {
    pub seat: Seat,
    pub team: Seats,
    pub verdict: Verdict,
    /// Keeps this goal's entries apart from all others in the table.
    pub salt: u64,
}

/// What the answers for the moves tried so far add up to.
#[derive(Clone, Copy)]
pub(super) struct Tally {
    attacks: bool,
    pub answer: Answer,
}

impl Tally {
    #[inline]
    pub fn new(attacks: bool) -> Tally {
        Tally {
            attacks,
            answer: if attacks { Answer::NotWithin(NEVER) } else { Answer::Within(0) },
        }
    }

    /// Adds the answer for the position after a move, and returns whether that move decides.
    #[inline]
    pub fn add(&mut self, after: Answer) -> bool {
        let new = after.earlier();
        let decides = matches!(new, Answer::Within(_)) == self.attacks;
        self.answer = match (self.answer, new) {
            _ if decides => new,
            (Answer::Within(old), Answer::Within(new)) => Answer::Within(old.max(new)),
            (Answer::NotWithin(old), Answer::NotWithin(new)) => Answer::NotWithin(old.min(new)),
            _ => Answer::Assumed,
        };
        decides
    }
}

/// The horizon one ply later.
#[inline]
pub(super) fn closer(horizon: u32) -> u32 {
    if horizon == NEVER { NEVER } else { horizon - 1 }
}

/// Names what a status other than a seat's turn or the end asks of a solver.
pub(super) fn obstacle(status: Status) -> &'static str {
    if status == Status::Chance { "chance" } else { "several seats acting at once" }
}
