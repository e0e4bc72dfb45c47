//! What a board does to a whole set of cells. Holes are ignored in every argument, and are in no result.

use super::{
    CellSet, INLINE, WORD,
    axes::{Bits, Rectangular},
};
use crate::{Board, Cell, Direction};

/// Evaluates `$fast` on a board that has the fast path, and `$general` on any other.
macro_rules! on_axes {
    ($board:expr, $axes:ident => $fast:expr, else $general:expr) => {
        match &$board.tables().rectangular {
            Rectangular::Narrow($axes) => $fast.into_set(),
            Rectangular::Wide($axes) => $fast.into_set(),
            Rectangular::No => {
                // Word by word, or the fast paths' result would have to share its place in memory.
                let CellSet { inline: [a, b, c, d], rest } = $general;
                CellSet { inline: [a, b, c, d], rest }
            }
        }
    };
}

impl Board {
    /// The playable [`cells`](Self::cells) as a set. Subtract a set from it for the complement.
    #[inline]
    pub fn playable(&self) -> &CellSet {
        &self.tables().playable
    }

    /// Where one [`step`](Self::step) takes each cell of the set.
    ///
    /// ```
    /// use colony_boards::{Board, Direction};
    ///
    /// let board = Board::preset("ataxx")?;
    /// let bottom_row = board.playable() - board.shift(board.playable(), Direction::North);
    /// assert_eq!(bottom_row.len(), 7);
    /// # Ok::<(), colony_boards::BoardError>(())
    /// ```
    #[inline]
    pub fn shift(&self, set: &CellSet, direction: Direction) -> CellSet {
        self.tables().shifts[direction as usize].image(set)
    }

