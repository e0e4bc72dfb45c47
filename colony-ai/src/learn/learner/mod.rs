//! The loop that learns a game.

mod checkpoint;
mod course;
mod episode;
mod primer;
mod progress;
mod round;
mod schedule;
mod self_play;
mod shard;
mod window;

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::time::Duration;

use colony_rules::{Match, PerfectInformation, Seed, SetupError};

use self::course::{Course, Start};
pub use self::progress::{Progress, Round};
use self::window::Window;
use super::bot::Maker;
use super::file::WEIGHTS;
use super::fit::first_weights;
use super::{Features, LearnError, Learned, Weights};
use crate::LineChart;

const ROUNDS: u64 = 20;
const MEMORY_BYTES: usize = 1_000_000_000;
const MOST_THREADS: usize = 256;

/// Learns a game in rounds. In each, the best net plays itself, a candidate is fitted to the latest
/// games, and a match between the two decides which is the best.
///
/// Without a time limit, one seed gives the same weights on any platform and any number of threads,
/// and whether or not the run was [resumed](Learner::resume) between rounds.
///
/// ```
/// use std::ops::ControlFlow;
/// use colony_ai::learn::{Learner, Progress};
#[doc = include_str!("../nim.md")]
/// # impl colony_ai::learn::Features for Nim {
/// #     fn layout(&self) -> colony_ai::learn::Layout { colony_ai::learn::Layout::new("nim").with_inputs(22) }
/// #     fn inputs(&self, view: &Self::View, _: colony_rules::Seat, inputs: &mut colony_ai::learn::Inputs) {
/// #         inputs.set(view.0.into());
/// #     }
/// # }
///
/// let mut saved = Vec::new();
/// Learner::new(Nim)?.with_rounds(1).run_with(|progress, learner| {
///     if let Progress::Finished(round) = progress {
///         println!("{round}");
///         saved = learner.checkpoint();
///     }
///     ControlFlow::Continue(())
/// })?;
///
/// let mut learner = Learner::new(Nim)?.with_rounds(1).resume(&saved)?;
/// learner.run()?;
/// assert_eq!(learner.rounds().len(), 2);
/// assert!(learner.chart().svg().contains("Learning nim"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use = "a learner does nothing until it is run"]
#[doc(alias("self-play", "reinforcement learning"))]
pub struct Learner<G: Features> {
    course: Course<G>,
    maker: Maker<G>,
    seed: Seed,
    threads: usize,
    memory: usize,
    most_rounds: Option<u64>,
    time: Option<Duration>,
    state: State,
}

/// All that a checkpoint holds.
struct State {
    best: Weights,
    /// The last candidate. The next is fitted from it, even if it lost its match.
    latest: Weights,
    rounds: Vec<Round>,
    window: Window,
    /// The positions that have been played, and those among them that no fit has seen.
    positions: u64,
    fresh: u64,
    /// How many games have been taken from each shard.
    merged: BTreeMap<u64, u64>,
}

impl State {
    fn new(weights: Weights) -> State {
        State {
            positions: weights.positions(),
            best: weights.clone(),
            latest: weights,
            rounds: Vec::new(),
            window: Window::default(),
            fresh: 0,
            merged: BTreeMap::new(),
        }
    }
}

impl<G: Features> Learner<G> {
    /// Learns a game without secrets, for [`Learned::new`].
    ///
    /// # Errors
    /// If its layout is beyond the limits, or a random game of it cannot be played.
    pub fn new(game: G) -> Result<Learner<G>, LearnError>
    where
        G: PerfectInformation,
    {
        Learner::from_fn(move |seed| Ok(Match::new(game.clone(), seed)))
    }

    /// As [`new`](Learner::new), with the games that `start` makes, such as a fresh
    /// [deal](Match::deal) each time. One seed must give one game, and all the same layout.
    ///
    /// # Errors
    /// As [`new`](Learner::new), or if `start` fails.
    pub fn from_fn(
        start: impl Fn(Seed) -> Result<Match<G>, SetupError> + Send + Sync + 'static,
    ) -> Result<Learner<G>, LearnError>
    where
        G: PerfectInformation,
    {
        Learner::of(Box::new(start), Learned::with_alpha_beta)
    }

