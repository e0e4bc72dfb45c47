use std::sync::OnceLock;

use crate::{
    Cell, Direction, Grid, Naming, Point, Symmetry, cell::Step, names::Names, wrap::Frame,
};

/// What boards that differ only in name, holes, starts and marks have in common.
pub(crate) struct Geometry {
    pub grid: Option<Grid>,
    /// Only on a wrapped board.
    pub frame: Option<Frame>,
    pub points: Vec<Point>,
    pub names: Names,
    /// Where a step from each cell can lead, sorted.
    pub neighbours: Vec<Vec<Cell>>,
    /// The same with every edge both ways, if some are one-way.
    pub undirected: Option<Vec<Vec<Cell>>>,
    /// The weight of each step in `neighbours`, unless all are 1.
    pub weights: Option<Vec<Vec<u32>>>,
    pub rows: Vec<Vec<Cell>>,
    /// An explicit graph's lines, sorted, each from its lower end.
    pub listed_lines: Vec<Vec<Cell>>,
    pub symmetries: OnceLock<Vec<Symmetry>>,
}

impl Geometry {
    /// `points` must be in index order, and moved to the origin.
    pub fn on_grid(grid: Grid, points: Vec<Point>, frame: Option<Frame>, naming: Naming) -> Self {
        let mut geometry = Self {
            grid: Some(grid),
            frame,
            names: Names::on_grid(grid, naming, &points),
            rows: reading_rows(&points),
            points,
            neighbours: Vec::new(),
            undirected: None,
            weights: None,
            listed_lines: Vec::new(),
            symmetries: OnceLock::new(),
        };
        let in_layer = grid.directions().iter().map(|&(x, y)| (x, y, 0));
        let steps: Vec<_> = in_layer.chain([(0, 0, 1)]).collect();
        let mut neighbours = vec![Vec::new(); geometry.len()];
        for cell in geometry.all() {
            for other in steps.iter().filter_map(|&step| geometry.beyond(cell, step)) {
                neighbours[cell.index()].push(other);
                neighbours[other.index()].push(cell);
            }
        }
        neighbours.iter_mut().for_each(|list| list.sort_unstable());
        geometry.neighbours = neighbours;
        geometry
    }

    pub fn len(&self) -> usize {
        self.points.len()
    }

    #[inline]
    pub fn all(&self) -> impl DoubleEndedIterator<Item = Cell> + Clone + use<> {
        (0..self.len()).map(Cell::new)
    }

    pub fn layers(&self) -> usize {
        self.points.last().map_or(1, |point| point.layer + 1)
    }

    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        match self.grid {
            Some(_) => search(&self.points, point),
            None => self.all().find(|cell| self.points[cell.index()] == point),
        }
    }

    /// As [`cell_at`](Self::cell_at), but the point may lie beyond a wrapped side.
    pub fn cell_near(&self, point: Point) -> Option<Cell> {
        self.cell_at(self.frame.map_or(point, |frame| frame.reduce(point)))
    }

    /// The cell or hole that lies a step away, whether or not an edge leads there.
    pub fn beyond(&self, cell: Cell, step: Step) -> Option<Cell> {
        self.cell_near(self.points[cell.index()].step(step)?)
    }

    /// The cell or hole that a step leads to.
    pub fn step(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        let other = self.beyond(cell, direction.on(self.grid?)?)?;
        self.weight(cell, other).map(|_| other)
    }

    #[inline]
    pub fn weight(&self, from: Cell, to: Cell) -> Option<u32> {
        let place = self.neighbours[from.index()].binary_search(&to).ok()?;
        Some(self.weights.as_ref().map_or(1, |weights| weights[from.index()][place]))
    }

    /// For each cell, those that an edge joins to it in either direction.
    pub fn touching(&self) -> &[Vec<Cell>] {
        self.undirected.as_ref().unwrap_or(&self.neighbours)
    }

    /// Each edge in each direction in which it leads.
    pub fn steps(&self) -> impl Iterator<Item = (Cell, Cell)> {
        self.all().flat_map(|from| self.neighbours[from.index()].iter().map(move |&to| (from, to)))
    }

    /// Whether every edge leads both ways and weighs 1.
    pub fn has_plain_edges(&self) -> bool {
        self.undirected.is_none() && self.weights.is_none()
    }
}

impl PartialEq for Geometry {
    fn eq(&self, other: &Self) -> bool {
        self.grid == other.grid
            && self.frame == other.frame
            && self.points == other.points
            && self.names == other.names
            && self.neighbours == other.neighbours
            && self.weights == other.weights
            && self.listed_lines == other.listed_lines
    }
}

impl Eq for Geometry {}

fn search(points: &[Point], point: Point) -> Option<Cell> {
    let found = points.binary_search_by_key(&point.order(), |other| other.order());
    found.ok().map(Cell::new)
}

fn reading_rows(points: &[Point]) -> Vec<Vec<Cell>> {
    let cells: Vec<_> = (0..points.len()).map(Cell::new).collect();
    let row_of = |cell: &Cell| (points[cell.index()].layer, -points[cell.index()].y);
    let mut rows: Vec<_> =
        cells.chunk_by(|a, b| row_of(a) == row_of(b)).map(<[Cell]>::to_vec).collect();
    rows.sort_by_key(|row| row_of(&row[0]));
    rows
}
