//! Chess: someone else's rules, wrapped as a [`Game`](colony_rules::Game).
//!
//! White is seat 1. A game is drawn by stalemate, threefold repetition or the fifty-move rule.
//!
//! ```
//! use colony_chess::Chess;
//! use colony_rules::Match;
//!
//! let mut played = Match::new(Chess::default(), 0);
//! for text in ["f3", "e5", "g4", "Qh4#"] {
//!     played.play_text(text)?;
//! }
//! assert_eq!(played.result_text(), "0-1");
//! # Ok::<(), colony_rules::IllegalMove>(())
//! ```

#![deny(missing_docs, unsafe_code)]

mod bots;
mod evaluator;
mod fen;
mod moves;
mod record;
mod rules;
mod san;

pub use bots::{bot, levels, margins};
pub use cozy_chess;
pub use evaluator::Classical;
pub use moves::Move;
pub use record::Setup;
pub use rules::Chess;
