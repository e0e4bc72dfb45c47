//! The board as a graph of regions, on which the rules and the bots work.

use colony_boards::{Board, Cell};
use colony_rules::Seed;

use crate::Colour;
use crate::picture::Tile;
use crate::set::{Set, Sets, width_for};

#[derive(Debug)]
pub(crate) struct Regions {
    /// The words in a set of regions.
    pub words: usize,
    /// The tiles at the start, by cell.
    pub tiles: Vec<Tile>,
    /// The region of each cell; none for a hole.
    pub of_cell: Vec<Option<usize>>,
    /// The number of tiles in each region.
    pub sizes: Vec<u16>,
    /// The colour in which each region starts, unless it starts as territory.
    pub colours: Vec<Option<Colour>>,
    /// A random word for each region and seat.
    pub keys: Vec<[u64; 2]>,
    /// For each region, the set of those that touch it.
    neighbours: Vec<u64>,
    /// For each colour, the set of the regions that start neutral in it.
    coloured: Vec<u64>,
}

impl Regions {
    pub fn new(board: &Board, tiles: Vec<Tile>) -> Regions {
        let mut of_cell = vec![None; board.len()];
        let mut sizes = Vec::new();
        for cell in board.cells() {
            if of_cell[cell.index()].is_none() {
                let members = flood(board, &tiles, cell.index());
                members.iter().for_each(|&member| of_cell[member] = Some(sizes.len()));
                sizes.push(members.len() as u16);
            }
        }

        let words = width_for(sizes.len());
        let mut neighbours = vec![0; sizes.len() * words];
        let mut coloured = vec![0; Colour::MAX * words];
        let mut colours = vec![None; sizes.len()];
        for (cell, region) in of_cell.iter().enumerate() {
            let Some(region) = *region else { continue };
            if let Tile::Neutral(colour) = tiles[cell] {
                coloured.add(words, colour.index(), region);
                colours[region] = Some(colour);
            }
            let around = board.neighbours(Cell::new(cell)).iter();
            for other in around.filter_map(|other| of_cell[other.index()]) {
                neighbours.add(words, region, other);
            }
        }
        let mut rng = Seed::default().rng();
        let keys = sizes.iter().map(|_| [rng.next_u64(), rng.next_u64()]).collect();
        Regions { words, tiles, of_cell, sizes, colours, keys, neighbours, coloured }
    }

    #[inline]
    pub fn coloured<const N: usize>(&self, colour: Colour) -> Set<N> {
        self.coloured.set(colour.index())
    }

    /// The regions of `set` and those that touch one.
    #[inline]
    pub fn around<const N: usize>(&self, set: Set<N>) -> Set<N> {
        let mut found = set;
        set.for_each(|region| found |= self.neighbours.set(region));
        found
    }

    /// The `neutral` regions to which no path of neutral regions leads from `frontier`.
    #[inline]
    pub fn cut_off<const N: usize>(&self, neutral: Set<N>, frontier: Set<N>) -> Set<N> {
        let (mut unreached, mut wave) = (neutral - frontier, frontier);
        while !wave.is_empty() && !unreached.is_empty() {
            wave = self.around(wave) & unreached;
            unreached = unreached - wave;
        }
        unreached
    }

    /// The number of tiles in a set.
    #[inline]
    pub fn size<const N: usize>(&self, set: Set<N>) -> i32 {
        let mut total = 0;
        set.for_each(|region| total += i32::from(self.sizes[region]));
        total
    }
}

/// The indices of the cells that are joined to `origin` by tiles like its own.
pub(crate) fn flood(board: &Board, tiles: &[Tile], origin: usize) -> Vec<usize> {
    let mut is_found = vec![false; tiles.len()];
    is_found[origin] = true;
    let mut found = vec![origin];
    let mut next = 0;
    while let Some(&cell) = found.get(next) {
        for other in board.neighbours(Cell::new(cell)).iter().map(|other| other.index()) {
            if tiles[other] == tiles[origin] && !is_found[other] {
                is_found[other] = true;
                found.push(other);
            }
        }
        next += 1;
    }
    found
}
