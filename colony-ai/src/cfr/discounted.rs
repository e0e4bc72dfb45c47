//! Discounted CFR over a whole tree.

use std::ops::Range;

use colony_rules::Seat;

use super::error::Result;
use super::orders::Aliases;
use super::table::{Table, normalise};
use super::{Evaluation, GameTree, Observable, Policy};

/// Solves a game whose tree fits in memory, by discounted CFR (Brown and Sandholm, with α = 1.5,
/// β = 0 and γ = 2) in which the seats take turns to improve. Nothing in it is random.
///
/// With two seats whose payoffs cancel, the policy approaches an equilibrium. In other games it is
/// often good, but nothing promises that: look at its [`evaluation`](Cfr::evaluation).
///
/// ```
/// use colony_ai::cfr::{Cfr, GameTree};
#[doc = include_str!("example.md")]
///
/// let tree = GameTree::new(&Pennies)?;
/// let mut cfr = Cfr::new(&tree)?;
/// cfr.run_until(|cfr| cfr.evaluation().exploitability() < 0.01);
/// assert!(cfr.iterations() < 1_000);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias("dcfr", "cfr_plus"))]
pub struct Cfr<'a, G: Observable> {
    tree: &'a GameTree<'a, G>,
    table: Table<G::Move>,
    seats: Vec<Places>,
    /// For each place in the table: its regret, its present probability, and the weighted sum of
    /// its probabilities so far.
    regrets: Vec<f64>,
    strategy: Vec<f64>,
    sums: Vec<f64>,
    /// For each seat, the realisation plan of the present strategy.
    plans: Vec<Vec<f64>>,
    values: Vec<f64>,
    iterations: u64,
}

/// Where one seat's information sets are in the table. Those that share a key share their places.
#[derive(Default)]
struct Places {
    first_of_set: Vec<u32>,
    of_each_key: Vec<Range<usize>>,
}

impl<'a, G: Observable> Cfr<'a, G> {
    /// A solver that has learnt nothing yet.
    ///
    /// # Errors
    /// If its tables do not fit in what the tree has left of its memory, or two information sets
    /// with one key have different moves.
    pub fn new(tree: &'a GameTree<'a, G>) -> Result<Self> {
        let mut meter = tree.meter.clone();
        let mut table = Table::new();
        let mut seats = Vec::new();
        let mut plans = Vec::new();
        for (seat, choices) in tree.seats.iter().enumerate() {
            let mut places = Places::default();
            meter.reserve(&mut places.first_of_set, choices.sets.len())?;
            for (set, &key) in choices.sets.iter().zip(&choices.keys) {
                let known = table.len();
                let found = table.meet(key, Seat::new(seat), choices.moves_of(set), &mut meter)?;
                places.first_of_set.push(found.start as u32);
                if table.len() > known {
                    meter.reserve(&mut places.of_each_key, 1)?;
                    places.of_each_key.push(found);
                }
            }
            seats.push(places);
            plans.push(meter.zeros(choices.sequences())?);
        }
        let mut cfr = Cfr {
            tree,
            seats,
            regrets: meter.zeros(table.moves.len())?,
            strategy: meter.zeros(table.moves.len())?,
            sums: meter.zeros(table.moves.len())?,
            values: meter.zeros(plans.iter().map(Vec::len).max().unwrap_or(0))?,
            plans,
            table,
            iterations: 0,
        };
        (0..cfr.seats.len()).for_each(|seat| cfr.match_regrets(seat));
        Ok(cfr)
    }

    /// Makes this many more iterations, or fewer if the tree's stop signal is raised.
    pub fn run(&mut self, iterations: u64) {
        let goal = self.iterations.saturating_add(iterations);
        self.run_until(|cfr| cfr.iterations >= goal);
    }

