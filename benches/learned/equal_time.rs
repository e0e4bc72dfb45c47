//! A match in which the learned bot gets the mean time that its rival has taken for a move.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use colony_ai::arena::Arena;
use colony_ai::learn::{Features, Learned, Weights};
use colony_ai::{Limits, Report, Request, SearchError, Searcher};
use colony_rules::PerfectInformation;

use crate::Outcome;

/// The rival's time and moves so far.
#[derive(Default)]
pub struct Pace(Mutex<(Duration, u32)>);

impl Pace {
    /// Counts `think` as one of the rival's moves.
    pub fn time<T>(&self, think: impl FnOnce() -> T) -> T {
        let started = Instant::now();
        let answer = think();
        let mut sums = self.0.lock().unwrap();
        *sums = (sums.0 + started.elapsed(), sums.1 + 1);
        answer
    }

    fn mean(&self) -> Duration {
        let (time, moves) = *self.0.lock().unwrap();
        time / moves.max(1)
    }
}

struct Paced<'a, G: Features>(Learned<G>, &'a Pace);

impl<G: Features> Searcher<G> for Paced<'_, G> {
    fn search(&mut self, request: &Request<'_, G>) -> Result<Report<G::Move>, SearchError> {
        self.0.search(&request.clone().with_limits(Limits::time(self.1.mean())))
    }

    fn reset(&mut self) {
        self.0.reset();
    }
}

/// Adds the learned bot to an arena that has its rival, and prints the result.
pub fn play<'a, G: Features + PerfectInformation>(
    arena: Arena<'a, G>,
    game: G,
    weights: Weights,
    pace: &'a Pace,
) -> Outcome {
    Learned::new(&game, &weights)?;
    let bot = move || Paced(Learned::new(&game, &weights).expect("they were just tried"), pace);
    println!("{}", arena.with_player("learned", bot).with_seed(1).with_timing().run()?);
    println!("The rival thought for {:.1?} a move.", pace.mean());
    Ok(())
}
