//! Hearts for four seats, one deal a game.
//!
//! All pass three cards to the left at once, and the two of clubs leads. Follow suit if you can; the
//! highest card of the suit led takes the trick and leads. No heart or queen of spades falls on the
//! first trick, and no heart is led before one has been played, unless there is no other card. Each
//! heart costs 1 and the queen of spades 13, but a seat that takes all 26 scores 0 and the others 26.
//!
//! ```
//! use colony_ai::Searcher;
//! use colony_hearts::{Hearts, bots};
//! use colony_rules::{Match, Seat};
//!
//! let mut played = Match::new(Hearts, 7);
//! assert_eq!(played.view(Seat::FIRST).hand.len(), 13);
//! let mut bot = bots::level1();
//! while played.outcome().is_none() {
//!     played.play(bot.choose(&played)?)?;
//! }
//! let points: u8 = played.view(Seat::FIRST).points.iter().sum();
//! assert!(points == 26 || points == 3 * 26);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![deny(missing_docs)]

pub mod bots;

mod card;
mod cards;
mod game;
mod memory;
mod notation;
mod state;
mod text;
mod view;

pub use card::{Card, Suit};
pub use cards::Cards;
pub use game::{Hearts, Move, Setup};
pub use state::{Phase, Play, SEATS, State};
pub use view::{Event, View};
