//! Color Expansion: two seats flood a board of coloured tiles from opposite corners.
//!
//! ```
//! use colony_expansion::{Expansion, Setup};
//! use colony_rules::{Match, Seat};
//!
//! let mut played = Match::<Expansion>::deal(Setup::default(), 7)?;
//! while let Some(seat) = played.turn() {
//!     let (game, position) = (played.game(), played.state());
//!     let best = played.moves(seat).into_iter().max_by_key(|&colour| game.gain(position, colour));
//!     played.play(best.expect("a seat always has a move"))?;
//! }
//! let tiles = |seat| played.game().tiles(played.state(), seat);
//! assert_eq!(tiles(Seat::FIRST) + tiles(Seat::SECOND), 15 * 15);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod bots;

mod colour;
mod game;
mod options;
mod picture;
mod position;
mod record;
mod regions;
mod rules;
mod set;
#[cfg(feature = "table")]
mod table;
mod text;

pub use colour::Colour;
pub use game::Expansion;
pub use options::Options;
pub use position::Position;
pub use record::Setup;
#[cfg(feature = "table")]
pub use table::listing;

/// The game ends after this many plies in a row without a gain.
pub const MAX_IDLE_PLIES: u8 = 20;