    /// As [`from_fn`](Learner::from_fn), for any game and for [`Learned::from_views`].
    ///
    /// # Errors
    /// As [`from_fn`](Learner::from_fn).
    pub fn from_views(
        start: impl Fn(Seed) -> Result<Match<G>, SetupError> + Send + Sync + 'static,
    ) -> Result<Learner<G>, LearnError> {
        Learner::of(Box::new(start), Learned::with_mcts)
    }

    fn of(start: Start<G>, maker: Maker<G>) -> Result<Learner<G>, LearnError> {
        let course = Course::new(start)?;
        Ok(Learner {
            state: State::new(Weights::new(&course.shape, 0, first_weights(&course.shape))),
            course,
            maker,
            seed: Seed::default(),
            threads: 1,
            memory: MEMORY_BYTES,
            most_rounds: None,
            time: None,
        })
    }

    /// Ends a run after this many rounds. With no limit at all it has 20, some 170,000 positions.
    pub fn with_rounds(self, rounds: u64) -> Self {
        Learner { most_rounds: Some(rounds), ..self }
    }

    /// Ends a run after about this long, with a last round that is shortened to fit. Only with this
    /// does it read the clock.
    pub fn with_time(self, time: Duration) -> Self {
        Learner { time: Some(time), ..self }
    }

    /// Plays this many games at a time, up to 256. With 1, the default, no thread is started.
    pub fn with_threads(self, threads: usize) -> Self {
        Learner { threads: threads.clamp(1, MOST_THREADS), ..self }
    }

    /// Sets the seed of the games and the fits. The default is 0.
    pub fn with_seed(self, seed: impl Into<Seed>) -> Self {
        Learner { seed: seed.into(), ..self }
    }

    /// Keeps to about this much memory, by forgetting old games sooner: 1 GB by default. Set it
    /// before [`resume`](Learner::resume).
    pub fn with_memory(self, bytes: usize) -> Self {
        Learner { memory: bytes, ..self }
    }

    /// Starts from these weights instead of from nothing.
    ///
    /// # Errors
    /// If they are for another game.
    pub fn with_weights(self, weights: Weights) -> Result<Self, LearnError> {
        self.check(&weights)?;
        Ok(Learner { state: State::new(weights), ..self })
    }

    /// Learns until a limit is reached, and gives the best weights. Run again, it goes on.
    ///
    /// # Errors
    /// If the memory is too little for this game, or a game cannot be played.
    pub fn run(&mut self) -> Result<Weights, LearnError> {
        self.run_with(|_, _| ControlFlow::Continue(()))
    }

    /// As [`run`](Learner::run), and shows `watch` the progress, on this thread. It may end the run.
    ///
    /// # Errors
    /// As [`run`](Learner::run).
    pub fn run_with(
        &mut self,
        mut watch: impl FnMut(Progress, &Self) -> ControlFlow<()>,
    ) -> Result<Weights, LearnError> {
        self.run_rounds(&mut watch)?;
        Ok(self.weights())
    }

    /// The best weights so far.
    pub fn weights(&self) -> Weights {
        self.state.best.clone()
    }

    /// The rounds so far, including those of a checkpoint.
    pub fn rounds(&self) -> &[Round] {
        &self.state.rounds
    }

    /// The best net's strength over time, or over the positions played if the clock was not read.
    pub fn chart(&self) -> LineChart {
        progress::chart(&self.course.shape.name, self.rounds())
    }

    fn round_limit(&self) -> u64 {
        self.most_rounds.unwrap_or(if self.time.is_some() { u64::MAX } else { ROUNDS })
    }

    fn check(&self, weights: &Weights) -> Result<(), LearnError> {
        WEIGHTS.check_subject(weights.subject(), self.state.best.subject())?;
        weights.tables(&self.course.shape).map(drop)
    }
}

impl<G: Features> std::fmt::Debug for Learner<G> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut fields = f.debug_struct("Learner");
        fields
            .field("best", &self.state.best)
            .field("rounds", &self.rounds().len())
            .finish_non_exhaustive()
    }
}
