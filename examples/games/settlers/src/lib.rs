//! Settlers: dice, hidden hands and trade on a hex island, for 2 to 6 seats.
//!
//! ```
//! use colony_rules::Seat;
//! use colony_settlers::Options;
//!
//! let mut game = Options::default().start(7)?;
//! game.play_text("settle:12")?;
//! let refused = game.play_text("end").unwrap_err();
//! assert_eq!(refused.reason(), "place a road beside your new settlement first");
//! assert!(game.view(Seat::SECOND).players[0].hand.is_none());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! `docs/settlers.md` in the repository has the rules, the notation and the JSON forms.

pub mod bots;

mod counting;
mod counts;
mod deal;
mod event;
mod game;
mod geometry;
mod goods;
mod harmless;
mod imagine;
mod layout;
mod moves;
mod notation;
mod numbers;
mod options;
mod phase;
mod places;
mod rules;
mod setup;
mod snapshot;
mod sorting;
mod state;
#[cfg(feature = "table")]
mod table;
mod text;
mod view;

pub use counts::{Counts, Kind};
pub use deal::Terrain;
pub use event::{Action, Award, Change, Event};
pub use game::Settlers;
pub use geometry::{ISLANDS, island};
pub use goods::{Card, Cards, Resource, Resources};
pub use layout::{HarbourLayout, HexLayout, Layout, Price};
pub use moves::Move;
pub use notation::NOTATION_HELP;
pub use options::Options;
pub use phase::Phase;
pub use setup::Setup;
pub use snapshot::{PlayerSnapshot, Snapshot};
pub use state::State;
#[cfg(feature = "table")]
pub use table::listing;
pub use view::{Hand, PlayerView, View};
