//! What steps and sets need to know of a board, worked out on first use.

use super::{CellSet, axes::Rectangular, relation::Relation};
use crate::{Board, Cell, Direction};

const DIRECTIONS: usize = Direction::ALL.len();

pub(crate) struct Tables {
    pub directions: Vec<Direction>,
    /// For each cell and direction, the playable cell that a step leads to.
    pub steps: Vec<[Option<Cell>; DIRECTIONS]>,
    pub(super) playable: CellSet,
    pub(super) shifts: [Relation; DIRECTIONS],
    pub(super) neighbours: Relation,
    pub(super) rectangular: Rectangular,
}

impl Tables {
    fn new(board: &Board) -> Self {
        let geometry = &*board.geometry;
        let step =
            |cell, direction| geometry.step(cell, direction).filter(|&to| !board.is_hole(to));
        let steps: Vec<_> =
            geometry.all().map(|cell| Direction::ALL.map(|way| step(cell, way))).collect();
        let pairs = |direction: Direction| {
            let pair = |from: Cell| Some((from, steps[from.index()][direction as usize]?));
            Vec::from_iter(board.cells().filter_map(pair))
        };
        let pairs = Direction::ALL.map(pairs);
        let edges = board.cells().flat_map(|from| {
            let playable = board.neighbours(from).iter().filter(|&&to| !board.is_hole(to));
            playable.map(move |&to| (from, to))
        });
        let exists = |direction: &Direction| {
            let step = geometry.grid.and_then(|grid| direction.on(grid));
            step.is_some_and(|(_, _, climb)| climb == 0 || board.layers() > 1)
        };
        Self {
            directions: Direction::ALL.into_iter().filter(exists).collect(),
            playable: board.cells().collect(),
            neighbours: Relation::new(board.len(), edges),
            rectangular: Rectangular::new(board, &pairs),
            shifts: pairs.map(|pairs| Relation::new(board.len(), pairs.into_iter())),
            steps,
        }
    }

    pub(super) fn each_shift(&self) -> impl Iterator<Item = &Relation> {
        self.directions.iter().map(|&direction| &self.shifts[direction as usize])
    }
}

impl Board {
    #[inline]
    pub(crate) fn tables(&self) -> &Tables {
        self.tables.get_or_init(|| Tables::new(self))
    }
}
