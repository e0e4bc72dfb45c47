#![doc = include_str!("../README.md")]

pub mod arena;

mod budget;
mod evaluator;
mod limits;
mod random;
mod report;
mod request;
mod score;
mod searcher;

pub use budget::Budget;
pub use evaluator::Evaluator;
pub use limits::Limits;
pub use random::Random;
pub use report::{Line, Report};
pub use request::Request;
pub use score::Score;
pub use searcher::{Bot, Limited, SearchError, Searcher};
