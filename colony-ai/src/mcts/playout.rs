//! Playing on from a leaf of the tree.

use colony_rules::{Outcome, Seat, Seats, Status, Views};

use super::Guide;
use super::proof::{DRAW, Proof};
use super::simulation::Simulator;
use crate::{SearchError, payoff};

/// Work is counted in listed moves. Making a move counts as this many.
const WORK_PER_STEP: usize = 32;
/// After this much, a simulation asks the clock and the stop signal.
const WORK_PER_POLL: usize = 1 << 14;
/// This many polls in one simulation count as one more node, or nodes would not bound the work.
const POLLS_PER_NODE: u32 = 64;

impl<G: Views, U: Guide<G>> Simulator<'_, '_, G, U> {
    /// Fills `values` with what each seat gets from one game played on from `state`. Returns `false` if
    /// the search had to stop on the way.
    pub(super) fn play_out(
        &mut self,
        state: &mut G::State,
        values: &mut [f32],
    ) -> Result<bool, SearchError> {
        let mut plies = 0;
        for step in 0..=self.settings.max_playout {
            self.playout_moves = step;
            let status = self.status(state);
            if let Status::Over(outcome) = status {
                self.fill_final_values(state, outcome, values)?;
                return Ok(true);
            }
            let seat = status.acting().first();
            if seat.is_some() && self.guide.cut_off(self.game, state, plies, values) {
                for value in values {
                    *value = if value.is_nan() { DRAW } else { value.clamp(0.0, 1.0) };
                }
                return Ok(true);
            }
            if step == self.settings.max_playout {
                break;
            }
            if self.work >= WORK_PER_POLL && !self.account_for_work() {
                return Ok(false);
            }
            let mv = match seat {
                Some(seat) => {
                    plies += 1;
                    self.playout_move(state, seat)
                }
                None => self.draw(state),
            };
            self.advance(state, &mv);
        }
        values.fill(DRAW);
        Ok(true)
    }

    #[inline]
    pub(super) fn playout_move(&mut self, state: &G::State, seat: Seat) -> G::Move {
        self.moves.clear();
        let rng = &mut self.progress.rng;
        let mv = self.guide.playout_move(self.game, state, seat, &mut self.moves, rng);
        self.work += WORK_PER_STEP + self.moves.len();
        mv
    }

    /// One result of chance. All of them are left in `self.chances`.
    pub(super) fn draw(&mut self, state: &G::State) -> G::Move {
        self.chances.clear();
        self.game.chances(state, &mut self.chances);
        self.work += WORK_PER_STEP + self.chances.iter().len();
        let drawn = self.chances.draw(&mut self.progress.rng);
        drawn.expect("the game calls for chance but lists no result").clone()
    }

    /// Returns whether the simulation may go on.
    #[cold]
    fn account_for_work(&mut self) -> bool {
        self.polls += (self.work / WORK_PER_POLL) as u32;
        self.work %= WORK_PER_POLL;
        let nodes = self.polls / POLLS_PER_NODE;
        self.polls %= POLLS_PER_NODE;
        self.budget.charge(nodes.into()) && !self.budget.is_interrupted()
    }

    fn fill_final_values(
        &self,
        end: &G::State,
        outcome: Outcome,
        values: &mut [f32],
    ) -> Result<(), SearchError> {
        let Some(stake) = self.settings.stake else {
            fill_values(Proof::of_outcome(outcome, values.len()), values);
            return Ok(());
        };
        for (seat, value) in Seats::all(values.len()).iter().zip(values) {
            *value = DRAW + (payoff::of(self.game, end, outcome, seat)? / (2.0 * stake)) as f32;
        }
        Ok(())
    }
}

pub(super) fn fill_values(proof: Proof, values: &mut [f32]) {
    for (index, value) in values.iter_mut().enumerate() {
        *value = proof.value(Seat::new(index));
    }
}
