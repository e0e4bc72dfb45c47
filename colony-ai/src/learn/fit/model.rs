//! The net in floating point, and the descent of its cross-entropy.
//!
//! The hidden layer's rows are many, and each sample meets few. So they step after every sample, while
//! they are still in the cache, and keep no averages. The heads gather gradients for Adam.

use super::imitation::Imitation;
use super::parameters::{Floats, Parameters};
use super::rows::Rows;
use super::samples::Sample;
use crate::learn::shape::{MOST_BLOCKS, Shape};
use crate::learn::sigmoid;

/// How much the move order counts, beside the value, in the hidden layer that both use.
const MOVE_ID_SHARE: f32 = 0.25;
/// The share of the running mean of the sensitivities that each sample replaces.
const FORGETTING: f32 = 0.01;
/// Keeps the step finite while no filter is active.
const LEAST_SENSITIVITY: f32 = 0.1;

type Row = [Floats; MOST_BLOCKS];

pub struct Model<'a> {
    shape: &'a Shape,
    pub parameters: Parameters,
    rows: Rows<'a>,
    /// See [`Rows::rates`].
    rates: Vec<f32>,
    /// For each copy, the slope of each activation.
    hidden: Vec<Row>,
    mean_sensitivity: f32,
    /// For each move, its logit and then its slope.
    odds: Vec<f32>,
    imitation: Imitation<'a>,
}

