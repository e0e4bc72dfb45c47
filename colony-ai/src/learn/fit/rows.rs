//! The rows of weights that a sample adds up in the hidden layer.

use super::samples::Sample;
use crate::learn::shape::Shape;

pub struct Rows<'a> {
    shape: &'a Shape,
    /// For each tuple.
    pub patterns: Vec<u16>,
    pub pieces: usize,
    /// The first block of each shared row and fact, and how often the sample has it.
    pub shared: Vec<(u32, f32)>,
    /// The row of each located pattern. The copies take those of its images.
    pub located: Vec<u32>,
    /// For each block from the first shared one on. All zeros between samples.
    counts: Vec<u16>,
}

impl<'a> Rows<'a> {
    pub fn new(shape: &'a Shape) -> Rows<'a> {
        Rows {
            shape,
            patterns: vec![0; shape.tuples.all.len()],
            pieces: 0,
            shared: Vec::new(),
            located: Vec::new(),
            counts: vec![0; shape.at.outputs - shape.at.shared],
        }
    }

    pub fn find(&mut self, sample: Sample<'_>) {
        let Rows { shape, patterns, pieces, shared, located, counts } = self;
        let Shape { ref tuples, at, blocks, .. } = **shape;
        let patterns = patterns.as_mut_slice();
        let counts = counts.as_mut_slice();
        *pieces = sample.cells.iter().filter(|&&content| shape.is_piece(content)).count();
        patterns.fill(0);
        for (links, &content) in tuples.links.iter().zip(sample.cells).filter(|it| *it.1 != 0) {
            for link in links {
                patterns[link.tuple as usize] += u16::from(content) * link.power;
            }
        }
        shared.clear();
        located.clear();
        let mut count = |block: usize| {
            if counts[block] == 0 {
                shared.push(((at.shared + block) as u32, 0.0));
            }
            counts[block] = counts[block].saturating_add(1);
        };
        // An empty tuple has no row, which spares a large board most of its work.
        for (tuple, &pattern) in tuples.all.iter().zip(&*patterns).filter(|it| *it.1 != 0) {
            count(tuples.shared.weights[tuple.shared + usize::from(pattern)] as usize * blocks);
            if let Some(first) = tuple.located {
                located.push((first + usize::from(pattern)) as u32);
            }
        }
        for row in shape.fact_rows(sample.facts, sample.from) {
            count(at.facts - at.shared + row * blocks);
        }
        for (block, times) in shared {
            *times = std::mem::take(&mut counts[*block as usize - at.shared]).into();
        }
    }

    /// For the first block of each row, its share in a step. As in Adam, it falls with the root of
    /// how often the row turns up: common patterns have many samples to learn from, and rare ones few.
    pub fn rates<'s>(&mut self, samples: impl ExactSizeIterator<Item = Sample<'s>>) -> Vec<f32> {
        /// A row that turns up once in this many samples has the full rate.
        const RARE: f32 = 256.0;
        /// A shared row goes to every copy.
        const SHARED_RATE: f32 = 0.5;
        let Shape { at, blocks, .. } = *self.shape;
        let weight = RARE / samples.len() as f32;
        let mut rates = vec![0.0; at.outputs];
        for sample in samples {
            self.find(sample);
            self.located.iter().for_each(|&row| rates[row as usize * blocks] += weight);
            for &(block, times) in &self.shared {
                rates[block as usize] += weight * times * times;
            }
        }
        for (block, rate) in rates.iter_mut().enumerate() {
            *rate = if block < at.shared { 1.0 } else { SHARED_RATE } / rate.max(1.0).sqrt();
        }
        rates
    }
}
