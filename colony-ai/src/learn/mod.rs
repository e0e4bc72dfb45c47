//! A strong bot for any game, learned from nothing but its rules.
//!
//! The game says what a seat sees, by implementing [`Features`]. A [`Learner`] then plays it against
//! itself and fits [`Weights`]. [`Learned`] is the bot that plays with them, and [`Net`] is the same
//! knowledge as an [`Evaluator`](crate::Evaluator) and a [`Guide`](crate::Guide), for a searcher of
//! your own. Nothing here does I/O: weights, checkpoints and shards are bytes.
//!
//! ```
//! use colony_ai::learn::{Features, Inputs, Layout, Learned, Learner};
//! use colony_ai::{Limits, Request, Searcher};
//! use colony_rules::Seat;
#![doc = include_str!("nim.md")]
//!
//! // Take up to three of 21 sticks. Whoever takes the last one wins.
//! impl Features for Nim {
//!     fn layout(&self) -> Layout {
//!         Layout::new("nim").with_inputs(22)
//!     }
//!
//!     fn inputs(&self, &(sticks, _): &(u8, Seat), _: Seat, inputs: &mut Inputs) {
//!         inputs.set(sticks.into());
//!     }
//! }
//!
//! let weights = Learner::new(Nim)?.with_rounds(4).run()?;
//! let mut bot = Learned::new(&Nim, &weights)?.with_limits(Limits::depth(1));
//! let seven_left = Request::from_state(&Nim, &(7, Seat::FIRST), Seat::FIRST);
//! assert_eq!(bot.search(&seven_left)?.best(), &3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bot;
mod error;
mod features;
mod file;
mod fit;
mod layout;
mod learner;
mod net;
mod shape;
mod weights;

pub use bot::Learned;
pub use error::{LearnError, LearnErrorKind};
pub use features::{Features, Inputs, MoveInputs};
pub use fit::{Adam, LambdaReturn};
pub use layout::Layout;
pub use learner::{Learner, Progress, Round};
pub use net::Net;
#[cfg(feature = "colony")]
pub(crate) use shape::cliques;
pub use weights::Weights;

/// The score at which the odds of winning are e to 1.
pub(crate) const SCORE_PER_LOGIT: i32 = 400;
/// Numbers are stored and summed in blocks of this many.
pub(crate) const BLOCK: usize = 16;
/// The stored value of a weight of 1, and of a full activation.
const ONE: i32 = 1024;

#[inline(always)]
pub(crate) fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-logit))
}
