//! The inputs of the network, found from the board's data.
//!
//! How patches are chosen and numbered is part of the weights format.

use std::collections::BTreeMap;

use colony_boards::{Board, Cell};

use crate::colony::cells;
use crate::learn::cliques;

const MOST_CELLS: usize = 4;
/// A board with more symmetries than this is learned without them.
const MOST_SYMMETRIES: usize = 16;

/// Up to four cells that all touch: a 2×2 square, a triangle of hexes, or a pair.
#[derive(Debug)]
pub(crate) struct Patch {
    pub(crate) cells: Vec<usize>,
    /// The feature of its first pattern.
    pub(crate) first: usize,
}

impl Patch {
    /// Two bits a cell: the mover's set in the low half, and the other seat's in the high half.
    pub(crate) fn patterns(&self) -> usize {
        1 << (2 * self.cells.len())
    }

    #[inline(always)]
    pub(crate) fn feature(&self, own: &[u64], other: &[u64]) -> usize {
        let bits = |set| {
            self.cells
                .iter()
                .rev()
                .fold(0, |bits, &cell| bits << 1 | usize::from(cells::contains(set, cell)))
        };
        self.first + (bits(own) | bits(other) << self.cells.len())
    }

    /// Each cell with what a pattern has there: 0 nothing, 1 the mover, 2 the other seat, 3 a hole.
    pub(crate) fn contents(&self, pattern: usize) -> impl Iterator<Item = (usize, usize)> {
        let content = move |place: usize| {
            pattern >> place & 1 | (pattern >> (self.cells.len() + place) & 1) << 1
        };
        self.cells.iter().enumerate().map(move |(place, &cell)| (cell, content(place)))
    }
}

#[derive(Debug)]
pub(crate) struct Patches {
    pub(crate) all: Vec<Patch>,
    pub(crate) cells: usize,
    pub(crate) features: usize,
    pub(crate) symmetries: usize,
    /// For each feature, what it becomes under each symmetry.
    images: Vec<u32>,
}

impl Patches {
    pub(crate) fn new(board: &Board) -> Patches {
        let (mut all, mut features) = (Vec::new(), 0);
        let near =
            |cell| board.neighbours(Cell::new(cell)).iter().map(|near| near.index()).collect();
        for cells in cliques(&Vec::from_iter((0..board.len()).map(near)), MOST_CELLS) {
            let patch = Patch { cells, first: features };
            features += patch.patterns();
            all.push(patch);
        }
        let symmetries = board.symmetries();
        let symmetries =
            if symmetries.len() > MOST_SYMMETRIES { &symmetries[..1] } else { symmetries };
        let mut by_cells = BTreeMap::new();
        by_cells.extend(all.iter().map(|patch| (&patch.cells[..], patch)));

        let mut images = vec![0; features * symmetries.len()];
        for (patch, (which, symmetry)) in all
            .iter()
            .flat_map(|patch| symmetries.iter().enumerate().map(move |each| (patch, each)))
        {
            let moved = |cell: usize| symmetry.apply(Cell::new(cell)).index();
            let mut cells = Vec::from_iter(patch.cells.iter().map(|&cell| moved(cell)));
            cells.sort_unstable();
            for pattern in 0..patch.patterns() {
                let image = patch.contents(pattern).fold(0, |image, (cell, content)| {
                    let place = cells.partition_point(|&other| other < moved(cell));
                    image | (content & 1) << place | (content >> 1) << (cells.len() + place)
                });
                images[(patch.first + pattern) * symmetries.len() + which] =
                    (by_cells[&cells[..]].first + image) as u32;
            }
        }
        Patches { all, cells: board.len(), features, symmetries: symmetries.len(), images }
    }

    #[inline(always)]
    pub(crate) fn images(&self, feature: usize) -> &[u32] {
        &self.images[feature * self.symmetries..][..self.symmetries]
    }
}
