mod build;

use serde::{Deserialize, Serialize};

use crate::{Board, Cell, Grid, Point};

macro_rules! index_type {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(u16);

        impl $name {
            /// The one with this index.
            ///
            /// # Panics
            ///
            /// If `index` does not fit in 16 bits.
            #[inline]
            pub const fn new(index: usize) -> Self {
                assert!(index <= u16::MAX as usize, "the index must fit in 16 bits");
                Self(index as u16)
            }

            /// The index, dense from 0.
            #[inline]
            pub const fn index(self) -> usize {
                self.0 as usize
            }
        }
    };
}

index_type! {
    /// A corner of a [`HexMesh`], shared by up to three cells. Serde sees a number.
    ///
    /// Indices run layer by layer, bottom to top, left to right.
    Corner
}

index_type! {
    /// An edge of a [`HexMesh`], shared by up to two cells. Serde sees a number.
    ///
    /// Indices follow the edge's lower corner, then its higher one.
    Edge
}

/// The corners, edges and coastline of a hex board's playable cells.
///
/// A hole is a lake, and each layer stands alone. Lists are in index order unless stated. Methods
/// panic on a cell, corner or edge that is out of range.
///
/// ```
/// use colony_boards::{Board, BoardSpec, Grid};
///
/// let board = Board::try_from(BoardSpec::new(Grid::Hex, " . .\n. . .\n . ."))?;
/// let mesh = board.mesh().expect("a hex board");
/// assert_eq!((mesh.corners().len(), mesh.edges().len()), (24, 30));
/// assert_eq!(mesh.coasts()[0].len(), 18);
/// # Ok::<(), colony_boards::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HexMesh {
    cells: Vec<CellLinks>,
    corners: Vec<CornerLinks>,
    edges: Vec<EdgeLinks>,
    coasts: Vec<Vec<Edge>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct CellLinks {
    corners: Vec<Corner>,
    edges: Vec<Edge>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct CornerLinks {
    point: Point,
    cells: Vec<Cell>,
    edges: Vec<Edge>,
    neighbours: Vec<Corner>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct EdgeLinks {
    corners: [Corner; 2],
    cells: Vec<Cell>,
}

impl Board {
    /// Works out the corners, edges and coastline; `None` unless the grid is hex and does not wrap.
    ///
    /// ```
    /// # use colony_boards::Board;
    /// assert!(Board::preset("hex61")?.mesh().is_some());
    /// assert!(Board::preset("ataxx")?.mesh().is_none());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn mesh(&self) -> Option<HexMesh> {
        (self.grid() == Some(Grid::Hex) && self.wrap().is_none()).then(|| HexMesh::of(self))
    }
}

impl HexMesh {
    /// All corners.
    #[inline]
    pub fn corners(&self) -> impl ExactSizeIterator<Item = Corner> + Clone + use<> {
        (0..self.corners.len()).map(Corner::new)
    }

    /// All edges.
    #[inline]
    pub fn edges(&self) -> impl ExactSizeIterator<Item = Edge> + Clone + use<> {
        (0..self.edges.len()).map(Edge::new)
    }

    /// A cell's six corners, anticlockwise from the bottom; none for a hole.
    #[inline]
    pub fn cell_corners(&self, cell: Cell) -> &[Corner] {
        &self.cells[cell.index()].corners
    }

    /// A cell's six edges; none for a hole. Edge `i` joins its corners `i` and `i + 1`.
    #[inline]
    pub fn cell_edges(&self, cell: Cell) -> &[Edge] {
        &self.cells[cell.index()].edges
    }

    /// The one to three cells that meet at a corner.
    #[inline]
    pub fn corner_cells(&self, corner: Corner) -> &[Cell] {
        &self.corners[corner.index()].cells
    }

    /// The two or three edges that meet at a corner.
    #[inline]
    pub fn corner_edges(&self, corner: Corner) -> &[Edge] {
        &self.corners[corner.index()].edges
    }

    /// The corners at the far ends of [`corner_edges`](Self::corner_edges), in the same order.
    #[inline]
    pub fn corner_neighbours(&self, corner: Corner) -> &[Corner] {
        &self.corners[corner.index()].neighbours
    }

    /// Where to draw a corner: `x` in half cells, `y` in thirds of a row.
    ///
    /// In these units the centre of a cell whose point is `(x, y)` lies at `(x, 3 * y)`.
    #[inline]
    pub fn corner_point(&self, corner: Corner) -> Point {
        self.corners[corner.index()].point
    }

    /// An edge's ends. Going from the first to the second, its first cell is on the left.
    #[inline]
    pub fn edge_corners(&self, edge: Edge) -> [Corner; 2] {
        self.edges[edge.index()].corners
    }

    /// The cells beside an edge: two inland, one on the coast.
    #[inline]
    pub fn edge_cells(&self, edge: Edge) -> &[Cell] {
        &self.edges[edge.index()].cells
    }

    /// The edge that joins two corners.
    pub fn edge_between(&self, a: Corner, b: Corner) -> Option<Edge> {
        let place = self.corner_neighbours(a).iter().position(|&far| far == b)?;
        Some(self.corner_edges(a)[place])
    }

    /// The coastline: one closed loop of edges for each island and each lake.
    ///
    /// A loop starts at its lowest edge and keeps the land on its left, so each edge's second corner
    /// is the next edge's first. The first loop is the outer coast of the lowest island.
    #[inline]
    pub fn coasts(&self) -> &[Vec<Edge>] {
        &self.coasts
    }
}
