//! Tuning a bot's numbers by simultaneous perturbation stochastic approximation (SPSA).

use std::ops::{ControlFlow, RangeInclusive};
use std::sync::Arc;

use colony_rules::{Match, Seed, Views};

use super::openings::Book;
use super::{Arena, ArenaError, Results, Standing, seating};
use crate::Searcher;

/// The usual exponents with which the steps and the perturbations shrink.
const ALPHA: f64 = 0.602;
const GAMMA: f64 = 0.101;
/// Steps shrink as if this share of the iterations had gone before, which calms the first ones.
const STABILITY: f64 = 0.1;

type Make<'a, G> = Arc<dyn Fn(&[f64]) -> Box<dyn Searcher<G> + 'a> + Send + Sync + 'a>;

/// Tunes the numbers of an evaluator or a search by SPSA.
///
/// Each iteration moves every number up or down at random, plays that bot against the one with the
/// opposite changes, and shifts the numbers towards the winner's. An iteration costs the same however
/// many numbers there are. Bots without a time limit give the same numbers for the same seed.
///
/// ```
/// use colony_ai::arena::{Arena, Tuner};
/// use colony_ai::{AlphaBeta, Limits};
/// use colony_rules::Seat;
#[doc = include_str!("../learn/nim.md")]
///
/// // What is it worth to be left with a multiple of four sticks? Less than nothing.
/// let bot = |values: &[f64]| {
///     let worth = values[0] as i32;
///     let evaluator = move |_: &Nim, &(sticks, _): &(u8, Seat), _: Seat| worth * i32::from(sticks % 4 == 0);
///     AlphaBeta::new(evaluator).with_limits(Limits::depth(1))
/// };
/// let tuner = Tuner::new(|| Arena::new(Nim), bot).with_parameter(5.0, -100.0..=100.0, 10.0);
/// assert!(tuner.with_iterations(20).run()?[0] < -1.0);
/// # Ok::<(), colony_ai::arena::ArenaError>(())
/// ```
#[must_use = "a tuner does nothing until it is run"]
#[doc(alias = "spsa")]
pub struct Tuner<'a, G: Views> {
    arena: Box<dyn Fn() -> Arena<'a, G> + 'a>,
    make: Make<'a, G>,
    parameters: Vec<Parameter>,
    iterations: usize,
    openings: usize,
    seed: Seed,
}

#[derive(Clone, Debug)]
struct Parameter {
    start: f64,
    range: RangeInclusive<f64>,
    step: f64,
}

