//! What the fuzz targets share: the promises that hold in every game.

mod promises;
mod seal;
mod walk;

pub use promises::{Fuzzed, check_match, check_state, play_on};
pub use seal::resealed;
pub use walk::{choose_game, walk};
