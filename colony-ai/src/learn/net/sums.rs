//! One seat's view of the net, brought up to date from the last position that it saw.
//!
//! Comparing cells, and not following moves, serves any searcher and any rules. Successive leaves
//! of a search differ in few cells.

use super::snapshot::{Snapshot, changes};
use super::tables::{Lanes, SPARE_BLOCKS, Tables};
use crate::learn::shape::{MOST_BLOCKS, Shape, Viewpoint};
use crate::learn::{MoveInputs, ONE};

/// Beyond this many moves or cells, keeping every cell's priority costs less than looking up the
/// patterns of each move.
const MOST_MOVES_LOOKED_UP: usize = 24;
const MOST_CELLS_LOOKED_UP: usize = 100;

/// The activations, summed over the copies.
pub type Pooled = [Lanes; MOST_BLOCKS];

#[derive(Clone)]
pub struct Sums {
    cells: Vec<u8>,
    pieces: usize,
    /// For each tuple.
    patterns: Vec<u16>,
    /// The sums of the shared rows, then of the located ones, and the position that they are for.
    hidden: Vec<Lanes>,
    hidden_at: Snapshot,
    /// For each plane of the move order and each cell, likewise.
    priorities: Vec<i32>,
    priorities_at: Snapshot,
}

impl Sums {
    /// The sums of the empty board.
    pub fn new(tables: &Tables) -> Sums {
        let shape = &*tables.shape;
        let cells = vec![0; shape.padded_cells()];
        let patterns = vec![0; shape.tuples.all.len()];
        let snapshot = Snapshot::new(shape);
        let width = shape.copies * shape.blocks;
        let mut hidden = vec![Lanes::default(); shape.blocks + width + SPARE_BLOCKS];
        for place in &tables.places {
            let (shared, located) = hidden.split_at_mut(shape.blocks);
            let sums = if place.is_located { &mut located[..width] } else { shared };
            for (sum, &row) in sums.iter_mut().zip(&tables.rows[place.first as usize..]) {
                *sum = sum.plus(row);
            }
        }
        let priorities = tables.policy.iter().flat_map(|plane| {
            (0..shape.cells).map(|cell| looked_up(shape, plane, &patterns, cell))
        });
        Sums {
            priorities: priorities.collect(),
            cells,
            pieces: 0,
            patterns,
            hidden,
            hidden_at: snapshot.clone(),
            priorities_at: snapshot,
        }
    }

    #[inline(always)]
    pub fn move_to(&mut self, shape: &Shape, cells: &[u8]) {
        let patterns = self.patterns.as_mut_slice();
        let mut pieces = self.pieces;
        changes(
            &mut self.cells,
            cells,
            #[inline(always)]
            |cell, old, new| {
                pieces += usize::from(shape.is_piece(new));
                pieces -= usize::from(shape.is_piece(old));
                let step = u16::from(new).wrapping_sub(old.into());
                for link in &shape.tuples.links[cell] {
                    let pattern = &mut patterns[link.tuple as usize];
                    *pattern = pattern.wrapping_add(step.wrapping_mul(link.power));
                }
            },
        );
        self.pieces = pieces;
    }

    #[inline(always)]
    pub fn pooled(&mut self, tables: &Tables, facts: &[u16], from: Viewpoint) -> Pooled {
        // With the lengths known, the sums stay in registers.
        match (tables.shape.blocks, tables.shape.copies) {
            (4, _) => self.pooled_as::<4, 4>(tables, facts, from),
            (2, _) => self.pooled_as::<2, 4>(tables, facts, from),
            (_, ..=4) => self.pooled_as::<1, 4>(tables, facts, from),
            (_, ..=8) => self.pooled_as::<1, 8>(tables, facts, from),
            (_, ..=12) => self.pooled_as::<1, 12>(tables, facts, from),
            _ => self.pooled_as::<1, 16>(tables, facts, from),
        }
    }

