use crate::{Board, Cell, CellSet, automorphisms, geometry::Geometry, isometries};

/// A permutation of a board's cells and holes that keeps edges, straight lines, terrain and regions.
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
    #[inline]
    pub fn as_slice(&self) -> &[Cell] {
        &self.0
    }

    /// The symmetry that undoes this one.
    ///
    /// ```
    /// # use colony_boards::Board;
    /// let board = Board::preset("ataxx")?;
    /// let cell = board.parse_cell("b1")?;
    /// assert!(board.symmetries().iter().all(|turn| turn.inverse().apply(turn.apply(cell)) == cell));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
    /// reflections that fit it, also with the layers in reverse order, and if it is wrapped also
    /// the translations, where there are 128 or fewer. An explicit graph has all its automorphisms,
    /// or only the identity if there are over 1,024 or a bounded search does not finish. Each keeps
    /// one-way edges, weights and terrain, and takes every region onto itself. They are found on
    /// first use.
    ///
    /// ```
    /// let board = colony_boards::Board::preset("hex58")?;
    /// let all = board.symmetries();
    /// assert_eq!(all.len(), 12);
    /// assert_eq!(all.iter().filter(|s| board.keeps_holes(s)).count(), 6);
    /// # Ok::<(), colony_boards::BoardError>(())
    /// ```
    pub fn symmetries(&self) -> &[Symmetry] {
        let all = self.geometry.symmetries.get_or_init(|| search(&self.geometry));
        if self.marks.is_empty() {
            return all;
        }
        let kept = all.iter().filter(|symmetry| self.marks.are_kept_by(symmetry));
        self.marks.symmetries.get_or_init(|| kept.cloned().collect())
    }

    /// Whether one of this board's [`symmetries`](Self::symmetries) takes holes to holes.
    pub fn keeps_holes(&self, symmetry: &Symmetry) -> bool {
        self.holes().all(|hole| self.is_hole(symmetry.apply(hole)))
    }
}

fn search(geometry: &Geometry) -> Vec<Symmetry> {
    let mut found = match geometry.grid {
        Some(grid) => isometries::search(grid, geometry),
        None => automorphisms::search(geometry).unwrap_or_default(),
    };
    // The identity sorts before every other permutation.
    found.push(geometry.all().collect());
    found.sort_unstable();
    found.dedup();
    let keeps_edges = |symmetry: &Symmetry| {
        let image = |from, to| geometry.weight(symmetry.apply(from), symmetry.apply(to));
        geometry.has_plain_edges()
            || geometry.steps().all(|(from, to)| image(from, to) == geometry.weight(from, to))
    };
    found.into_iter().map(Symmetry).filter(keeps_edges).collect()
}
