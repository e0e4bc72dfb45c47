#![doc = include_str!("../README.md")]
#![doc = include_str!("guide.md")]
#![cfg_attr(docsrs, feature(doc_cfg))]

#[cfg(feature = "colony")]
pub mod colony;
pub mod conformance;
pub mod input;
pub mod pgn;

mod dealer;
mod entry;
mod error;
mod game;
mod game_match;
mod move_list;
mod notation;
mod perft;
mod record;
mod repetition;
mod rng;
mod seat;
mod seats;
mod seed;
mod status;
mod views;

pub use dealer::{DealError, DealErrorKind, Dealer};
pub use entry::Entry;
pub use error::{
    IllegalMove, IllegalMoveKind, ParseError, ParseErrorKind, SetupError, SetupErrorKind,
};
pub use game::Game;
pub use game_match::Match;
pub use move_list::{Chances, MoveList};
pub use notation::{Notation, PositionText};
pub use perft::checked_perft;
pub use record::{Meta, Record, RecordError, Recordable, Snapshots};
pub use rng::Rng;
pub use seat::{MAX_SEATS, Seat};
pub use seats::{Seats, SeatsIter};
pub use seed::Seed;
pub use status::{Outcome, Reason, Status, Verdict};
pub use views::{PerfectInformation, Viewer, Views};
