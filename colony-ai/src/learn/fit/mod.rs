//! Fitting weights to samples. The same samples give the same weights on every platform.

mod adam;
mod imitation;
mod lambda;
mod model;
mod parameters;
mod rows;
mod samples;

use std::ops::ControlFlow;

use colony_rules::Rng;

pub use adam::Adam;
pub use lambda::LambdaReturn;
use model::Model;
pub(super) use parameters::{Parameters, first_weights};
pub(super) use samples::Samples;

use super::shape::Shape;
use super::weights::Block;
use crate::cpu::Cpu;

const BATCH: usize = 256;
/// The rate climbs for this many batches, while Adam's averages are still empty.
const WARM_UP: f32 = 20.0;
const BATCHES_PER_REPORT: usize = 256;
/// So many samples tell which patterns are common.
const MOST_SURVEYED: usize = 2_048;
/// See [`Model::visit`].
const GAIN: f32 = 1.5;
const OUTPUT_RATE: f32 = 0.003;
const POLICY_RATE: f32 = 0.02;

/// One fit. It starts from stored weights and an empty optimiser, so those are all that a
/// checkpoint needs.
pub(super) struct Fit<'a> {
    pub shape: &'a Shape,
    pub games: Vec<&'a Samples>,
    /// How many samples it draws.
    pub draws: usize,
    /// A factor on the rates, which then fall to nothing.
    pub pace: f32,
    pub cpu: Cpu,
}

impl Fit<'_> {
    /// The new weights, and the mean squared error of the predicted share of the points. `watch` is
    /// given the share of the work that is done.
    pub fn run(
        &self,
        weights: &[Block],
        rng: &mut Rng,
        watch: &mut dyn FnMut(f64) -> ControlFlow<()>,
    ) -> ControlFlow<(), (Vec<Block>, f64)> {
        let places = self.games.iter().enumerate().flat_map(|(game, samples)| {
            (0..samples.len()).map(move |index| (game as u32, index as u32))
        });
        let mut all = Vec::with_capacity(self.games.iter().map(|samples| samples.len()).sum());
        all.extend(places);
        if all.is_empty() {
            return ControlFlow::Continue((weights.to_vec(), 0.0));
        }
        let mut draw = |count: usize| {
            // Gathering first lets the processor wait for many cache misses at once.
            let places = Vec::from_iter((0..count).map(|_| all[rng.below(all.len())]));
            let sample = |(game, index): (u32, u32)| self.games[game as usize].get(index as usize);
            Vec::from_iter(places.into_iter().map(sample))
        };
        let at = self.shape.at;
        let usual = draw(all.len().min(MOST_SURVEYED));
        let mut model =
            Model::new(self.shape, Parameters::new(self.shape, weights), usual.into_iter());
        let batches = self.draws.div_ceil(BATCH);
        let mut error = 0.0;
        for number in 0..batches {
            let done = number as f32 / batches as f32;
            if number % BATCHES_PER_REPORT == 0 {
                watch(done.into())?;
            }
            let batch = draw(BATCH);
            let pace = self.pace * ((number + 1) as f32 / WARM_UP).min(1.0) * (1.0 - done);
            self.cpu.run(
                #[inline(always)]
                |_| {
                    for &sample in &batch {
                        let miss = model.visit(sample, GAIN * pace) - sample.target;
                        error += f64::from(miss * miss);
                    }
                    model.parameters.step(at.outputs..at.move_ids, OUTPUT_RATE * pace);
                    model.parameters.step(at.move_ids..at.end, POLICY_RATE * pace);
                },
            );
        }
        ControlFlow::Continue((model.parameters.rounded(), error / (batches * BATCH).max(1) as f64))
    }
}
