//! Fitting the move order to the moves that the search chose: a softmax over each position's moves.

use super::parameters::Parameters;
use crate::learn::shape::Shape;
use crate::learn::{BLOCK, MoveInputs};

/// Below this, a cell's slope is not worth the cache misses of passing it on.
const LEAST_SLOPE: f32 = 1e-3;

pub struct Imitation<'a> {
    shape: &'a Shape,
    /// The cells that the moves have at either end.
    ends: Vec<End>,
    /// For each end of a move and each cell, its place in `ends`.
    places: Vec<Option<u16>>,
    /// The weights that the ends use, one end after another.
    used: Vec<u32>,
}

struct End {
    /// Its index in `places`.
    key: usize,
    used: std::ops::Range<usize>,
    logit: f32,
    slope: f32,
}

impl<'a> Imitation<'a> {
    pub fn new(shape: &'a Shape) -> Imitation<'a> {
        Imitation { shape, ends: Vec::new(), places: vec![None; 2 * shape.cells], used: Vec::new() }
    }

    /// Adds the gradient for the first move having been chosen. `odds` comes with what each move's
    /// id adds to its logit, and leaves with the slope of that logit.
    #[inline(always)]
    pub fn learn(
        &mut self,
        parameters: &mut Parameters,
        patterns: &[u16],
        moves: &[MoveInputs],
        odds: &mut [f32],
    ) {
        let cells = self.shape.cells;
        let keys = |mv: &MoveInputs| {
            let ends = mv.cells.map(usize::from).into_iter().enumerate();
            ends.filter(move |&(_, cell)| cell < cells).map(move |(end, cell)| end * cells + cell)
        };
        for (mv, logit) in moves.iter().zip(&mut *odds) {
            for key in keys(mv) {
                let place = self.place(parameters, patterns, key);
                *logit += self.ends[place].logit;
            }
        }
        let highest = odds.iter().copied().fold(f32::MIN, f32::max);
        odds.iter_mut().for_each(|logit| *logit = libm::expf(*logit - highest));
        let total: f32 = odds.iter().sum();
        for (index, (mv, odds)) in moves.iter().zip(odds).enumerate() {
            *odds = *odds / total - f32::from(index == 0);
            for place in keys(mv).filter_map(|key| self.places[key]) {
                self.ends[usize::from(place)].slope += *odds;
            }
        }
        for End { key, used, slope, .. } in self.ends.drain(..) {
            self.places[key] = None;
            if slope.abs() >= LEAST_SLOPE {
                for &weight in &self.used[used] {
                    parameters.gradient(weight as usize / BLOCK).0[weight as usize % BLOCK] +=
                        slope;
                }
            }
        }
        self.used.clear();
    }

    /// The place of an end, which is looked up when it is first met.
    #[inline(always)]
    fn place(&mut self, parameters: &Parameters, patterns: &[u16], key: usize) -> usize {
        if let Some(place) = self.places[key] {
            return place.into();
        }
        let Shape { ref tuples, cells, at, .. } = *self.shape;
        let is_source = key >= cells;
        let plane = at.policy[usize::from(is_source)] * BLOCK;
        let first = self.used.len();
        let mut logit = 0.0;
        for link in &tuples.links[if is_source { key - cells } else { key }] {
            let pattern = usize::from(patterns[link.tuple as usize]);
            // Of the empty tuples only the cell itself counts, which says where on the board it is.
            if pattern != 0 || link.stride == 1 {
                let slot = link.policy as usize + pattern * usize::from(link.stride);
                let weight = plane + tuples.policy.weights[slot] as usize;
                logit += parameters.values[weight / BLOCK].0[weight % BLOCK];
                self.used.push(weight as u32);
            }
        }
        self.places[key] = Some(self.ends.len() as u16);
        self.ends.push(End { key, used: first..self.used.len(), logit, slope: 0.0 });
        self.ends.len() - 1
    }
}
