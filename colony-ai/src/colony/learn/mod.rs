//! Learning [`Weights`](super::Weights) for any two-seat board, from nothing but its rules.
//!
//! [`SelfPlay`] makes games as bytes, [`Games`] reads them back, and a [`Trainer`] fits weights to
//! them. Storing the bytes is the caller's job.
//!
//! ```
//! use colony_ai::colony::Master;
//! use colony_ai::colony::learn::{Games, SelfPlay, Trainer, Training};
//! use colony_boards::{BoardSpec, Grid};
//! use colony_rules::colony::Colony;
//!
//! let game = Colony::new(BoardSpec::new(Grid::Square, "1..2\n....\n2..1").try_into()?)?;
//! let self_play = SelfPlay::new(game.clone(), 1)?.with_nodes(20);
//! let mut file = self_play.header();
//! file.extend((0..20).flat_map(|number| self_play.play(number)));
//!
//! let mut games = Games::new(game.board());
//! games.add(&file)?;
//! let mut trainer = Trainer::new(&games, Training::default())?;
//! trainer.by_ref().for_each(|loss| println!("{}", loss.held_out));
//! let master = Master::new().with_weights(trainer.weights());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod games;
mod imitation;
mod model;
mod self_play;
mod trainer;

pub use games::{Games, GamesFile, LearnError};
pub use self_play::SelfPlay;
pub use trainer::{Loss, Trainer, Training};
