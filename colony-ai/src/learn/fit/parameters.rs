//! The weights in floating point, with their gradients.

use colony_rules::Seed;

use super::Adam;
use crate::learn::shape::Shape;
use crate::learn::weights::Block;
use crate::learn::{BLOCK, ONE};

/// No weight grows beyond this, so that the output's integer sum cannot overflow.
const BOUND: f32 = 7.0;
const BETA2: f32 = 0.99;
/// Large, so that a pattern that turns up once does not take a full step.
const EPSILON: f32 = 0.01;
/// Tuples with up to this many patterns start with random rows. The others start with none.
const MOST_PATTERNS_SEEDED: usize = 256;

/// One cache line of numbers.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Floats(pub [f32; BLOCK]);

impl Floats {
    #[inline(always)]
    pub fn from_fn(lane: impl Fn(usize) -> f32) -> Floats {
        let mut floats = Floats::default();
        for index in 0..BLOCK {
            floats.0[index] = lane(index);
        }
        floats
    }

    #[inline(always)]
    pub fn add(&mut self, term: Floats) {
        let sum = *self;
        *self = Floats::from_fn(
            #[inline(always)]
            |lane| sum.0[lane] + term.0[lane],
        );
    }

    #[inline(always)]
    pub fn times(self, factor: f32) -> Floats {
        Floats::from_fn(
            #[inline(always)]
            |lane| self.0[lane] * factor,
        )
    }

    /// The product, lane by lane.
    #[inline(always)]
    pub fn by(self, factors: Floats) -> Floats {
        Floats::from_fn(
            #[inline(always)]
            |lane| self.0[lane] * factors.0[lane],
        )
    }

    /// Each lane clipped to 0 to 1 and squared, and the slope of that.
    #[inline(always)]
    pub fn activated(self) -> (Floats, Floats) {
        let active = Floats::from_fn(
            #[inline(always)]
            |lane| self.0[lane].clamp(0.0, 1.0),
        );
        let slope = Floats::from_fn(
            #[inline(always)]
            |lane| if active.0[lane] < 1.0 { 2.0 * active.0[lane] } else { 0.0 },
        );
        (active.by(active), slope)
    }

    #[inline(always)]
    pub fn sum(self) -> f32 {
        self.0.iter().sum()
    }
}

pub struct Parameters {
    pub values: Vec<Floats>,
    /// The first block of the heads: the outputs and the move order. Only they have gradients.
    heads: usize,
    gradients: Vec<Floats>,
    /// Whether each block has a gradient. A batch meets few of the patterns, and steps only those.
    is_touched: Vec<bool>,
    adam: Adam,
}

impl Parameters {
    /// At most: the weights, their gradients and Adam's two averages.
    pub const BYTES_PER_BLOCK: usize = 4 * size_of::<Floats>() + 1;

    pub fn new(shape: &Shape, weights: &[Block]) -> Parameters {
        let float = |block: &Block| Floats(block.map(|weight| f32::from(weight) / ONE as f32));
        let blocks = shape.at.end - shape.at.outputs;
        let adam = Adam::new(blocks * BLOCK).with_beta2(BETA2).with_epsilon(EPSILON);
        Parameters {
            values: weights.iter().map(float).collect(),
            heads: shape.at.outputs,
            gradients: vec![Floats::default(); blocks],
            is_touched: vec![false; blocks],
            adam: adam.with_bound(BOUND),
        }
    }

    pub fn rounded(&self) -> Vec<Block> {
        let rounded = |value: f32| (value.clamp(-BOUND, BOUND) * ONE as f32).round() as i16;
        self.values.iter().map(|block| block.0.map(rounded)).collect()
    }

    /// The gradient of a block of the heads.
    #[inline(always)]
    pub fn gradient(&mut self, block: usize) -> &mut Floats {
        self.is_touched[block - self.heads] = true;
        &mut self.gradients[block - self.heads]
    }

    /// Follows the gradient of some blocks of the heads, and clears it.
    #[inline(always)]
    pub fn step(&mut self, blocks: std::ops::Range<usize>, rate: f32) {
        for block in blocks {
            let head = block - self.heads;
            if std::mem::take(&mut self.is_touched[head]) {
                // Copies, which the compiler can see to be apart from Adam's averages.
                let mut values = self.values[block];
                let mut gradients = std::mem::take(&mut self.gradients[head]);
                self.adam.step_from(head * BLOCK, &mut values.0, &mut gradients.0, rate, 0.0);
                self.values[block] = values;
            }
        }
    }
}

/// Weights that know nothing. They are random enough that no two filters learn the same.
pub fn first_weights(shape: &Shape) -> Vec<Block> {
    let Shape { ref tuples, at, blocks, .. } = *shape;
    let mut rng = Seed::default().rng();
    let mut weights = vec![[0; BLOCK]; at.end];
    let mut randomise = |first: usize, row: usize, mean: f64, spread: f64| {
        for weight in weights[first + row * blocks..][..blocks].as_flattened_mut() {
            *weight = ((mean + spread * (2.0 * rng.fraction() - 1.0)) * f64::from(ONE)) as i16;
        }
    };
    let spread = 0.3 / (tuples.all.len() as f64).sqrt();
    for tuple in tuples.all.iter().filter(|tuple| tuple.patterns <= MOST_PATTERNS_SEEDED) {
        // An empty tuple adds nothing.
        for pattern in 1..tuple.patterns {
            let shared = tuples.shared.weights[tuple.shared + pattern];
            randomise(at.shared, shared as usize, 0.0, spread / 2.0);
            if let Some(located) = tuple.located.filter(|_| tuple.cells.len() == 1) {
                randomise(0, located + pattern, 0.0, 2.0 * spread);
            }
        }
    }
    (0..shape.inputs).for_each(|row| randomise(at.facts, row, 0.0, 0.05));
    (0..2 * shape.seats).for_each(|row| randomise(at.facts, shape.inputs + row, 0.18, 0.05));

    // The outputs cancel out in pairs, so that the first net calls every position level.
    let size = 0.5 / (shape.copies as f32).sqrt() * ONE as f32;
    let output: Block = std::array::from_fn(|lane| if lane % 2 == 0 { size } else { -size } as i16);
    for row in weights[at.outputs..at.move_ids].chunks_exact_mut(blocks + 1) {
        row[..blocks].fill(output);
    }
    weights
}
