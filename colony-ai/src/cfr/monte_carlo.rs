//! CFR by sampling, without a tree.

use std::ops::Range;

use colony_rules::{Chances, MoveList, Rng, Seat, Seats, Seed, Status};

use super::bounds::Meter;
use super::cursor::{Cursor, Round};
use super::error::{CfrErrorKind, Result};
use super::orders::{Aliases, add_aliases};
use super::table::{Table, normalise, pick};
use super::{Bounds, Observable, Policy};

/// Learns a game whose tree is too large for [`Cfr`](super::Cfr), by Monte Carlo CFR with external
/// sampling. It keeps only the information sets that it has met. One seed gives one policy.
///
/// In an iteration each seat in turn tries all its own moves against one draw of chance and of the
/// others' moves. So the game may be wide, but a seat should make few decisions in it. A game's
/// [`information_key`](colony_rules::Views::information_key) makes it faster.
///
/// ```
/// use colony_ai::cfr::{GameTree, MonteCarloCfr};
#[doc = include_str!("example.md")]
///
/// let mut cfr = MonteCarloCfr::new(&Pennies, 7);
/// cfr.run(5_000)?;
/// assert_eq!((cfr.iterations(), cfr.information_sets()), (5_000, 2));
/// assert!(GameTree::new(&Pennies)?.evaluate(&cfr.policy()).exploitability() < 0.05);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias = "mccfr")]
pub struct MonteCarloCfr<'a, G: Observable> {
    cursor: Cursor<'a, G>,
    meter: Meter<'a>,
    rng: Rng,
    table: Table<G::Move>,
    aliases: Aliases,
    /// For each place in the table: its regret, and the weighted sum of its probabilities so far.
    regrets: Vec<f64>,
    sums: Vec<f64>,
    iterations: u64,
    /// The strategies and values of the decisions on the way to the present state.
    stack: Vec<f64>,
    moves: MoveList<G::Move>,
    chances: Chances<G::Move>,
}

impl<'a, G: Observable> MonteCarloCfr<'a, G> {
    /// A learner that has met nothing yet, and may take 1 GiB.
    pub fn new(game: &'a G, seed: impl Into<Seed>) -> Self {
        MonteCarloCfr {
            cursor: Cursor::new(game),
            meter: Meter::new(Bounds::new()),
            rng: seed.into().rng(),
            table: Table::new(),
            aliases: Aliases::default(),
            regrets: Vec::new(),
            sums: Vec::new(),
            iterations: 0,
            stack: Vec::new(),
            moves: MoveList::new(),
            chances: Chances::new(),
        }
    }

    /// Sets the memory limit and the stop signal.
    #[must_use]
    pub fn with_bounds(mut self, bounds: Bounds<'a>) -> Self {
        self.meter.bounds = bounds;
        self
    }

    /// Makes this many more iterations, or fewer if the stop signal is raised.
    ///
    /// # Errors
    /// As [`run_until`](MonteCarloCfr::run_until).
    pub fn run(&mut self, iterations: u64) -> Result<()> {
        let goal = self.iterations.saturating_add(iterations);
        self.run_until(|cfr| cfr.iterations >= goal)
    }

    /// Iterates until `is_done` or the stop signal says so. `is_done` is asked before each
    /// iteration, so it can also show progress. The signal is heard within an iteration too.
    ///
    /// # Errors
    /// If the memory limit is reached, a line is too long, or the game breaks a promise of its
    /// traits. What has been learnt is kept.
    pub fn run_until(&mut self, mut is_done: impl FnMut(&Self) -> bool) -> Result<()> {
        while !is_done(self) && !self.meter.bounds.is_stopped() {
            for learner in Seats::all(self.cursor.game.seats()).iter() {
                self.cursor.rewind(0);
                self.stack.clear();
                match self.traverse(learner) {
                    Err(error) if error.kind() == CfrErrorKind::Stopped => return Ok(()),
                    value => value?,
                };
            }
            self.iterations += 1;
        }
        Ok(())
    }

    /// How many iterations have been finished.
    pub fn iterations(&self) -> u64 {
        self.iterations
    }

    /// How many information sets have been met.
    pub fn information_sets(&self) -> usize {
        self.table.len()
    }

    /// What has been learnt: the weighted average of the iterations' strategies.
    pub fn policy(&self) -> Policy<G> {
        let mut weights = self.sums.clone();
        for (_, places) in self.table.sets() {
            // Where no average has been taken, the present strategy is the best that is known.
            if weights[places.clone()].iter().all(|&sum| sum == 0.0) {
                weights[places.clone()].copy_from_slice(&self.regrets[places]);
            }
        }
        Policy::from_weights(self.table.clone(), &weights, self.aliases.clone())
    }

