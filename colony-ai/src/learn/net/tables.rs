//! The weights laid out for speed.

use std::sync::Arc;

use crate::learn::shape::Shape;
use crate::learn::weights::Block;
use crate::learn::{BLOCK, ONE};

/// Rows are read in fours, so the last one may be read this far past its end.
pub const SPARE_BLOCKS: usize = 3;

/// One vector register of the hidden layer. Its sums wrap, so the order of adding does not matter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(32))]
pub struct Lanes(pub Block);

impl Lanes {
    #[inline(always)]
    pub fn plus(self, other: Lanes) -> Lanes {
        self.zip(other, i16::wrapping_add)
    }

    #[inline(always)]
    pub fn minus(self, other: Lanes) -> Lanes {
        self.zip(other, i16::wrapping_sub)
    }

    /// Each lane clipped to 0 to 1, and squared.
    #[inline(always)]
    pub fn activated(mut self) -> Lanes {
        for lane in 0..BLOCK {
            // Scaled up so that the square is the high half of a product, which is one instruction.
            let scaled = u32::from((self.0[lane].clamp(0, ONE as i16) as u16) << 3);
            self.0[lane] = ((scaled * scaled) >> u16::BITS) as i16;
        }
        self
    }

    #[inline(always)]
    pub fn dot(self, other: Lanes) -> i32 {
        let mut total = 0i32;
        for lane in 0..BLOCK {
            total = total.wrapping_add(i32::from(self.0[lane]) * i32::from(other.0[lane]));
        }
        total
    }

    #[inline(always)]
    fn zip(mut self, other: Lanes, join: impl Fn(i16, i16) -> i16) -> Lanes {
        for lane in 0..BLOCK {
            self.0[lane] = join(self.0[lane], other.0[lane]);
        }
        self
    }
}

/// Where a tuple's rows are.
#[derive(Clone, Copy)]
pub struct Rows {
    /// The block at which the row of its first pattern starts.
    pub first: u32,
    pub is_located: bool,
}

pub struct Tables {
    pub shape: Arc<Shape>,
    /// For each tuple.
    pub places: Vec<Rows>,
    /// The shared row of each slot, then the row of each located pattern for all the copies, with
    /// its shared row added in.
    pub rows: Vec<Lanes>,
    pub facts: Vec<Lanes>,
    pub outputs: Vec<Lanes>,
    pub move_ids: Vec<Lanes>,
    /// By slot: for targets, and for sources if any move has one.
    pub policy: Vec<Vec<i16>>,
}

impl Tables {
    pub fn new(shape: Arc<Shape>, weights: &[Block]) -> Tables {
        let Shape { ref tuples, at, blocks, copies, .. } = *shape;
        let section = |from: usize, to: usize| weights[from..to].iter().copied().map(Lanes);
        let row = |first: usize, index: u32| {
            let start = first + index as usize * blocks;
            section(start, start + blocks)
        };
        let shared = |slot: usize| row(at.shared, tuples.shared.weights[slot]);
        let mut rows = Vec::with_capacity(Tables::rows(&shape) + SPARE_BLOCKS);
        rows.extend((0..tuples.shared.weights.len()).flat_map(shared));
        let mut places = Vec::new();
        for tuple in &tuples.all {
            let Some(located) = tuple.located else {
                places.push(Rows { first: (tuple.shared * blocks) as u32, is_located: false });
                continue;
            };
            places.push(Rows { first: rows.len() as u32, is_located: true });
            for pattern in 0..tuple.patterns {
                for &image in &tuples.images[(located + pattern) * copies..][..copies] {
                    let pairs = row(0, image).zip(shared(tuple.shared + pattern));
                    rows.extend(pairs.map(|(own, shared)| own.plus(shared)));
                }
            }
        }
        rows.extend([Lanes::default(); SPARE_BLOCKS]);
        let has_sources = weights[at.policy[1]..].iter().any(|block| *block != [0; BLOCK]);
        let plane = |&first: &usize| {
            let plane = weights[first..].as_flattened();
            tuples.policy.weights.iter().map(|&index| plane[index as usize]).collect()
        };
        Tables {
            places,
            rows,
            facts: section(at.facts, at.outputs).collect(),
            outputs: section(at.outputs, at.move_ids).collect(),
            move_ids: section(at.move_ids, at.policy[0]).collect(),
            policy: at.policy[..1 + usize::from(has_sources)].iter().map(plane).collect(),
            shape,
        }
    }

    fn rows(shape: &Shape) -> usize {
        (shape.tuples.shared.weights.len() + shape.tuples.located * shape.copies) * shape.blocks
    }

    /// About how much memory the tables of this shape take.
    pub fn bytes(shape: &Shape) -> usize {
        (Tables::rows(shape) + shape.at.policy[0] - shape.at.facts) * size_of::<Lanes>()
            + 2 * shape.tuples.policy.weights.len() * size_of::<i16>()
    }
}
