mod dice;
mod poker;

pub use dice::LiarsDice;
pub use poker::{Action, KUHN, LEDUC, Poker};
