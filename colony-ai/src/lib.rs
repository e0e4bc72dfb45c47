#![doc = include_str!("../README.md")]
#![doc = include_str!("guide.md")]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![cfg_attr(
    all(feature = "fetch-weights", target_arch = "wasm32"),
    allow(unsafe_code, reason = "`include_weights!` names a link section and calls the page")
)]

#[cfg(feature = "colony")]
pub mod colony;

pub mod arena;
pub mod cfr;
#[doc(hidden)]
pub mod include;
pub mod learn;

mod alpha_beta;
mod budget;
mod chart;
mod clock;
mod cpu;
mod envelope;
mod evaluator;
mod expectimax;
mod game_clock;
mod levels;
mod limits;
mod lookup;
mod loops;
mod mcts;
mod payoff;
mod prefetch;
mod random;
mod ranking;
mod repetition;
mod report;
mod request;
mod score;
mod searcher;
mod solver;
mod stepper;
mod thinker;
mod weakened;

pub use alpha_beta::{AlphaBeta, Parallel, Pruning};
pub use budget::Budget;
pub use chart::LineChart;
pub use evaluator::Evaluator;
pub use expectimax::Expectimax;
pub use game_clock::GameClock;
pub use levels::Levels;
pub use limits::Limits;
pub use mcts::{CutOff, Guide, Mcts, RandomPlayouts};
pub use random::Random;
pub use report::{Line, Report};
pub use request::Request;
pub use score::Score;
pub use searcher::{Bot, Limited, SearchError, Searcher};
pub use solver::{Hints, NoHints, Solution, SolveError, Solver};
pub use stepper::{Steppable, Stepper};
pub use thinker::Thinker;
pub use weakened::{Dials, Weakened};
