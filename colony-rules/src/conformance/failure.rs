//! What the kit reports.

use std::fmt;

use crate::Seed;

/// A promise that a game must keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Check {
    /// The game can be made, has 1 to [`MAX_SEATS`](crate::MAX_SEATS) seats and one start.
    Setup,
    /// The status names only seats that are in the game, and eliminated seats stay out.
    Status,
    /// Teams divide the seats, and teammates share their verdict.
    Teams,
    /// A seat that may act has moves. They are added to the list, once each, in a fixed order.
    Listing,
    /// Every listed move is legal.
    Legal,
    /// A move from another state is refused with a reason, unless it is legal here too.
    Refusal,
    /// `count_moves` counts the listed moves.
    CountMoves,
    /// `actor` names the seat whose move it is, and none for chance.
    Actor,
    /// `apply`, `apply_unchecked` and `advance_unchecked` give one state.
    Apply,
    /// `perft` agrees with a plain count.
    Perft,
    /// Chance has a result whenever it is due, and each result is legal.
    Chance,
    /// Equal states share a key, and states that share a key play alike.
    Keys,
    /// In a game with keys, no cap comes sooner than `plies_to_cap` said.
    Cap,
    /// Random play ends.
    Ends,
    /// A move's text can stand in PGN and reads back. No text causes a panic.
    Notation,
    /// A position's text is one line and reads back. No text causes a panic.
    PositionText,
    /// Moves and whole records read back and verify.
    Records,
    /// A snapshot reads back as the same state.
    Snapshots,
    /// A PGN replays as the same match.
    Pgn,
    /// An imagined state gives the same view, moves and refusals as the true one.
    Views,
    /// What the caller declared secret changes no view and no event.
    Secrets,
    /// A condition of the caller's own.
    Invariant,
    /// A game with a rule of repetition has keys, and draws at the second occurrence or later.
    Repetition,
    /// At the end of a game, every seat has a finite payoff or none has one.
    Payoff,
    /// A state imagined with the history agrees with it, and with the view.
    History,
}

/// A broken promise, and how to get there again. `Debug` shows the same text as `Display`, so that
/// `unwrap` reads well.
#[derive(Clone, PartialEq, Eq)]
pub struct Failure {
    pub(super) check: Check,
    pub(super) cause: String,
    pub(super) seed: Seed,
    pub(super) moves: Vec<String>,
}

impl Failure {
    /// The check that failed.
    pub fn check(&self) -> Check {
        self.check
    }

    /// The same as [`check`](Failure::check), under the name that every error has.
    pub fn kind(&self) -> Check {
        self.check
    }

    /// What went wrong, without the place.
    pub fn reason(&self) -> &str {
        &self.cause
    }

    /// The seed of the failing game. A [`Match`](crate::Match) with it has the same deal and chance.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// The seats' moves that led to the failure, in their `Debug` form.
    pub fn moves(&self) -> &[String] {
        &self.moves
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 200;
        writeln!(f, "the check {:?} failed: {}", self.check, self.cause)?;
        write!(f, "  seed: {}\n  after {} moves:", self.seed, self.moves.len())?;
        let skipped = self.moves.len().saturating_sub(SHOWN);
        write!(f, "{} {}", if skipped > 0 { " …" } else { "" }, self.moves[skipped..].join(", "))
    }
}

impl fmt::Debug for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Failure {}
