//! Fitting weights to samples. The same samples give the same weights on every platform.

mod adam;
mod imitation;
mod lambda;
mod model;
mod parameters;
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
/// The first two are divided among the rows of a position.
const LOCATED_RATE: f32 = 0.3;
const SHARED_RATE: f32 = 0.15;
const OUTPUT_RATE: f32 = 0.003;
const POLICY_RATE: f32 = 0.02;
const DECAY: f32 = 0.05;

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
        let mut model = Model::new(self.shape, Parameters::new(weights));
        let batches = if all.is_empty() { 0 } else { self.draws.div_ceil(BATCH) };
        let mut error = 0.0;
        for number in 0..batches {
            let done = number as f32 / batches as f32;
            if number % BATCHES_PER_REPORT == 0 {
                watch(done.into())?;
            }
            // Gathering first lets the processor wait for many cache misses at once.
            let places = Vec::from_iter((0..BATCH).map(|_| all[rng.below(all.len())]));
            let sample =
                |&(game, index): &(u32, u32)| self.games[game as usize].get(index as usize);
            let batch = Vec::from_iter(places.iter().map(sample));
            let pace = self.pace * ((number + 1) as f32 / WARM_UP).min(1.0) * (1.0 - done);
            self.cpu.run(
                #[inline(always)]
                |_| {
                    let mut rows = 0;
                    for &sample in &batch {
                        let miss = model.visit(sample) - sample.target;
                        error += f64::from(miss * miss);
                        rows += model.rows();
                    }
                    step(self.shape, &mut model.parameters, pace, rows / BATCH);
                },
            );
        }
        ControlFlow::Continue((model.parameters.rounded(), error / (batches * BATCH).max(1) as f64))
    }
}

/// The steps of a position's rows add up in the hidden layer, so the more `rows` the smaller each.
#[inline(always)]
fn step(shape: &Shape, parameters: &mut Parameters, pace: f32, rows: usize) {
    const LEAST_ROWS: usize = 20;
    let at = shape.at;
    let per_row = pace / rows.max(LEAST_ROWS) as f32;
    let parts = [
        (0..at.shared, LOCATED_RATE * per_row, DECAY),
        (at.shared..at.outputs, SHARED_RATE * per_row, DECAY),
        (at.outputs..at.policy[0], OUTPUT_RATE * pace, 0.0),
        (at.policy[0]..at.end, POLICY_RATE * pace, 0.0),
    ];
    for (blocks, rate, decay) in parts {
        parameters.step(blocks, rate, decay);
    }
}
