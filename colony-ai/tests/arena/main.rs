//! The arena, on a game whose true odds are known.

mod contest;
mod forfeits;
#[cfg(feature = "colony")]
mod openings;
mod schedule;
mod shards;
mod statistics;
