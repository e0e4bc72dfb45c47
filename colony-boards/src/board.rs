use std::{
    fmt,
    sync::{Arc, OnceLock},
};

use serde::{Deserialize, Serialize};

use crate::{BoardSpec, Cell, Grid, Point, Start, geometry::Geometry, marks::Marks, set::Tables};

/// A validated, immutable board. Clones share their data.
///
/// Get one from [`preset`](Self::preset), [`rectangle`](Self::rectangle), a board file's text
/// (`text.parse()`) or a [`BoardSpec`] (`Board::try_from`). Serde sees its spec.
///
/// A *hole* has an index, a name and neighbours like any cell, but nothing may stand on it.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "BoardSpec", into = "BoardSpec")]
pub struct Board {
    pub(crate) name: Option<Arc<str>>,
    pub(crate) base_name: Option<Arc<str>>,
    pub(crate) is_hole: Arc<[bool]>,
    pub(crate) starts: Arc<[Start]>,
    pub(crate) geometry: Arc<Geometry>,
    pub(crate) marks: Arc<Marks>,
    pub(crate) tables: Arc<OnceLock<Tables>>,
}

impl Board {
    /// The name in the board's file.
    #[inline]
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The name, or that of the board from which [`with_holes`](Self::with_holes) made this one. A
    /// game that takes its usual rules from a board's name should ask for this. It is not stored.
    ///
    /// ```
    /// let open = colony_boards::Board::preset("ataxx")?;
    /// let gapped = open.with_holes([open.parse_cell("d4")?]);
    /// assert_eq!((gapped.name(), gapped.base_name()), (None, Some("ataxx")));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn base_name(&self) -> Option<&str> {
        self.base_name.as_deref()
    }

    /// The grid, or `None` for an explicit graph.
    #[inline]
    pub fn grid(&self) -> Option<Grid> {
        self.geometry.grid
    }

    /// The number of cells and holes together.
    #[inline]
    #[expect(clippy::len_without_is_empty, reason = "a board is never empty")]
    pub fn len(&self) -> usize {
        self.is_hole.len()
    }

    /// The playable cells in index order, without holes.
    ///
    /// ```
    /// # use colony_boards::Board;
    /// let board = Board::preset("hex58")?;
    /// assert_eq!((board.cells().count(), board.holes().count(), board.len()), (58, 3, 61));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> + Clone {
        self.geometry.all().filter(|&cell| !self.is_hole(cell))
    }

    /// The holes in index order.
    #[inline]
    pub fn holes(&self) -> impl DoubleEndedIterator<Item = Cell> + Clone {
        self.geometry.all().filter(|&cell| self.is_hole(cell))
    }

    /// Whether this is one of the board's holes.
    #[inline]
    pub fn is_hole(&self, cell: Cell) -> bool {
        self.is_hole.get(cell.index()) == Some(&true)
    }

    /// Whether the cell is on the board and not a hole: the check for a cell from outside.
    ///
    /// ```
    /// # use colony_boards::Board;
    /// let board = Board::preset("hex58")?;
    /// assert!(board.holes().all(|hole| !board.is_playable(hole)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn is_playable(&self, cell: Cell) -> bool {
        self.is_hole.get(cell.index()) == Some(&false)
    }

    /// The same geometry, shared, with these holes in place of the present ones.
    ///
    /// Starts, terrain and regions lose the cells that became holes, and a start that leaves a seat
    /// without any cell is dropped. If the holes differ, the name is kept only as the
    /// [`base_name`](Self::base_name).
    ///
    /// ```
    /// let open = colony_boards::Board::preset("ataxx")?;
    /// let gapped = open.with_holes([open.parse_cell("d4")?]);
    /// assert_eq!(gapped.cells().count(), 48);
    /// assert_eq!(gapped.fingerprint(), open.fingerprint());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If one of the cells is not on this board.
    #[must_use]
    pub fn with_holes(&self, holes: impl IntoIterator<Item = Cell>) -> Self {
        let mut is_hole = vec![false; self.len()];
        for cell in holes {
            is_hole[cell.index()] = true;
        }
        if *is_hole == *self.is_hole {
            return self.clone();
        }
        let starts = self.starts.iter();
        let holes = self.geometry.all().filter(|cell| is_hole[cell.index()]).collect();
        Self {
            name: None,
            base_name: self.base_name.clone(),
            marks: Arc::new(self.marks.without(&holes)),
            starts: starts.filter_map(|start| start.without(&is_hole)).collect(),
            is_hole: is_hole.into(),
            geometry: Arc::clone(&self.geometry),
            tables: Arc::default(),
        }
    }

    /// The cells and holes that touch this one, in index order. A one-way edge counts only from
    /// its start.
    ///
    /// ```
    /// # use colony_boards::{Board, Grid};
    /// let board = Board::rectangle(Grid::Square4, 3, 3)?;
    /// assert_eq!(board.neighbours(board.parse_cell("b2")?).len(), 4);
    /// assert_eq!(board.neighbours(board.parse_cell("a1")?).len(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If the cell is not on this board.
    #[inline]
    pub fn neighbours(&self, cell: Cell) -> &[Cell] {
        &self.geometry.neighbours[cell.index()]
    }

    /// Cells and holes in reading order: layer by layer, top row first, left to right.
    ///
    /// No row is empty. An explicit graph has one row, in index order.
    ///
    /// ```
    /// # use colony_boards::{Board, Grid};
    /// let board = Board::rectangle(Grid::Square, 3, 2)?;
    /// assert_eq!(Vec::from_iter(board.rows().iter().map(Vec::len)), [3, 3]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn rows(&self) -> &[Vec<Cell>] {
        &self.geometry.rows
    }

    /// Where to draw a cell.
    ///
    /// ```
    /// # use colony_boards::Board;
    /// let board = Board::preset("hex58")?;
    /// assert!(board.cells().all(|cell| board.cell_at(board.point(cell)) == Some(cell)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If the cell is not on this board.
    #[inline]
    pub fn point(&self, cell: Cell) -> Point {
        self.geometry.points[cell.index()]
    }

    /// The cell or hole drawn at this point.
    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        self.geometry.cell_at(point)
    }

    /// The number of layers: 1 for a flat board.
    pub fn layers(&self) -> usize {
        self.geometry.layers()
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
            && self.is_hole == other.is_hole
            && self.starts == other.starts
            && self.geometry == other.geometry
            && self.marks == other.marks
    }
}

impl Eq for Board {}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Board").field(&self.to_spec()).finish()
    }
}
