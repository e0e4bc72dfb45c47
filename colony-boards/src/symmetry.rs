use crate::{
    Board, Cell, CellSet, Grid, Point, automorphisms, cell::move_to_origin, geometry::Geometry,
};

/// A permutation of a board's cells and holes that keeps neighbours and straight lines.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Symmetry(Vec<Cell>);

impl Symmetry {
    /// Where it takes a cell.
    ///
    /// # Panics
    ///
    /// If the cell is not on its board.
    #[inline]
    pub fn apply(&self, cell: Cell) -> Cell {
        self.0[cell.index()]
    }

    /// Where it takes a set of cells.
    ///
    /// ```
    /// let board = colony_boards::Board::preset("ataxx")?;
    /// let corner = board.parse_cell("a1")?.into();
    /// let images = board.symmetries().iter().map(|symmetry| symmetry.apply_set(&corner));
    /// assert_eq!(images.reduce(|all, image| all | image).unwrap().len(), 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If one of the cells is not on its board.
    #[inline]
    pub fn apply_set(&self, set: &CellSet) -> CellSet {
        set.iter().map(|cell| self.apply(cell)).collect()
    }

    /// The image of each cell, by index.
    pub fn as_slice(&self) -> &[Cell] {
        &self.0
    }

    /// The symmetry that undoes this one.
    #[must_use]
    pub fn inverse(&self) -> Self {
        let mut sources = self.0.clone();
        for (index, image) in self.0.iter().enumerate() {
            sources[image.index()] = Cell::new(index);
        }
        Self(sources)
    }
}

impl Board {
    /// The symmetries of the geometry, the identity first. They form a group.
    ///
    /// Holes count as cells: see [`keeps_holes`](Self::keeps_holes). A grid has the rotations and
    /// reflections that fit it, also with the layers in reverse order. An explicit graph has all its
    /// automorphisms, or only the identity if there are over 1,024 or a bounded search does not
    /// finish. They are found on first use.
    ///
    /// ```
    /// let board = colony_boards::Board::preset("hex58")?;
    /// let all = board.symmetries();
    /// assert_eq!(all.len(), 12);
    /// assert_eq!(all.iter().filter(|s| board.keeps_holes(s)).count(), 6);
    /// # Ok::<(), colony_boards::BoardError>(())
    /// ```
    pub fn symmetries(&self) -> &[Symmetry] {
        let geometry = &*self.geometry;
        geometry.symmetries.get_or_init(|| {
            let mut found = match geometry.grid {
                Some(grid) => isometries(grid, geometry),
                None => automorphisms::search(geometry).unwrap_or_default(),
            };
            // The identity sorts before every other permutation.
            found.push(geometry.all().collect());
            found.sort_unstable();
            found.dedup();
            found.into_iter().map(Symmetry).collect()
        })
    }

    /// Whether one of this board's [`symmetries`](Self::symmetries) takes holes to holes.
    pub fn keeps_holes(&self, symmetry: &Symmetry) -> bool {
        self.holes().all(|hole| self.is_hole(symmetry.apply(hole)))
    }
}

fn isometries(grid: Grid, geometry: &Geometry) -> Vec<Vec<Cell>> {
    // Measured from a cell, so that on a hex grid x + y is even and a turn stays in integers.
    let origin = geometry.points[0];
    let centred = |point: &Point| Point { x: point.x - origin.x, y: point.y - origin.y, ..*point };
    let mut points: Vec<_> = geometry.points.iter().map(centred).collect();
    let top = geometry.layers() - 1;
    let turns = if grid == Grid::Hex { 6 } else { 4 };
    let mut found = Vec::new();
    for _ in 0..turns {
        points.iter_mut().for_each(|point| turn(grid, point));
        for (mirrored, upside_down) in [(false, false), (true, false), (false, true), (true, true)]
        {
            let image = |point: &Point| Point {
                x: if mirrored { -point.x } else { point.x },
                y: point.y,
                layer: if upside_down { top - point.layer } else { point.layer },
            };
            let mut images: Vec<_> = points.iter().map(image).collect();
            move_to_origin(&mut images);
            let cells = images.into_iter().map(|point| geometry.cell_at(point));
            found.extend(cells.collect::<Option<Vec<_>>>());
        }
    }
    found
}

/// The grid's smallest anticlockwise turn about the origin.
fn turn(grid: Grid, point: &mut Point) {
    let Point { x, y, .. } = *point;
    (point.x, point.y) = match grid {
        Grid::Hex => ((x - 3 * y) / 2, (x + y) / 2),
        Grid::Square | Grid::Square4 => (-y, x),
    };
}