    /// Later iterations know more, so each counts by its number (linear CFR).
    fn weight(&self) -> f64 {
        (self.iterations + 1) as f64
    }

    /// What the present state is worth to the learner in this sample. The caller rewinds.
    fn traverse(&mut self, learner: Seat) -> Result<f64> {
        loop {
            self.meter.poll()?;
            let acting = match self.cursor.status() {
                Status::Over(outcome) => {
                    return self.cursor.payoff(learner, outcome.verdict(learner));
                }
                Status::Chance => {
                    self.cursor.list_chances(&mut self.chances)?;
                    let result = self.chances.draw(&mut self.rng).expect("a result is listed");
                    self.cursor.play(None, result)?;
                    continue;
                }
                status => status.acting(),
            };
            let mut round = Round::new();
            for seat in acting.without(learner).iter() {
                round.push((seat, self.sample_move(seat, learner)?));
            }
            if acting.contains(learner) {
                return self.try_each_move(learner, round);
            }
            self.play_round(&round)?;
        }
    }

    /// Tries every move of the learner beside those that the `others` chose, and adds the regrets.
    fn try_each_move(&mut self, learner: Seat, others: Round<G::Move>) -> Result<f64> {
        let places = self.meet(learner)?;
        let depth = self.cursor.depth();
        let base = self.push_strategy(places.clone());
        let mut round = others;
        let own = round.iter().take_while(|&&(seat, _)| seat < learner).count();
        let mut mean = 0.0;
        for (index, place) in places.clone().enumerate() {
            round.insert(own, (learner, self.table.moves[place].clone()));
            self.play_round(&round)?;
            round.remove(own);
            let value = self.traverse(learner)?;
            self.cursor.rewind(depth);
            // The move's value takes the place of its probability.
            mean += value * std::mem::replace(&mut self.stack[base + index], value);
        }
        let weight = self.weight();
        for (regret, value) in self.regrets[places].iter_mut().zip(self.stack.drain(base..)) {
            *regret += weight * (value - mean);
        }
        Ok(mean)
    }

    #[inline(never)]
    fn sample_move(&mut self, seat: Seat, learner: Seat) -> Result<G::Move> {
        let places = self.meet(seat)?;
        let base = self.push_strategy(places.clone());
        let weight = self.weight();
        let strategy = &self.stack[base..];
        // A seat comes here as often as its own strategy leads here, just as its average needs.
        if seat == learner.next(self.cursor.game.seats()) {
            for (sum, probability) in self.sums[places.clone()].iter_mut().zip(strategy) {
                *sum += weight * probability;
            }
        }
        let index = pick(self.stack.drain(base..), self.rng.fraction());
        Ok(self.table.moves[places.start + index].clone())
    }

    /// Puts a set's present strategy on the stack, and returns where it starts.
    fn push_strategy(&mut self, places: Range<usize>) -> usize {
        let base = self.stack.len();
        self.stack.resize(base + places.len(), 0.0);
        normalise(&self.regrets[places], &mut self.stack[base..]);
        base
    }

    /// The places of the information set that a seat is in.
    #[inline(never)]
    fn meet(&mut self, seat: Seat) -> Result<Range<usize>> {
        let key = self.cursor.compact_key(seat).map_or_else(|| self.cursor.full_key(seat), Ok)?;
        self.cursor.list_moves(seat, &mut self.moves)?;
        // Room is made first, so that an error cannot leave a set without its regrets.
        self.meter.reserve(&mut self.regrets, self.moves.len())?;
        self.meter.reserve(&mut self.sums, self.moves.len())?;
        let places = self.table.meet(key, seat, &self.moves, &mut self.meter)?;
        self.regrets.resize(self.table.moves.len(), 0.0);
        self.sums.resize(self.table.moves.len(), 0.0);
        Ok(places)
    }

    fn play_round(&mut self, round: &Round<G::Move>) -> Result<()> {
        if round.len() > 1 && self.cursor.compact_key(round[0].0).is_none() {
            add_aliases(&mut self.cursor, round, &mut self.aliases, &mut self.meter)?;
        }
        self.cursor.play_round(round)
    }
}

impl<G: Observable> std::fmt::Debug for MonteCarloCfr<'_, G> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut fields = f.debug_struct("MonteCarloCfr");
        fields.field("iterations", &self.iterations).finish_non_exhaustive()
    }
}
