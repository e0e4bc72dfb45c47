//! Three opponents. Each knows only what its seat has seen.
//!
//! ```
//! use colony_ai::Searcher;
//! use colony_settlers::{Options, bots::Normal};
//!
//! let mut game = Options::default().start(1)?;
//! while game.outcome().is_none() {
//!     game.play(Normal.choose(&game)?)?;
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod easy;
mod goal;
mod hard;
mod manners;
mod normal;
mod situation;
mod survey;

pub use easy::Easy;
pub use hard::{Hard, Trainer};
pub use normal::Normal;
