//! Lines: k in a row on any board, for two to five seats, with or without gravity.
//!
//! ```
//! use colony_lines::Lines;
//! use colony_rules::Match;
//!
//! let mut played = Match::new(Lines::preset("four")?, 1);
//! for column in "4 4 5 5 6 6 7".split(' ') {
//!     played.play_text(column)?;
//! }
//! assert_eq!(played.result_text(), "1-0");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod bots;

mod bits;
mod features;
mod game;
mod layout;
mod options;
mod position;
mod record;
mod rules;
#[cfg(feature = "table")]
mod table;
mod tactics;
mod text;
mod validate;

pub use game::Lines;
pub use options::Options;
pub use position::Position;
pub use record::Setup;
#[cfg(feature = "table")]
pub use table::listing;
pub use tactics::Tactics;

/// The most seats that can play.
pub const MAX_SEATS: usize = 5;
