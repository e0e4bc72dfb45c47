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

pub mod learn;

mod cells;
mod evaluation;
mod features;
mod field;
mod greedy;
mod handmade;
mod levels;
mod margins;
mod master;
mod material;
mod net;
mod nets;
mod ordering;
mod policy;
mod rated;

pub(crate) use field::Field;
pub use greedy::Greedy;
pub use handmade::Handmade;
pub use levels::{LEVEL1_DIALS, level1, level2, level3, levels};
pub use master::Master;
pub use material::{Material, PIECE};
pub use net::{Learned, Weights, WeightsError};
pub use rated::Rated;