impl<'a> Model<'a> {
    /// The `usual` samples tell it which patterns are common.
    pub fn new<'s>(
        shape: &'a Shape,
        parameters: Parameters,
        usual: impl ExactSizeIterator<Item = Sample<'s>>,
    ) -> Model<'a> {
        let mut rows = Rows::new(shape);
        Model {
            shape,
            parameters,
            rates: rows.rates(usual),
            rows,
            hidden: vec![Row::default(); shape.copies],
            mean_sensitivity: 0.0,
            odds: Vec::new(),
            imitation: Imitation::new(shape),
        }
    }

    /// Learns from a sample, and returns the share of the points that was predicted for it. The logit
    /// moves by about `gain` times the error of that share.
    #[inline(always)]
    pub fn visit(&mut self, sample: Sample<'_>, gain: f32) -> f32 {
        self.rows.find(sample);
        match self.shape.blocks {
            1 => self.visit_as::<1>(sample, gain),
            2 => self.visit_as::<2>(sample, gain),
            _ => self.visit_as::<MOST_BLOCKS>(sample, gain),
        }
    }

    #[inline(always)]
    fn visit_as<const BLOCKS: usize>(&mut self, sample: Sample<'_>, gain: f32) -> f32 {
        let shape = self.shape;
        let pooled = self.forward::<BLOCKS>();
        let output = shape.at.outputs + shape.output(self.rows.pieces, sample.from);
        let predicted = sigmoid(self.weighed(&pooled, output));
        let mut slopes = [Floats::default(); BLOCKS];
        self.weigh_back(&pooled, output, predicted - sample.target, &mut slopes);

        if sample.moves.len() > 1 {
            let ids = sample.moves.iter().map(|mv| usize::from(mv.id)).enumerate();
            let rows = ids.filter(|&(_, id)| id < shape.move_ids);
            let rows = rows.map(|(index, id)| (index, shape.at.move_ids + id * (BLOCKS + 1)));
            self.odds.clear();
            self.odds.resize(sample.moves.len(), 0.0);
            for (index, row) in rows.clone() {
                self.odds[index] = self.weighed(&pooled, row);
            }
            self.imitation.learn(
                &mut self.parameters,
                &self.rows.patterns,
                sample.moves,
                &mut self.odds,
            );
            for (index, row) in rows {
                self.weigh_back(&pooled, row, MOVE_ID_SHARE * self.odds[index], &mut slopes);
            }
        }
        // Normalised least mean squares: the step does not depend on how many rows a game has.
        let sensitivity = self.sensitivity::<BLOCKS>(output);
        self.mean_sensitivity += FORGETTING * (sensitivity - self.mean_sensitivity);
        let step = gain / (sensitivity.max(self.mean_sensitivity) + LEAST_SENSITIVITY);
        self.descend(&slopes.map(|slope| slope.times(-step)));
        predicted
    }

    /// The squared activations, summed over the copies.
    #[inline(always)]
    fn forward<const BLOCKS: usize>(&mut self) -> [Floats; BLOCKS] {
        let values = self.parameters.values.as_slice();
        let mut shared = [Floats::default(); BLOCKS];
        for &(first, times) in &self.rows.shared {
            add_row(&mut shared, &values[first as usize..][..BLOCKS], times);
        }
        let mut pooled = [Floats::default(); BLOCKS];
        for (copy, hidden) in self.hidden.iter_mut().enumerate() {
            let mut sums = shared;
            for &row in &self.rows.located {
                let image = self.shape.tuples.images[row as usize * self.shape.copies + copy];
                add_row(&mut sums, &values[image as usize * BLOCKS..][..BLOCKS], 1.0);
            }
            for block in 0..BLOCKS {
                let (square, slope) = sums[block].activated();
                pooled[block].add(square);
                hidden[block] = slope;
            }
        }
        pooled
    }

    #[inline(always)]
    fn weighed<const BLOCKS: usize>(&self, pooled: &[Floats; BLOCKS], row: usize) -> f32 {
        let weights = &self.parameters.values[row..][..=BLOCKS];
        let mut products = Floats::default();
        for (active, weights) in pooled.iter().zip(weights) {
            products.add(active.by(*weights));
        }
        products.sum() + weights[BLOCKS].0[0]
    }

    #[inline(always)]
    fn weigh_back<const BLOCKS: usize>(
        &mut self,
        pooled: &[Floats; BLOCKS],
        row: usize,
        slope: f32,
        slopes: &mut [Floats; BLOCKS],
    ) {
        for block in 0..BLOCKS {
            slopes[block].add(self.parameters.values[row + block].times(slope));
            self.parameters.gradient(row + block).add(pooled[block].times(slope));
        }
        self.parameters.gradient(row + BLOCKS).0[0] += slope;
    }

    /// How far the logit moves when the hidden layer takes a step of 1 along its gradient.
    #[inline(always)]
    fn sensitivity<const BLOCKS: usize>(&self, output: usize) -> f32 {
        let rate = |block: usize| self.rates[block];
        let located: f32 = self.rows.located.iter().map(|&row| rate(row as usize * BLOCKS)).sum();
        let shared = self.rows.shared.iter();
        let shared: f32 = shared.map(|&(block, times)| rate(block as usize) * times * times).sum();
        let mut total = Floats::default();
        for block in 0..BLOCKS {
            let mut sum = Floats::default();
            for hidden in &self.hidden {
                let slope = hidden[block].by(self.parameters.values[output + block]);
                total.add(slope.by(slope).times(located));
                sum.add(slope);
            }
            total.add(sum.by(sum).times(shared));
        }
        total.sum()
    }

    #[inline(always)]
    fn descend<const BLOCKS: usize>(&mut self, pooled_steps: &[Floats; BLOCKS]) {
        let values = self.parameters.values.as_mut_slice();
        let mut shared = [Floats::default(); BLOCKS];
        for (copy, hidden) in self.hidden.iter().enumerate() {
            let mut steps = *pooled_steps;
            for block in 0..BLOCKS {
                steps[block] = steps[block].by(hidden[block]);
            }
            add_row(&mut shared, &steps, 1.0);
            for &row in &self.rows.located {
                let image = self.shape.tuples.images[row as usize * self.shape.copies + copy];
                let rate = self.rates[row as usize * BLOCKS];
                add_row(&mut values[image as usize * BLOCKS..][..BLOCKS], &steps, rate);
            }
        }
        for &(first, times) in &self.rows.shared {
            let first = first as usize;
            add_row(&mut values[first..][..BLOCKS], &shared, self.rates[first] * times);
        }
    }
}

#[inline(always)]
fn add_row(sums: &mut [Floats], row: &[Floats], factor: f32) {
    for (sum, term) in sums.iter_mut().zip(row) {
        sum.add(term.times(factor));
    }
}
