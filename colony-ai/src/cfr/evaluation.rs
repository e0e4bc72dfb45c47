//! Exact values and best responses.

use colony_rules::Seat;

use super::table::Table;
use super::{GameTree, Observable, Policy};

/// What a policy is worth when every seat follows it, and what each could gain by leaving it.
#[derive(Clone, Debug, PartialEq)]
pub struct Evaluation {
    values: Vec<f64>,
    best_values: Vec<f64>,
    unmet_sets: usize,
}

impl Evaluation {
    /// What `seat` can expect.
    ///
    /// # Panics
    /// If the game has no such seat.
    pub fn value(&self, seat: Seat) -> f64 {
        self.values[seat.index()]
    }

    /// What `seat` can expect from its best response, while the others keep to the policy.
    ///
    /// # Panics
    /// If the game has no such seat.
    pub fn best_response_value(&self, seat: Seat) -> f64 {
        self.best_values[seat.index()]
    }

    /// What a best response gains, on average over the seats: 0 in an equilibrium. With two seats
    /// whose payoffs cancel, it is what the policy loses a game to its worst rival, taking turns
    /// at the seats. Times the number of seats it is known as NashConv.
    #[doc(alias = "nash_conv")]
    pub fn exploitability(&self) -> f64 {
        let gains = self.best_values.iter().zip(&self.values).map(|(best, value)| best - value);
        (gains.sum::<f64>() / self.values.len() as f64).max(0.0)
    }

    /// How many information sets the policy never met. It is taken to play at random in those.
    pub fn unmet_sets(&self) -> usize {
        self.unmet_sets
    }
}

impl<G: Observable> GameTree<'_, G> {
    /// The exact values and exploitability of a policy. A best response sees all that its seat
    /// does, whatever the policy's keys leave out.
    ///
    /// ```
    /// use colony_ai::cfr::{GameTree, Policy};
    #[doc = include_str!("example.md")]
    ///
    /// let evaluation = GameTree::new(&Pennies)?.evaluate(&Policy::uniform());
    /// assert_eq!(evaluation.value(Seat::FIRST), 0.25);
    /// assert_eq!(evaluation.best_response_value(Seat::FIRST), 0.5);
    /// assert_eq!((evaluation.exploitability(), evaluation.unmet_sets()), (0.25, 2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn evaluate(&self, policy: &Policy<G>) -> Evaluation {
        let (plans, unmet_sets) = self.plans_of(policy);
        self.evaluate_plans(&plans, unmet_sets)
    }

    /// The policy that, in each seat, does best against others who follow `policy`.
    ///
    /// ```
    /// use colony_ai::Searcher;
    /// use colony_ai::cfr::{GameTree, Policy};
    /// use colony_rules::Match;
    #[doc = include_str!("example.md")]
    ///
    /// let mut response = GameTree::new(&Pennies)?.best_response(&Policy::uniform());
    /// assert_eq!(response.choose(&Match::new(Pennies, 1))?, (Seat::FIRST, true));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn best_response(&self, policy: &Policy<G>) -> Policy<G> {
        let (plans, _) = self.plans_of(policy);
        let mut table = Table::new();
        let mut weights = Vec::new();
        for (seat, choices) in self.seats.iter().enumerate() {
            let mut values = vec![0.0; choices.sequences()];
            self.end_values(seat, &plans, &mut values);
            self.respond(seat, &mut values);
            for (set, &key) in choices.sets.iter().zip(&choices.full_keys) {
                if table.find(key).is_none() {
                    table.add(key, choices.moves_of(set));
                    let best = best_of(&values[set.sequences()]);
                    weights.extend((0..set.len as usize).map(|index| f64::from(index == best)));
                }
            }
        }
        Policy::from_weights(table, &weights, self.aliases.clone())
    }

    /// Each seat's realisation plan. `strategy` gets a seat and the index of one of its sets.
    pub(super) fn plans(
        &self,
        mut strategy: impl FnMut(usize, usize, &mut [f64]),
    ) -> Vec<Vec<f64>> {
        let plan = |seat: usize| {
            let mut plan = vec![0.0; self.seats[seat].sequences()];
            self.seats[seat].realise(&mut plan, |set, chances| strategy(seat, set, chances));
            plan
        };
        (0..self.seats.len()).map(plan).collect()
    }

    pub(super) fn evaluate_plans(&self, plans: &[Vec<f64>], unmet_sets: usize) -> Evaluation {
        let mut evaluation = Evaluation { values: Vec::new(), best_values: Vec::new(), unmet_sets };
        for (seat, plan) in plans.iter().enumerate() {
            let mut values = vec![0.0; plan.len()];
            self.end_values(seat, plans, &mut values);
            evaluation.values.push(values.iter().zip(plan).map(|(worth, by)| worth * by).sum());
            self.respond(seat, &mut values);
            evaluation.best_values.push(values[0]);
        }
        evaluation
    }

    /// The plans, and how many sets the policy never met.
    fn plans_of(&self, policy: &Policy<G>) -> (Vec<Vec<f64>>, usize) {
        let mut unmet_sets = 0;
        let plans = self.plans(|seat, set, probabilities| {
            let choices = &self.seats[seat];
            let keys = [choices.full_keys[set], choices.keys[set]];
            if !policy.fill(keys, choices.moves_of(&choices.sets[set]), probabilities) {
                unmet_sets += 1;
                probabilities.fill(1.0 / probabilities.len() as f64);
            }
        });
        (plans, unmet_sets)
    }

    /// Adds to the value of each sequence that of the best choices after it.
    fn respond(&self, seat: usize, values: &mut [f64]) {
        for set in self.seats[seat].sets.iter().rev() {
            let worths = &values[set.sequences()];
            values[set.parent as usize] += worths[best_of(worths)];
        }
    }
}

/// The index of the first of the highest values.
fn best_of(values: &[f64]) -> usize {
    (1..values.len()).fold(0, |best, index| if values[index] > values[best] { index } else { best })
}
