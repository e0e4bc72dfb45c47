//! The arena, on a game whose true odds are known.

mod clocks;
mod contest;
mod forfeits;
#[cfg(feature = "colony")]
mod openings;
mod payoffs;
mod resuming;
mod schedule;
mod shards;
mod statistics;
