//! Learning [`Weights`](super::Weights) for any two-seat board, from nothing but its rules.
//!
//! [`SelfPlay`] makes games as bytes, [`Games`] reads them back, and a [`Trainer`] fits weights to
//! them. Storing the bytes is the caller's job.

mod games;
mod imitation;
mod model;
mod self_play;
mod trainer;

pub use games::{Games, GamesFile, LearnError};
pub use self_play::SelfPlay;
pub use trainer::{Loss, Trainer, Training};
