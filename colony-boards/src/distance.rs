use crate::{Board, Cell, MAX_CELLS};

const WORD: usize = u64::BITS as usize;

/// A breadth-first walk: the cells at distance 0, 1, 2… from an origin, each ring unsorted.
pub(crate) struct Rings<'a> {
    neighbours: &'a [Vec<Cell>],
    origin: Option<Cell>,
    last: Vec<Cell>,
    seen: [u64; MAX_CELLS / WORD],
}

impl<'a> Rings<'a> {
    pub fn new(neighbours: &'a [Vec<Cell>], origin: Cell) -> Self {
        assert!(origin.index() < neighbours.len(), "{origin:?} is not on this board");
        Self { neighbours, origin: Some(origin), last: Vec::new(), seen: [0; MAX_CELLS / WORD] }
    }
}

impl Iterator for Rings<'_> {
    type Item = Vec<Cell>;

    fn next(&mut self) -> Option<Vec<Cell>> {
        let mut ring = Vec::new();
        let around = self.last.iter().flat_map(|cell| &self.neighbours[cell.index()]);
        for cell in self.origin.take().into_iter().chain(around.copied()) {
            let (word, bit) = (cell.index() / WORD, 1 << (cell.index() % WORD));
            if self.seen[word] & bit == 0 {
                self.seen[word] |= bit;
                ring.push(cell);
            }
        }
        self.last.clone_from(&ring);
        (!ring.is_empty()).then_some(ring)
    }
}

impl Board {
    /// The cells and holes at exactly this [`distance`](Self::distance), in index order.
    ///
    /// Only cells within that distance are visited, however large the board is.
    ///
    /// ```
    /// # use colony_boards::Board;
    /// let board = Board::preset("ataxx")?;
    /// assert_eq!(board.ring(board.parse_cell("d4")?, 2).len(), 16);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If the cell is not on this board.
    pub fn ring(&self, cell: Cell, distance: usize) -> Vec<Cell> {
        let mut rings = Rings::new(&self.geometry.neighbours, cell);
        let mut ring = rings.nth(distance).unwrap_or_default();
        ring.sort_unstable();
        ring
    }

    /// The fewest steps from `a` to `b` over cells and holes, or `None` if no path joins them.
    /// It follows one-way edges and ignores weights; [`path`](Self::path) goes round holes.
    ///
    /// ```
    /// use colony_boards::{Board, BoardSpec, Cell, Grid};
    ///
    /// let (left, right) = (Cell::new(0), Cell::new(2));
    /// let board = Board::try_from(BoardSpec::new(Grid::Square, ". # ."))?;
    /// assert_eq!(board.distance(left, right), Some(2));
    /// # Ok::<(), colony_boards::BoardError>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If `a` is not on this board.
    pub fn distance(&self, a: Cell, b: Cell) -> Option<usize> {
        Rings::new(&self.geometry.neighbours, a).position(|ring| ring.contains(&b))
    }
}
