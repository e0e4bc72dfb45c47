use std::sync::OnceLock;

use crate::{Cell, Direction, Grid, Point, Symmetry, names::Names};

/// What boards that differ only in name, holes and starts have in common.
pub(crate) struct Geometry {
    pub grid: Option<Grid>,
    pub points: Vec<Point>,
    pub names: Names,
    pub neighbours: Vec<Vec<Cell>>,
    pub rows: Vec<Vec<Cell>>,
    /// An explicit graph's lines, sorted, each from its lower end.
    pub listed_lines: Vec<Vec<Cell>>,
    pub symmetries: OnceLock<Vec<Symmetry>>,
}

impl Geometry {
    /// `points` must be in index order, and moved to the origin.
    pub fn on_grid(grid: Grid, points: Vec<Point>) -> Self {
        let in_layer = grid.directions().iter().map(|&(x, y)| (x, y, 0));
        let steps: Vec<_> = in_layer.chain([(0, 0, 1)]).collect();
        let mut neighbours = vec![Vec::new(); points.len()];
        for (index, point) in points.iter().enumerate() {
            for &step in &steps {
                if let Some(other) = point.step(step).and_then(|to| search(&points, to)) {
                    neighbours[index].push(other);
                    neighbours[other.index()].push(Cell::new(index));
                }
            }
        }
        neighbours.iter_mut().for_each(|list| list.sort_unstable());
        Self {
            grid: Some(grid),
            names: Names::on_grid(grid, &points),
            rows: reading_rows(&points),
            points,
            neighbours,
            listed_lines: Vec::new(),
            symmetries: OnceLock::new(),
        }
    }

    pub fn len(&self) -> usize {
        self.points.len()
    }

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

    /// The cell or hole one step away.
    pub fn step(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        self.cell_at(self.points[cell.index()].step(direction.on(self.grid?)?)?)
    }

    /// Each pair of neighbours once, the lower index first.
    pub fn edges(&self) -> impl Iterator<Item = (Cell, Cell)> {
        self.all().flat_map(|cell| {
            let neighbours = self.neighbours[cell.index()].iter();
            neighbours.filter_map(move |&other| (cell < other).then_some((cell, other)))
        })
    }
}

impl PartialEq for Geometry {
    fn eq(&self, other: &Self) -> bool {
        self.grid == other.grid
            && self.points == other.points
            && self.names == other.names
            && self.neighbours == other.neighbours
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