    /// `WIDTH` is at least the length of a located row. Lanes beyond that length sum whatever
    /// follows the row, and are dropped.
    #[inline(always)]
    fn pooled_as<const BLOCKS: usize, const WIDTH: usize>(
        &mut self,
        tables: &Tables,
        facts: &[u16],
        from: Viewpoint,
    ) -> Pooled {
        let shape = &*tables.shape;
        let width = BLOCKS * shape.copies;
        let rows = tables.rows.as_slice();
        let places = tables.places.as_slice();
        let mut shared: [Lanes; BLOCKS] = row(&self.hidden, 0);
        let mut located: [Lanes; WIDTH] = row(&self.hidden, BLOCKS);
        self.hidden_at.catch_up(
            shape,
            (&self.cells, &self.patterns),
            #[inline(always)]
            |tuple, old, new| {
                let first = places[tuple].first as usize;
                if places[tuple].is_located {
                    replace(&mut located, rows, first + old * width, first + new * width);
                } else {
                    replace(&mut shared, rows, first + old * BLOCKS, first + new * BLOCKS);
                }
            },
        );
        self.hidden[..BLOCKS].copy_from_slice(&shared);
        self.hidden[BLOCKS..][..WIDTH].copy_from_slice(&located);

        for fact in shape.fact_rows(facts, from) {
            let terms: [Lanes; BLOCKS] = row(&tables.facts, fact * BLOCKS);
            for block in 0..BLOCKS {
                shared[block] = shared[block].plus(terms[block]);
            }
        }
        let mut pooled = Pooled::default();
        for index in 0..WIDTH {
            if index < width {
                let active = located[index].plus(shared[index % BLOCKS]).activated();
                pooled[index % BLOCKS] = pooled[index % BLOCKS].plus(active);
            }
        }
        pooled
    }

    /// The logarithm of the seat's odds, times [`ONE`].
    #[inline(always)]
    pub fn logit(&self, tables: &Tables, pooled: &Pooled, from: Viewpoint) -> i32 {
        weighed(&tables.shape, pooled, &tables.outputs[tables.shape.output(self.pieces, from)..])
    }

    /// Adds to each move's logit what the patterns around its cells say.
    #[inline(always)]
    pub fn add_priorities(&mut self, tables: &Tables, moves: &[MoveInputs], logits: &mut [i32]) {
        let shape = &*tables.shape;
        let are_kept = moves.len() > MOST_MOVES_LOOKED_UP || shape.cells > MOST_CELLS_LOOKED_UP;
        if are_kept {
            self.update_priorities(tables);
        }
        for (end, plane) in tables.policy.iter().enumerate() {
            let kept = &self.priorities[end * shape.cells..][..shape.cells];
            for (mv, logit) in moves.iter().zip(&mut *logits) {
                let cell = usize::from(mv.cells[end]);
                *logit += match kept.get(cell) {
                    None => 0,
                    Some(&priority) if are_kept => priority,
                    Some(_) => looked_up(shape, plane, &self.patterns, cell),
                };
            }
        }
    }

    #[inline(always)]
    fn update_priorities(&mut self, tables: &Tables) {
        let shape = &*tables.shape;
        let priorities = self.priorities.as_mut_slice();
        self.priorities_at.catch_up(
            shape,
            (&self.cells, &self.patterns),
            #[inline(always)]
            |tuple, old, new| {
                let tuple = &shape.tuples.all[tuple];
                let length = tuple.cells.len();
                for (end, plane) in tables.policy.iter().enumerate() {
                    let slots =
                        |pattern: usize| &plane[tuple.policy + pattern * length..][..length];
                    for ((&cell, &old), &new) in tuple.cells.iter().zip(slots(old)).zip(slots(new))
                    {
                        priorities[end * shape.cells + cell] += i32::from(new) - i32::from(old);
                    }
                }
            },
        );
    }
}

/// The activations times a row of output weights, plus the constant that follows the row.
#[inline(always)]
pub fn weighed(shape: &Shape, pooled: &Pooled, weights: &[Lanes]) -> i32 {
    let mut total = 0i32;
    for block in 0..MOST_BLOCKS {
        if block < shape.blocks {
            total = total.wrapping_add(pooled[block].dot(weights[block]));
        }
    }
    total / ONE + i32::from(weights[shape.blocks].0[0])
}

#[inline(always)]
fn looked_up(shape: &Shape, plane: &[i16], patterns: &[u16], cell: usize) -> i32 {
    let mut priority = 0;
    for link in &shape.tuples.links[cell] {
        let pattern = usize::from(patterns[link.tuple as usize]);
        priority += i32::from(plane[link.policy as usize + pattern * usize::from(link.stride)]);
    }
    priority
}

#[inline(always)]
fn row<const N: usize>(rows: &[Lanes], first: usize) -> [Lanes; N] {
    *rows[first..].first_chunk().expect("spare blocks follow the last row")
}

#[inline(always)]
fn replace<const N: usize>(sums: &mut [Lanes; N], rows: &[Lanes], old: usize, new: usize) {
    let old = &rows[old..][..N];
    let new = &rows[new..][..N];
    for block in 0..N {
        sums[block] = sums[block].plus(new[block]).minus(old[block]);
    }
}
