//! Three opponents. Each remembers where its passed cards went and which suits the others lack,
//! and searches deals that agree with that.

mod guide;
mod habits;

use colony_ai::{Limits, Mcts, Searcher};

use crate::Hearts;
use guide::Advice;

/// A large payoff: the queen of spades.
const STAKE: f64 = 13.0;

/// The easy opponent: a glance at a few deals, played out at random.
pub fn level1() -> impl Searcher<Hearts> + Send {
    search(Advice { plays_by_habit: false }, 10)
}

/// The middling opponent: more deals, played out as a careful player would.
pub fn level2() -> impl Searcher<Hearts> + Send {
    search(Advice { plays_by_habit: true }, 40)
}

/// The hard opponent: enough deals to look some cards ahead.
pub fn level3() -> impl Searcher<Hearts> + Send {
    search(Advice { plays_by_habit: true }, 1_000)
}

fn search(advice: Advice, simulations: u64) -> Mcts<Hearts, Advice> {
    Mcts::new().with_guide(advice).with_payoffs(STAKE).with_limits(Limits::nodes(simulations))
}
