//! The network in floating point, with its gradient.

use colony_rules::Rng;

use crate::colony::Field;
use crate::colony::net::patches::Patches;
use crate::colony::net::weights::Parameters;
use crate::colony::net::{BLOCK, HIDDEN_ONE, MOST_HIDDEN, OUTPUT_ONE, PHASES, census, phase};
use crate::cpu::Bits;
use crate::learn::{Adam, sigmoid};

type Block = [f32; BLOCK];
/// What can be on a cell: nothing, the mover, the other seat or a hole.
const CONTENTS: usize = 4;

/// Numbers that are learned together.
struct Tensor {
    values: Vec<f32>,
    gradients: Vec<f32>,
    adam: Adam,
}

impl Tensor {
    fn new(values: Vec<f32>, bound: f32) -> Tensor {
        let adam = Adam::new(values.len()).with_bound(bound);
        Tensor { gradients: vec![0.0; values.len()], values, adam }
    }

    #[inline(always)]
    fn step(&mut self, rate: f32, decay: f32) {
        self.adam.step_from(0, &mut self.values, &mut self.gradients, rate, decay);
    }
}

/// A feature's weights are its own plus those of each of its cells, so that a rare pattern starts
/// from what is known about its parts.
pub(super) struct Model {
    pub(super) patches: Patches,
    filters: usize,
    patterns: Tensor,
    cells: Tensor,
    biases: Tensor,
    outputs: Tensor,
    /// For each feature, its entries in `cells`.
    parts: Vec<Vec<usize>>,
    /// `patterns` with `cells` added in.
    inputs: Vec<f32>,
    /// Each patch as one word, on a board of up to 64 cells.
    masks: Vec<Field<1>>,
    features: Vec<usize>,
}

impl Model {
    pub(super) fn new(patches: Patches, filters: usize, rng: &mut Rng) -> Model {
        let mut random = |count: usize, size: f32| {
            Vec::from_iter((0..count).map(|_| size * (2.0 * rng.fraction() as f32 - 1.0)))
        };
        let spread = 0.5 / (patches.all.len() as f32).sqrt();
        let parts = patches.all.iter().flat_map(|patch| {
            (0..patch.patterns()).map(|pattern| {
                patch.contents(pattern).map(|(cell, content)| cell * CONTENTS + content).collect()
            })
        });
        let first_outputs = [random(filters, 0.2), vec![0.1, 0.0]].concat();
        let mut model = Model {
            patterns: Tensor::new(vec![0.0; patches.features * filters], 2.0),
            cells: Tensor::new(random(patches.cells * CONTENTS * filters, spread / 4.0), 0.5),
            biases: Tensor::new(vec![0.3; filters], 8.0),
            outputs: Tensor::new(first_outputs.repeat(PHASES), 8.0),
            parts: parts.collect(),
            inputs: Vec::new(),
            masks: patches
                .all
                .iter()
                .map(|patch| patch.cells.iter().fold(0, |mask, cell| mask | 1 << (cell % 64)))
                .map(Field::new)
                .collect(),
            features: Vec::new(),
            patches,
            filters,
        };
        model.combine();
        model
    }

    /// Undoes [`rounded`](Model::rounded), for parameters of this model's shape.
    pub(super) fn load(&mut self, parameters: &Parameters) {
        let scaled = |numbers: &[i16], one: f32| {
            Vec::from_iter(numbers.iter().map(|&number| f32::from(number) / one))
        };
        let steps = scaled(&parameters.steps, HIDDEN_ONE.into());
        let inputs = parameters.inputs.iter().zip(steps.iter().cycle());
        self.patterns.values = inputs.map(|(&weight, step)| f32::from(weight) * step).collect();
        self.cells.values.fill(0.0);
        self.biases.values = scaled(&parameters.biases, HIDDEN_ONE.into());
        self.outputs.values = scaled(&parameters.outputs, OUTPUT_ONE as f32);
        self.combine();
    }

    #[inline(always)]
    fn combine(&mut self) {
        self.inputs.clone_from(&self.patterns.values);
        for (row, parts) in self.inputs.chunks_exact_mut(self.filters).zip(&self.parts) {
            parts.iter().for_each(|part| add_all(row, &self.cells.values[part * self.filters..]));
        }
    }

