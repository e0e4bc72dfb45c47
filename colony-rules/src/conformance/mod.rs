//! Checks that a game keeps the promises of its traits, by playing seeded random games.
//!
//! ```
//! use colony_rules::conformance::Conformance;
//! # use colony_rules::{Game, MoveList, Outcome, Seat, Status};
//! # #[derive(Clone)]
//! # struct Nim;
//! # impl Game for Nim {
//! #     type State = (u8, Seat);
//! #     type Move = u8;
//! #     fn seats(&self) -> usize { 2 }
//! #     fn start(&self) -> (u8, Seat) { (9, Seat::FIRST) }
//! #     fn status(&self, &(sticks, turn): &(u8, Seat)) -> Status {
//! #         if sticks == 0 { Status::Over(Outcome::win(turn.next(2))) } else { Status::Turn(turn) }
//! #     }
//! #     fn moves(&self, &(sticks, _): &(u8, Seat), _: Seat, out: &mut MoveList<u8>) {
//! #         out.extend(1..=sticks.min(2));
//! #     }
//! #     fn apply_unchecked(&self, &(sticks, turn): &(u8, Seat), take: &u8) -> (u8, Seat) {
//! #         (sticks - take, turn.next(2))
//! #     }
//! # }
//! # colony_rules::perfect_information!(Nim);
//!
//! Conformance::new(Nim).views().check()?;
//! # Ok::<(), colony_rules::conformance::Failure>(())
//! ```

/// Ends a check with a formatted cause unless the condition holds.
macro_rules! ensure {
    ($holds:expr, $($cause:tt)+) => {
        let holds: bool = $holds;
        if !holds {
            return Err(format!($($cause)+));
        }
    };
}

mod failure;
mod history;
mod keys;
mod kit;
mod moves;
mod step;
mod storage;
mod table;
mod text;
mod views;
mod walk;

pub use failure::{Check, Failure};
pub use kit::Conformance;

use std::fmt::Debug;

use crate::Game;

/// A game whose states can be compared, and whose moves can be shown. Every such game has it.
pub trait Checkable: Game<State: PartialEq, Move: Debug> + 'static {}

impl<G: Game<State: PartialEq, Move: Debug> + 'static> Checkable for G {}

/// What one check found: nothing, or the cause of its failure.
type Finding = Result<(), String>;
