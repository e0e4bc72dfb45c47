//! The parts of the crate that know no game, tried on toy games.

mod broken;
mod conformance;
mod dealer;
mod history;
mod limits;
mod matches;
mod pgn;
mod pgn_of_others;
mod raid;
mod raid_text;
mod randomness;
mod records;
mod repetition;
