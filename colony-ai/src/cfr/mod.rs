//! Counterfactual regret minimisation (CFR): sound play in games with secrets, bluffs included, and
//! an exact measure of how far any bot is from it.
//!
//! A [`GameTree`] holds a whole game. [`Cfr`] solves it, and [`MonteCarloCfr`] learns a game whose
//! tree is too large. Either gives a [`Policy`], which is a bot and can be stored.
//!
//! ```
//! use colony_ai::cfr::{Cfr, GameTree};
#![doc = include_str!("example.md")]
//! // Matching pennies, in which a match on heads pays double.
//! let tree = GameTree::new(&Pennies)?;
//! let mut cfr = Cfr::new(&tree)?;
//! cfr.run(1_000);
//!
//! let evaluation = tree.evaluate(&cfr.policy());
//! assert!(evaluation.exploitability() < 0.001);
//! assert!((evaluation.value(Seat::FIRST) - 0.2).abs() < 0.001);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! `docs/secrets.md` in the repository says what suits which game.

mod bounds;
mod builder;
mod cursor;
mod discounted;
mod error;
mod evaluation;
mod keys;
mod monte_carlo;
mod orders;
mod policy;
mod sampling;
mod stored;
mod table;
mod tree;
mod walk;

pub use bounds::Bounds;
pub use discounted::Cfr;
pub use error::{CfrError, CfrErrorKind};
pub use evaluation::Evaluation;
pub use monte_carlo::MonteCarloCfr;
pub use policy::{Policy, Unmet};
pub use tree::GameTree;

use colony_rules::Views;
use serde::Serialize;

/// A game whose views and events can be written as JSON, by which its information sets are told
/// apart. Every such game has it. Equal views must give equal text, which a `HashMap` does not.
pub trait Observable: Views<View: Serialize, Event: Serialize> {}

impl<G: Views<View: Serialize, Event: Serialize>> Observable for G {}