    /// Returns the predicted share of the points. With a `target`, it also adds to the gradient.
    #[inline(always)]
    pub(super) fn visit(
        &mut self,
        bits: Bits,
        own: &[u64],
        other: &[u64],
        target: Option<f32>,
    ) -> f32 {
        self.features.clear();
        for (patch, mask) in self.patches.all.iter().zip(&self.masks) {
            self.features.push(match (own, other) {
                (&[own], &[other]) => {
                    patch.first
                        + (bits.extract(own, mask) | bits.extract(other, mask) << patch.cells.len())
                }
                _ => patch.feature(own, other),
            });
        }
        let (blocks, symmetries) = (self.filters / BLOCK, self.patches.symmetries);
        let (empty, lead) = census(own, other, self.patches.cells);
        let first_output = phase(empty, self.patches.cells) * (self.filters + 2);
        let (weights, linear) = self.outputs.values[first_output..].split_at(self.filters);
        let (inputs, weights) =
            (self.inputs.as_chunks::<BLOCK>().0, weights.as_chunks::<BLOCK>().0);

        let mut hidden = [[0.0; BLOCK]; MOST_HIDDEN / BLOCK];
        let mut products = [0.0; BLOCK];
        for block in 0..blocks {
            let hidden = &mut hidden[block * symmetries..][..symmetries];
            hidden.fill(self.biases.values.as_chunks().0[block]);
            for &feature in &self.features {
                for (sum, &image) in hidden.iter_mut().zip(self.patches.images(feature)) {
                    add(sum, inputs[image as usize * blocks + block]);
                }
            }
            for sum in hidden {
                for lane in 0..BLOCK {
                    sum[lane] = sum[lane].clamp(0.0, 1.0);
                    products[lane] += sum[lane] * sum[lane] * weights[block][lane];
                }
            }
        }
        let predicted = sigmoid(products.iter().sum::<f32>() + linear[0] * lead as f32 + linear[1]);
        let Some(target) = target else { return predicted };

        // The slope of the cross-entropy at the sigmoid's input.
        let slope = predicted - target;
        let (weight_slopes, linear_slopes) =
            self.outputs.gradients[first_output..].split_at_mut(self.filters);
        linear_slopes[0] += slope * lead as f32;
        linear_slopes[1] += slope;
        let input_slopes = self.patterns.gradients.as_chunks_mut::<BLOCK>().0;
        for block in 0..blocks {
            let hidden = &mut hidden[block * symmetries..][..symmetries];
            for active in hidden.iter_mut() {
                let mut squares = [0.0; BLOCK];
                for lane in 0..BLOCK {
                    squares[lane] = slope * active[lane] * active[lane];
                    let unclipped = if active[lane] < 1.0 { active[lane] } else { 0.0 };
                    active[lane] = 2.0 * slope * weights[block][lane] * unclipped;
                }
                add(&mut weight_slopes.as_chunks_mut().0[block], squares);
                add(&mut self.biases.gradients.as_chunks_mut().0[block], *active);
            }
            for &feature in &self.features {
                for (&slopes, &image) in hidden.iter().zip(self.patches.images(feature)) {
                    add(&mut input_slopes[image as usize * blocks + block], slopes);
                }
            }
        }
        predicted
    }

    /// Follows the gradient, and clears it.
    #[inline(always)]
    pub(super) fn step(&mut self, rate: f32) {
        const PATTERN_DECAY: f32 = 0.05;
        for (row, parts) in self.patterns.gradients.chunks_exact(self.filters).zip(&self.parts) {
            parts
                .iter()
                .for_each(|part| add_all(&mut self.cells.gradients[part * self.filters..], row));
        }
        self.patterns.step(rate, PATTERN_DECAY);
        // A cell's weights count once for each patch that it is in.
        self.cells.step(rate / 4.0, 0.0);
        self.biases.step(rate, 0.0);
        self.outputs.step(rate, 0.0);
        self.combine();
    }

    pub(super) fn rounded(&self, fingerprint: u64) -> Parameters {
        let round = |values: &[f32], one: f32| {
            values.iter().map(|value| (value * one).round() as i16).collect()
        };
        // Each filter gets the finest step at which its largest weight fits a byte.
        let in_units = self.inputs.iter().map(|weight| weight * f32::from(HIDDEN_ONE));
        let mut steps = vec![1f32; self.filters];
        for (place, weight) in in_units.clone().enumerate() {
            let step = &mut steps[place % self.filters];
            *step = step.max((weight.abs() / f32::from(i8::MAX)).ceil());
        }
        let inputs = in_units.zip(steps.iter().cycle());
        Parameters {
            fingerprint,
            filters: self.filters,
            inputs: inputs.map(|(weight, step)| (weight / step).round() as i8).collect(),
            steps: round(&steps, 1.0),
            biases: round(&self.biases.values, HIDDEN_ONE.into()),
            outputs: round(&self.outputs.values, OUTPUT_ONE as f32),
            policy: None,
        }
    }
}

#[inline(always)]
fn add(sum: &mut Block, term: Block) {
    let mut result = *sum;
    for lane in 0..BLOCK {
        result[lane] += term[lane];
    }
    *sum = result;
}

#[inline(always)]
fn add_all(sums: &mut [f32], terms: &[f32]) {
    sums.as_chunks_mut()
        .0
        .iter_mut()
        .zip(terms.as_chunks().0)
        .for_each(|(sum, term)| add(sum, *term));
}
