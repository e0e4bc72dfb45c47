//! Steps and rays along a grid.

use serde::{Deserialize, Serialize};

use crate::{Board, Cell, Grid, cell::Step};

/// A way to go from a cell of a grid. North is the top of the mask.
///
/// A hex grid has no `North` or `South`, `square4` no diagonals, and a flat board no `Up` or `Down`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the points of the compass explain themselves")]
pub enum Direction {
    East,
    NorthEast,
    North,
    NorthWest,
    West,
    SouthWest,
    South,
    SouthEast,
    /// To the next layer.
    Up,
    /// To the layer below.
    Down,
}

use Direction::*;

impl Direction {
    pub(crate) const ALL: [Self; 10] =
        [East, NorthEast, North, NorthWest, West, SouthWest, South, SouthEast, Up, Down];

    /// The way back.
    ///
    /// ```
    /// use colony_boards::Direction;
    ///
    /// assert_eq!(Direction::NorthEast.opposite(), Direction::SouthWest);
    /// ```
    #[must_use]
    pub const fn opposite(self) -> Self {
        match self {
            Up => Down,
            Down => Up,
            flat => Self::ALL[(flat as usize + 4) % 8],
        }
    }

    /// The change of position, if the grid has this direction.
    pub(crate) fn on(self, grid: Grid) -> Option<Step> {
        match (self, grid) {
            (North, Grid::Hex) | (NorthEast | NorthWest, Grid::Square4) => None,
            (East, _) => Some((grid.cell_width(), 0, 0)),
            (NorthEast, _) => Some((1, 1, 0)),
            (North, _) => Some((0, 1, 0)),
            (NorthWest, _) => Some((-1, 1, 0)),
            (Up, _) => Some((0, 0, 1)),
            _ => self.opposite().on(grid).map(|(x, y, layer)| (-x, -y, -layer)),
        }
    }
}

impl Board {
    /// The directions of the grid, anticlockwise from east, then up and down. A graph has none.
    ///
    /// ```
    /// assert_eq!(colony_boards::Board::preset("hex61")?.directions().len(), 6);
    /// # Ok::<(), colony_boards::BoardError>(())
    /// ```
    #[inline]
    pub fn directions(&self) -> &[Direction] {
        &self.tables().directions
    }

    /// The playable cell one step away. There is none beyond the rim, in a hole, or against a
    /// one-way edge.
    ///
    /// ```
    /// use colony_boards::{Board, Direction};
    ///
    /// let board = Board::preset("ataxx")?;
    /// let corner = board.parse_cell("a1")?;
    /// assert_eq!(board.step(corner, Direction::NorthEast), board.parse_cell("b2").ok());
    /// assert_eq!(board.step(corner, Direction::West), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If the cell is not on this board.
    #[inline]
    pub fn step(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        self.tables().steps[cell.index()][direction as usize]
    }

    /// The cells that [`step`](Self::step) after step leads to, nearest first. On a wrapped board
    /// the ray ends before it is back at `cell`.
    ///
    /// ```
    /// use colony_boards::{Board, Direction};
    ///
    /// let board = Board::preset("ataxx-cross")?; // with a hole on d4
    /// let ray = board.ray(board.parse_cell("a4")?, Direction::East);
    /// assert!(ray.map(|cell| board.cell_name(cell)).eq(["b4", "c4"]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If the cell is not on this board.
    #[inline]
    pub fn ray(&self, cell: Cell, direction: Direction) -> impl Iterator<Item = Cell> + Clone {
        let next = move |from: &Cell| self.step(*from, direction).filter(|&to| to != cell);
        std::iter::successors(next(&cell), next)
    }
}