    /// What sliding pieces attack in one direction: the cells of `open` up to the first that is
    /// not, and that one too.
    ///
    /// ```
    /// use colony_boards::{Board, CellSet, Direction};
    ///
    /// let board = Board::preset("ataxx")?;
    /// let rook = CellSet::from(board.parse_cell("a1")?);
    /// let empty = board.playable() - CellSet::from(board.parse_cell("a3")?);
    /// let attacks = board.slide(&rook, Direction::North, &empty);
    /// assert!(attacks.iter().map(|cell| board.cell_name(cell)).eq(["a2", "a3"]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn slide(&self, from: &CellSet, direction: Direction, open: &CellSet) -> CellSet {
        let shift = &self.tables().shifts[direction as usize];
        shift.image(&(shift.fill(from, open) | from))
    }

    /// Where pieces land that hop in any direction over an unbroken run of one or more cells of
    /// `over`. The empty ones among them are the moves of Reversi.
    ///
    /// ```
    /// use colony_boards::{Board, BoardSpec, Cell, CellSet, Grid};
    ///
    /// let board = Board::try_from(BoardSpec::new(Grid::Square, ". . . . ."))?;
    /// let over = CellSet::from_iter([1, 2].map(Cell::new));
    /// assert_eq!(board.hop(&Cell::new(0).into(), &over), Cell::new(3).into());
    /// # Ok::<(), colony_boards::BoardError>(())
    /// ```
    #[inline(always)]
    pub fn hop(&self, from: &CellSet, over: &CellSet) -> CellSet {
        on_axes!(self, axes => axes.hop(Bits::of(from), Bits::of(over)), else self.hop_anywhere(from, over))
    }

    /// The unbroken straight runs of `between` that begin next to `cell`, and are closed by a cell
    /// of `ends`: what a piece on `cell` takes by custodial capture.
    ///
    /// ```
    /// use colony_boards::{Board, BoardSpec, Cell, CellSet, Grid};
    ///
    /// let board = Board::try_from(BoardSpec::new(Grid::Square, ". . . . ."))?;
    /// let rival = CellSet::from_iter([0, 2, 3].map(Cell::new));
    /// let taken = board.flanked(Cell::new(1), &rival, &Cell::new(4).into());
    /// assert!(taken.iter().map(Cell::index).eq([2, 3]));
    /// # Ok::<(), colony_boards::BoardError>(())
    /// ```
    #[inline(always)]
    pub fn flanked(&self, cell: Cell, between: &CellSet, ends: &CellSet) -> CellSet {
        on_axes!(self, axes => axes.flanked(Bits::bit(cell), Bits::of(between), Bits::of(ends)),
            else self.flanked_anywhere(cell, between, ends))
    }

    /// The [`neighbours`](Self::neighbours) of all the cells of a set, which may be in it too.
    ///
    /// ```
    /// let board = colony_boards::Board::preset("ataxx")?;
    /// assert_eq!(board.around(&board.parse_cell("a1")?.into()).len(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "dilate")]
    #[inline]
    pub fn around(&self, set: &CellSet) -> CellSet {
        on_axes!(self, axes => axes.around(Bits::of(set)), else self.tables().neighbours.image(set))
    }

    /// Flood fill: the cells of `within` that are seeds, or that steps over `within` lead to from one.
    ///
    /// ```
    /// use colony_boards::{Board, BoardSpec, Cell, Grid};
    ///
    /// let board = Board::try_from(BoardSpec::new(Grid::Square, ". . # ."))?;
    /// assert_eq!(board.flood(&Cell::new(0).into(), board.playable()).len(), 2);
    /// # Ok::<(), colony_boards::BoardError>(())
    /// ```
    #[inline]
    pub fn flood(&self, seeds: &CellSet, within: &CellSet) -> CellSet {
        let seeds = seeds & within & self.playable();
        on_axes!(self, axes => axes.flood(Bits::of(&seeds), Bits::of(within)),
            else self.flood_anywhere(seeds, within))
    }

    /// The connected groups of a set, in the order of their lowest cells. A one-way edge joins its
    /// cells like any other.
    ///
    /// ```
    /// use colony_boards::{Board, BoardSpec, Grid};
    ///
    /// let board = Board::try_from(BoardSpec::new(Grid::Square, ". . # ."))?;
    /// assert!(board.groups(board.playable()).map(|group| group.len()).eq([2, 1]));
    /// # Ok::<(), colony_boards::BoardError>(())
    /// ```
    #[doc(alias = "components")]
    pub fn groups(&self, set: &CellSet) -> impl Iterator<Item = CellSet> + use<'_> {
        let mut left = set & self.playable();
        std::iter::from_fn(move || {
            let first = CellSet::from(left.iter().next()?);
            let group = match &self.geometry.undirected {
                Some(edges) => self.flood_along(edges, first, &left),
                None => self.flood(&first, &left),
            };
            left -= &group;
            Some(group)
        })
    }

    #[inline]
    fn hop_anywhere(&self, from: &CellSet, over: &CellSet) -> CellSet {
        let landings = self.tables().each_shift().map(|shift| shift.image(&shift.fill(from, over)));
        landings.fold(CellSet::new(), |all, some| all | some) - over
    }

    #[inline]
    fn flanked_anywhere(&self, cell: Cell, between: &CellSet, ends: &CellSet) -> CellSet {
        let mut taken = CellSet::new();
        if !self.is_playable(cell) {
            return taken;
        }
        for &direction in self.directions() {
            let ray = self.ray(cell, direction);
            let end = ray.clone().enumerate().find(|&(_, other)| !between.contains(other));
            if let Some((length, _)) = end.filter(|&(_, end)| ends.contains(end)) {
                taken.extend(ray.take(length));
            }
        }
        taken
    }

    #[inline]
    fn flood_anywhere(&self, seeds: CellSet, within: &CellSet) -> CellSet {
        // On a large board a wave costs more than a visit to each of its few cells.
        if self.len() > INLINE * WORD {
            return self.flood_along(&self.geometry.neighbours, seeds, within);
        }
        self.tables().neighbours.fill(&seeds, within) | seeds
    }

    #[inline]
    fn flood_along(&self, edges: &[Vec<Cell>], mut reached: CellSet, within: &CellSet) -> CellSet {
        let mut waiting = Vec::from_iter(&reached);
        while let Some(cell) = waiting.pop() {
            for &other in &edges[cell.index()] {
                if within.contains(other) && !self.is_hole(other) && reached.insert(other) {
                    waiting.push(other);
                }
            }
        }
        reached
    }
}
