//! Learning any game.

mod dice;
mod files;
mod nim;
mod runs;
mod secrets;
mod tuning;

use colony_ai::learn::{LearnError, LearnErrorKind};

fn kind<T>(result: Result<T, LearnError>) -> Option<LearnErrorKind> {
    result.err().map(|error| error.kind())
}
