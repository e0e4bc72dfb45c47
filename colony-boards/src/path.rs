//! Cheapest paths, by A* and by Dijkstra's algorithm.

use std::{cmp::Reverse, collections::BinaryHeap};

use crate::{Board, Cell, CellSet, Grid, MAX_CELLS, Point};

const UNREACHED: u32 = u32::MAX;

/// A cheapest way from one cell to another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    cells: Vec<Cell>,
    cost: u32,
}

impl Path {
    /// Its cells in order, both ends included.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// What its steps cost together.
    pub fn cost(&self) -> u32 {
        self.cost
    }
}

/// The cells that [`Board::reach`] found, with the cheapest path to each.
#[derive(Clone, Debug)]
pub struct Reach {
    cells: CellSet,
    costs: Vec<u32>,
    /// The cell before each on its path. The origin has itself.
    parents: Vec<Cell>,
}

impl Reach {
    /// The cells within the budget, the origin included.
    pub fn cells(&self) -> &CellSet {
        &self.cells
    }

    /// The least that it costs to get to a cell, if that is within the budget.
    pub fn cost(&self, cell: Cell) -> Option<u32> {
        self.cells.contains(cell).then(|| self.costs[cell.index()])
    }

    /// A cheapest path to a cell, if it is within the budget.
    pub fn path(&self, to: Cell) -> Option<Path> {
        let cost = self.cost(to)?;
        let parent = |&cell: &Cell| Some(self.parents[cell.index()]).filter(|&other| other != cell);
        let mut cells = Vec::from_iter(std::iter::successors(Some(to), parent));
        cells.reverse();
        Some(Path { cells, cost })
    }
}

impl Board {
    /// A cheapest path over playable cells, or `None` if there is none that costs under `u32::MAX`.
    ///
    /// `cost` prices the step from one cell to its neighbour, or forbids it with `None`. A price of
    /// 0 counts as 1, and each is multiplied by the edge's [`weight`](Self::weight). The same
    /// arguments give the same path on every platform.
    ///
    /// ```
    /// let board = colony_boards::Board::preset("hex61")?;
    /// let [from, swamp, to] = ["d5", "e5", "f5"].map(|name| board.parse_cell(name).unwrap());
    /// let path = board.path(from, to, |_, next| Some(if next == swamp { 5 } else { 1 })).unwrap();
    /// assert_eq!(path.cost(), 3);
    /// assert!(!path.cells().contains(&swamp));
    /// # Ok::<(), colony_boards::BoardError>(())
    /// ```
    #[doc(alias = "a_star", alias = "pathfinding")]
    pub fn path(
        &self,
        from: Cell,
        to: Cell,
        cost: impl FnMut(Cell, Cell) -> Option<u32>,
    ) -> Option<Path> {
        if !self.is_playable(to) {
            return None;
        }
        let goal = self.point(to);
        let estimate = |cell| self.fewest_steps(self.point(cell), goal);
        self.search(from, Some(to), u32::MAX, estimate, cost).path(to)
    }

    /// The playable cells that can be reached for `budget` or less, with `cost` as for
    /// [`path`](Self::path). From a hole there are none.
    ///
    /// ```
    /// let board = colony_boards::Board::preset("hex61")?;
    /// let reach = board.reach(board.parse_cell("e5")?, 5, |_, _| Some(2));
    /// assert_eq!(reach.cells().len(), 19);
    /// assert_eq!(reach.cost(board.parse_cell("g5")?), Some(4));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "dijkstra", alias = "field_of_movement")]
    pub fn reach(
        &self,
        from: Cell,
        budget: u32,
        cost: impl FnMut(Cell, Cell) -> Option<u32>,
    ) -> Reach {
        self.search(from, None, budget, |_| 0, cost)
    }

    /// `estimate` never falls by more than 1 in a step, so a cell's cost is final when it is taken.
    fn search(
        &self,
        from: Cell,
        goal: Option<Cell>,
        budget: u32,
        estimate: impl Fn(Cell) -> u32,
        mut cost: impl FnMut(Cell, Cell) -> Option<u32>,
    ) -> Reach {
        let mut cells = CellSet::new();
        let mut costs = vec![UNREACHED; self.len()];
        let mut parents = vec![from; self.len()];
        let mut queue = BinaryHeap::with_capacity(64);
        if self.is_playable(from) {
            costs[from.index()] = 0;
            queue.push(entry(0, 0, from));
        }
        while let Some(Reverse(key)) = queue.pop() {
            let cell = Cell::new(key as usize % MAX_CELLS);
            if !cells.insert(cell) {
                continue;
            }
            if Some(cell) == goal {
                break;
            }
            let so_far = costs[cell.index()];
            let weights = self.geometry.weights.as_ref().map(|all| &all[cell.index()]);
            for (place, &next) in self.neighbours(cell).iter().enumerate() {
                // No step costs less than 1, so the caller need not be asked.
                if costs[next.index()] <= so_far + 1 || self.is_hole(next) {
                    continue;
                }
                let Some(price) = cost(cell, next) else { continue };
                let weight = weights.map_or(1, |weights| weights[place]);
                let total = so_far.saturating_add(price.max(1).saturating_mul(weight));
                if total < costs[next.index()] && total <= budget {
                    costs[next.index()] = total;
                    parents[next.index()] = cell;
                    queue.push(entry(total, estimate(next), next));
                }
            }
        }
        Reach { cells, costs, parents }
    }

    /// The steps that it would take if the grid had every cell; 0 on a graph.
    #[inline]
    fn fewest_steps(&self, from: Point, to: Point) -> u32 {
        let Some(grid) = self.grid() else { return 0 };
        let steps = |(x, y): (i32, i32)| {
            let (x, y) = (x.unsigned_abs(), y.unsigned_abs());
            match grid {
                Grid::Hex => y + x.saturating_sub(y) / 2,
                Grid::Square => x.max(y),
                Grid::Square4 => x + y,
            }
        };
        let offset = (to.x - from.x, to.y - from.y);
        let flat = match &self.geometry.frame {
            Some(frame) => frame.offsets(offset, 1).map(steps).min().unwrap_or(0),
            None => steps(offset),
        };
        (flat + from.layer.abs_diff(to.layer) as u32).min(MAX_CELLS as u32 - 1)
    }
}

/// Orders the queue by the least total, then by nearness to the goal, then by cell.
#[inline]
fn entry(cost: u32, estimate: u32, cell: Cell) -> Reverse<u64> {
    const BITS: u32 = MAX_CELLS.ilog2();
    let total = u64::from(cost) + u64::from(estimate);
    Reverse((total << BITS | u64::from(estimate)) << BITS | cell.index() as u64)
}
