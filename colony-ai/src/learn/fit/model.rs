//! The net in floating point, and the gradient of its cross-entropy.

use super::imitation::Imitation;
use super::parameters::{Floats, Parameters};
use super::samples::Sample;
use crate::learn::shape::{MOST_BLOCKS, Shape};
use crate::learn::sigmoid;

/// How much the move order counts, beside the value, in the hidden layer that both use.
const MOVE_ID_SHARE: f32 = 0.25;

type Row = [Floats; MOST_BLOCKS];

pub struct Model<'a> {
    shape: &'a Shape,
    pub parameters: Parameters,
    /// For each tuple.
    patterns: Vec<u16>,
    /// The first block of each shared row and fact of the sample.
    shared: Vec<u32>,
    /// For each of its located patterns, where its images start.
    located: Vec<u32>,
    /// For each copy.
    hidden: Vec<Row>,
    /// For each move, its logit and then its slope.
    odds: Vec<f32>,
    imitation: Imitation<'a>,
}

impl<'a> Model<'a> {
    pub fn new(shape: &'a Shape, parameters: Parameters) -> Model<'a> {
        Model {
            shape,
            parameters,
            patterns: vec![0; shape.tuples.all.len()],
            shared: Vec::new(),
            located: Vec::new(),
            hidden: vec![Row::default(); shape.copies],
            odds: Vec::new(),
            imitation: Imitation::new(shape),
        }
    }

    /// How many rows the last sample added up in each copy.
    pub fn rows(&self) -> usize {
        self.shared.len() + self.located.len()
    }

    /// Adds the sample's gradient, and returns the share of the points that was predicted for it.
    #[inline(always)]
    pub fn visit(&mut self, sample: Sample<'_>) -> f32 {
        match self.shape.blocks {
            1 => self.visit_as::<1>(sample),
            2 => self.visit_as::<2>(sample),
            _ => self.visit_as::<MOST_BLOCKS>(sample),
        }
    }

    #[inline(always)]
    fn visit_as<const BLOCKS: usize>(&mut self, sample: Sample<'_>) -> f32 {
        let shape = self.shape;
        let pieces = self.find_rows(sample);
        let pooled = self.forward::<BLOCKS>();
        let output = shape.at.outputs + shape.output(pieces, sample.from);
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
            let Model { imitation, parameters, patterns, odds, .. } = self;
            imitation.learn(parameters, patterns, sample.moves, odds);
            for (index, row) in rows {
                self.weigh_back(&pooled, row, MOVE_ID_SHARE * self.odds[index], &mut slopes);
            }
        }
        self.backward(&slopes);
        predicted
    }

    /// Returns how many pieces there are.
    #[inline(always)]
    fn find_rows(&mut self, sample: Sample<'_>) -> usize {
        let shape = self.shape;
        let tuples = &shape.tuples;
        let mut pieces = 0;
        self.patterns.fill(0);
        for (links, &content) in tuples.links.iter().zip(sample.cells) {
            pieces += usize::from(shape.is_piece(content));
            if content != 0 {
                for link in links {
                    self.patterns[link.tuple as usize] += u16::from(content) * link.power;
                }
            }
        }
        self.shared.clear();
        self.located.clear();
        // An empty tuple has no row, which spares a large board most of its work.
        for (tuple, &pattern) in tuples.all.iter().zip(&self.patterns).filter(|it| *it.1 != 0) {
            let row = tuples.shared.weights[tuple.shared + usize::from(pattern)] as usize;
            self.shared.push((shape.at.shared + row * shape.blocks) as u32);
            if let Some(first) = tuple.located {
                self.located.push(((first + usize::from(pattern)) * shape.copies) as u32);
            }
        }
        for row in shape.fact_rows(sample.facts, sample.from) {
            self.shared.push((shape.at.facts + row * shape.blocks) as u32);
        }
        pieces
    }

    /// The squared activations, summed over the copies.
    #[inline(always)]
    fn forward<const BLOCKS: usize>(&mut self) -> [Floats; BLOCKS] {
        let values = self.parameters.values.as_slice();
        let mut shared = [Floats::default(); BLOCKS];
        for &first in &self.shared {
            add_row(&mut shared, &values[first as usize..]);
        }
        let mut pooled = [Floats::default(); BLOCKS];
        for (copy, hidden) in self.hidden.iter_mut().enumerate() {
            let mut sums = shared;
            for &images in &self.located {
                let image = self.shape.tuples.images[images as usize + copy];
                add_row(&mut sums, &values[image as usize * BLOCKS..]);
            }
            for block in 0..BLOCKS {
                let active = Floats::from_fn(|lane| sums[block].0[lane].clamp(0.0, 1.0));
                pooled[block].add(Floats::from_fn(|lane| active.0[lane] * active.0[lane]));
                hidden[block] = active;
            }
        }
        pooled
    }

    #[inline(always)]
    fn weighed<const BLOCKS: usize>(&self, pooled: &[Floats; BLOCKS], row: usize) -> f32 {
        let weights = &self.parameters.values[row..][..=BLOCKS];
        let mut products = Floats::default();
        for (active, weights) in pooled.iter().zip(weights) {
            products.add(Floats::from_fn(|lane| active.0[lane] * weights.0[lane]));
        }
        products.0.iter().sum::<f32>() + weights[BLOCKS].0[0]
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

    #[inline(always)]
    fn backward<const BLOCKS: usize>(&mut self, pooled_slopes: &[Floats; BLOCKS]) {
        let mut shared = [Floats::default(); BLOCKS];
        for (copy, hidden) in self.hidden.iter().enumerate() {
            let mut slopes = [Floats::default(); BLOCKS];
            for block in 0..BLOCKS {
                slopes[block] = Floats::from_fn(|lane| {
                    let active = hidden[block].0[lane];
                    2.0 * pooled_slopes[block].0[lane] * if active < 1.0 { active } else { 0.0 }
                });
            }
            add_row(&mut shared, &slopes);
            for &images in &self.located {
                let image = self.shape.tuples.images[images as usize + copy];
                self.parameters.add_gradients(image as usize * BLOCKS, &slopes);
            }
        }
        for &first in &self.shared {
            self.parameters.add_gradients(first as usize, &shared);
        }
    }
}

#[inline(always)]
fn add_row<const BLOCKS: usize>(sums: &mut [Floats; BLOCKS], row: &[Floats]) {
    for (sum, &term) in sums.iter_mut().zip(&row[..BLOCKS]) {
        sum.add(term);
    }
}