    /// Iterates until `is_done` or the tree's stop signal says so. Both are asked before each
    /// iteration, so `is_done` can also show progress.
    ///
    /// ```
    /// # use colony_ai::{cfr::Cfr, cfr::GameTree};
    #[doc = include_str!("example.md")]
    /// let tree = GameTree::new(&Pennies)?;
    /// let mut cfr = Cfr::new(&tree)?;
    /// cfr.run_until(|cfr| cfr.evaluation().exploitability() < 0.01);
    /// assert!(cfr.evaluation().exploitability() < 0.01);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn run_until(&mut self, mut is_done: impl FnMut(&Self) -> bool) {
        while !is_done(self) && !self.tree.meter.bounds.is_stopped() {
            self.iterations += 1;
            for seat in 0..self.seats.len() {
                self.add_regrets(seat);
                self.discount(seat);
                self.match_regrets(seat);
                self.add_to_average(seat);
            }
        }
    }

    /// How many iterations have been made.
    pub fn iterations(&self) -> u64 {
        self.iterations
    }

    /// What has been learnt: the weighted average of the iterations' strategies.
    pub fn policy(&self) -> Policy<G> {
        // A game's own keys need no aliases.
        let has_full_keys = self.tree.seats.iter().any(|seat| seat.keys == seat.full_keys);
        let aliases = if has_full_keys { self.tree.aliases.clone() } else { Aliases::default() };
        Policy::from_weights(self.table.clone(), &self.sums, aliases)
    }

    /// The exact evaluation of the [`policy`](Cfr::policy), for the cost of about one iteration.
    pub fn evaluation(&self) -> Evaluation {
        let plans = self.tree.plans(|seat, set, probabilities| {
            let first = self.seats[seat].first_of_set[set] as usize;
            normalise(&self.sums[first..][..probabilities.len()], probabilities);
        });
        self.tree.evaluate_plans(&plans, 0)
    }

    /// Adds how much better each move would have done than the present strategy, from the ends up.
    fn add_regrets(&mut self, seat: usize) {
        let choices = &self.tree.seats[seat];
        let values = &mut self.values[..choices.sequences()];
        self.tree.end_values(seat, &self.plans, values);
        for (set, &first) in choices.sets.iter().zip(&self.seats[seat].first_of_set).rev() {
            let worths = &values[set.sequences()];
            let strategy = &self.strategy[first as usize..];
            let mean: f64 = worths.iter().zip(strategy).map(|(worth, share)| worth * share).sum();
            for (regret, worth) in self.regrets[first as usize..].iter_mut().zip(worths) {
                *regret += worth - mean;
            }
            values[set.parent as usize] += mean;
        }
    }

    /// Early regrets come from bad play, so they are made to fade, the negative ones fastest.
    fn discount(&mut self, seat: usize) {
        let keys = &self.seats[seat].of_each_key;
        let (Some(first), Some(last)) = (keys.first(), keys.last()) else { return };
        let time = self.iterations as f64;
        let age = time * time.sqrt();
        let kept = age / (age + 1.0);
        for regret in &mut self.regrets[first.start..last.end] {
            *regret *= if *regret > 0.0 { kept } else { 0.5 };
        }
    }

    fn match_regrets(&mut self, seat: usize) {
        let places = &self.seats[seat];
        for places in &places.of_each_key {
            normalise(&self.regrets[places.clone()], &mut self.strategy[places.clone()]);
        }
        self.tree.seats[seat].realise(&mut self.plans[seat], |set, probabilities| {
            let strategy = &self.strategy[places.first_of_set[set] as usize..];
            probabilities.iter_mut().zip(strategy).for_each(|(to, from)| *to = *from);
        });
    }

    fn add_to_average(&mut self, seat: usize) {
        let time = self.iterations as f64;
        let sets = &self.tree.seats[seat].sets;
        for (set, &first) in sets.iter().zip(&self.seats[seat].first_of_set) {
            let plan = &self.plans[seat][set.sequences()];
            for (sum, chance) in self.sums[first as usize..].iter_mut().zip(plan) {
                *sum += time * time * chance;
            }
        }
    }
}

impl<G: Observable> std::fmt::Debug for Cfr<'_, G> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Cfr").field("iterations", &self.iterations).finish_non_exhaustive()
    }
}
