//! Playing on from a leaf of the tree.

use colony_rules::{Seat, Status, Views};

use super::Guide;
use super::proof::{DRAW, Proof};
use super::simulation::Simulator;

impl<G: Views, U: Guide<G>> Simulator<'_, G, U> {
    /// Fills `values` with what each seat gets from one game played on from `state`.
    pub(super) fn play_out(&mut self, state: &mut G::State, values: &mut [f32]) {
        let game = self.game;
        let mut plies = 0;
        for step in 0..=self.settings.max_playout {
            let status = game.status(state);
            if let Status::Over(outcome) = status {
                return fill_values(Proof::of_outcome(outcome, values.len()), values);
            }
            let seat = status.acting().first();
            if seat.is_some() && self.guide.cut_off(game, state, plies, values) {
                for value in values {
                    *value = if value.is_nan() { DRAW } else { value.clamp(0.0, 1.0) };
                }
                return;
            }
            if step == self.settings.max_playout {
                break;
            }
            let mv = match seat {
                Some(seat) => {
                    plies += 1;
                    self.moves.clear();
                    self.guide.playout_move(game, state, seat, &mut self.moves, &mut self.rng)
                }
                None => self.draw(state),
            };
            game.advance_unchecked(state, &mv);
        }
        values.fill(DRAW);
    }

    /// One result of chance. All of them are left in `self.chances`.
    pub(super) fn draw(&mut self, state: &G::State) -> G::Move {
        self.chances.clear();
        self.game.chances(state, &mut self.chances);
        let drawn = self.chances.draw(&mut self.rng);
        drawn.expect("the game calls for chance but lists no result").clone()
    }
}

pub(super) fn fill_values(proof: Proof, values: &mut [f32]) {
    for (index, value) in values.iter_mut().enumerate() {
        *value = proof.value(Seat::new(index));
    }
}
