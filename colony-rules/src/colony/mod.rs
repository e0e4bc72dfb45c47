//! Colony, a game of the Ataxx and Hexxagon family, on any board and for 2–6 seats.
//!
//! A turn is one move onto an empty cell: a *copy* next to one of your pieces, or a *jump* of one of
//! them over a distance of 2. Every enemy piece next to that cell then becomes yours. The side with
//! most pieces at the end wins.
//!
//! ```
//! use colony_rules::colony::Colony;
//! use colony_rules::{Game, Notation, PositionText};
//!
//! let game = Colony::preset("ataxx")?;
//! let start = game.start();
//! let next = game.apply(&start, &game.parse_move(&start, "a7c5")?)?;
//! assert_eq!(game.position_text(&next), "6o/7/2x4/7/7/7/o5x o 1 1");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod check;
mod ending;
mod fen;
mod game;
mod general;
mod move_text;
mod moves;
mod options;
mod perft;
mod position;
mod rules;
mod simd;
mod storage;
mod tuned;

pub use game::Colony;
pub use moves::{Move, MoveKind};
pub use options::{Options, PlyLimit};
pub use position::Position;
pub use simd::Simd;
pub use storage::Setup;
