//! Opponents for Colony, on any board and for any number of seats.
//!
//! ```
//! use colony_ai::{Searcher, colony};
//! use colony_rules::{Match, colony::Colony};
//!
//! let mut game = Match::new(Colony::preset("hex58")?, 7);
//! let reply = colony::level2().choose(&game)?;
//! game.play(reply)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod greedy;
mod levels;
mod material;

pub use greedy::{Greedy, greedy};
pub use levels::{LEVEL1_DIALS, level1, level2, level3, levels};
pub use material::{Material, PIECE};