impl<'a, G: Views + 'a> Tuner<'a, G> {
    /// `arena` gives the openings and the threads, and no players. `make` makes a bot from the
    /// numbers, in the order in which they are added; it rounds those that must be whole.
    pub fn new<S: Searcher<G> + 'a>(
        arena: impl Fn() -> Arena<'a, G> + 'a,
        make: impl Fn(&[f64]) -> S + Send + Sync + 'a,
    ) -> Self {
        Tuner {
            arena: Box::new(arena),
            make: Arc::new(move |values| Box::new(make(values))),
            parameters: Vec::new(),
            iterations: 1_000,
            openings: 2,
            seed: Seed::default(),
        }
    }

    /// Adds a number that stays in `range`. `step` is a change that would make a slight difference
    /// in play, such as a twentieth of the range.
    pub fn with_parameter(mut self, start: f64, range: RangeInclusive<f64>, step: f64) -> Self {
        self.parameters.push(Parameter { start, range, step });
        self
    }

    /// Sets the number of iterations: 1,000 by default.
    pub fn with_iterations(self, iterations: usize) -> Self {
        Tuner { iterations, ..self }
    }

    /// Sets the openings of one iteration, each of which is played from every side: 2 by default.
    /// Raise it to keep many threads busy.
    pub fn with_openings(self, openings: usize) -> Self {
        Tuner { openings, ..self }
    }

    /// Sets the seed of the perturbations and of the games. The default is 0.
    pub fn with_seed(self, seed: impl Into<Seed>) -> Self {
        Tuner { seed: seed.into(), ..self }
    }

    /// Tunes, and gives the numbers. Confirm them in a match: they carry the games' noise.
    ///
    /// # Errors
    /// If a parameter is out of range, the arena cannot play, or a bot forfeits.
    pub fn run(&self) -> Result<Vec<f64>, ArenaError>
    where
        Match<G>: Send,
    {
        self.run_with(|_, _| ControlFlow::Continue(()))
    }

    /// As [`run`](Tuner::run), and shows `watch` the number of each iteration, from 1, and the
    /// values after it. It may end the tuning early.
    ///
    /// # Errors
    /// As [`run`](Tuner::run).
    pub fn run_with(
        &self,
        mut watch: impl FnMut(usize, &[f64]) -> ControlFlow<()>,
    ) -> Result<Vec<f64>, ArenaError>
    where
        Match<G>: Send,
    {
        let sides = self.check()?;
        let total = self.iterations as f64;
        // At this rate, luck alone moves a number by about one step over the whole run.
        let last_rate = 1.0 / (total * (self.openings * sides) as f64).sqrt();
        let mut values = Vec::from_iter(self.parameters.iter().map(|parameter| parameter.start));
        for iteration in 1..=self.iterations {
            let seed = self.seed.derive("tuning", iteration as u64);
            let mut rng = seed.rng();
            let signs = Vec::from_iter(values.iter().map(|_| [-1.0, 1.0][rng.below(2)]));
            let spread = libm::pow(total / iteration as f64, GAMMA);
            let rivals = [spread, -spread].map(|steps| self.moved(&values, &signs, steps));
            let lead = lead(&self.play(rivals, sides, seed)?)?;

            let calm = STABILITY * total;
            let rate = last_rate * libm::pow((calm + total) / (calm + iteration as f64), ALPHA);
            values = self.moved(&values, &signs, rate * lead / spread);
            if watch(iteration, &values).is_break() {
                break;
            }
        }
        Ok(values)
    }

    /// Gives the number of sides.
    fn check(&self) -> Result<usize, ArenaError> {
        let refuse = |cause: String| Err(ArenaError::Settings(cause));
        for (index, Parameter { start, range, step }) in self.parameters.iter().enumerate() {
            if !(range.contains(start) && start.is_finite() && step.is_finite() && *step > 0.0) {
                let cause = "must start within its range, and have a step above 0";
                return refuse(format!("parameter {} {cause}", index + 1));
            }
        }
        let arena = (self.arena)();
        let (first, _) = Book::new(&arena.openings, &arena.settings)?.open(0)?;
        match seating::sides_of(first.game()).len() {
            _ if self.parameters.is_empty() => refuse("there is no parameter to tune".into()),
            _ if !arena.players.is_empty() => refuse("a tuner's arena must have no players".into()),
            ..2 => refuse("a tuner needs a game with at least two sides".into()),
            sides => Ok(sides),
        }
    }

    fn moved(&self, values: &[f64], signs: &[f64], steps: f64) -> Vec<f64> {
        let each = values.iter().zip(signs).zip(&self.parameters);
        each.map(|((value, sign), Parameter { range, step, .. })| {
            (value + sign * steps * step).clamp(*range.start(), *range.end())
        })
        .collect()
    }

    /// The two bots take the sides by turns.
    fn play(&self, rivals: [Vec<f64>; 2], sides: usize, seed: Seed) -> Result<Results, ArenaError>
    where
        Match<G>: Send,
    {
        let mut arena = (self.arena)().with_games(self.openings * sides).with_seed(seed);
        for (side, values) in rivals.iter().cycle().take(sides).cloned().enumerate() {
            let make = Arc::clone(&self.make);
            arena = arena.with_player(format!("{}: {values:?}", side + 1), move || make(&values));
        }
        arena.run()
    }
}

/// The first bot's wins less its losses, for two sides; else likewise from the players' mean scores.
fn lead(results: &Results) -> Result<f64, ArenaError> {
    let players = results.players();
    if let Some(broken) = players.iter().find(|player| player.forfeits() > 0) {
        return Err(ArenaError::Settings(format!("player {} forfeits a game", broken.name())));
    }
    let mean = |first: usize| {
        let own = Vec::from_iter(players.iter().skip(first).step_by(2).map(Standing::score));
        own.iter().map(|score| score.value()).sum::<f64>() / own.len() as f64
    };
    Ok((mean(0) - mean(1)) * results.games().len() as f64)
}

impl<G: Views> std::fmt::Debug for Tuner<'_, G> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Tuner").field("parameters", &self.parameters).finish_non_exhaustive()
    }
}
