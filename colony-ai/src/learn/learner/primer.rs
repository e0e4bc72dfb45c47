//! The first lesson: what the end of a game looks like.
//!
//! In a long game between weak players, most positions say next to nothing about the result, and a
//! net that starts from them learns noise. The last few say a great deal, and random games give them
//! cheaply.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use colony_rules::{Rng, Seed};

use super::course::{self, Course, MOST_PLIES};
use crate::cpu::Cpu;
use crate::learn::fit::{Fit, Samples};
use crate::learn::{Features, Inputs, LearnError, Weights};

/// The games stop at whichever of these comes first.
const MOST_GAMES: usize = 2_000;
const MOST_PLIES_IN_ALL: usize = 400_000;
/// How many positions of each game are learned from, and how often.
const LAST_POSITIONS: usize = 3;
const REUSE: usize = 4;

impl<G: Features> Course<G> {
    /// These weights, fitted to the last positions of random games.
    pub fn primed(&self, weights: &Weights, seed: Seed) -> Result<Weights, LearnError> {
        let mut rng = seed.rng();
        let mut samples = Samples::default();
        for _ in 0..MOST_GAMES.min(MOST_PLIES_IN_ALL / self.survey.plies) {
            self.add_ending(&mut samples, &mut rng)?;
        }
        let fit = Fit {
            shape: &self.shape,
            games: vec![&samples],
            draws: REUSE * samples.len(),
            pace: 1.0,
            cpu: Cpu::best(),
        };
        let fitted = fit.run(weights.blocks(), &mut rng, &mut |_| ControlFlow::Continue(()));
        let (blocks, _) = fitted.continue_value().expect("nothing stops it");
        Ok(Weights::new(&self.shape, 0, blocks))
    }

    fn add_ending(&self, samples: &mut Samples, rng: &mut Rng) -> Result<(), LearnError> {
        let mut played = self.start(rng.next_u64())?;
        let mut last = VecDeque::new();
        for _ in 0..MOST_PLIES {
            let Some(mover) = played.turn() else { break };
            if last.len() == LAST_POSITIONS {
                last.pop_front();
            }
            last.push_back((played.state().clone(), mover));
            let moves = played.moves(mover);
            course::play(&mut played, mover, &moves[rng.below(moves.len())])?;
        }
        let game = played.game();
        let mut inputs = Inputs::new(&self.shape);
        for (state, mover) in &last {
            for seat in self.viewers(*mover).iter() {
                let Some((_, target)) = self.result(&played, seat) else { continue };
                inputs.read(game, &game.view(state, seat.into()), seat);
                samples.push(&inputs, self.shape.viewpoint(seat, game.status(state)), &[]);
                samples.set_target(samples.len() - 1, target);
            }
        }
        Ok(())
    }
}
