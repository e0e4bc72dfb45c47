//! From a set to its cells, and back.

use std::{borrow::Borrow, iter::FusedIterator};

use super::{CellSet, WORD};
use crate::Cell;

/// The cells of a [`CellSet`] in index order. `S` is the set, or a reference to it.
#[derive(Clone, Debug)]
pub struct Cells<S> {
    set: S,
    index: usize,
    /// What is left of the word at `index`.
    rest: u64,
}

impl<S: Borrow<CellSet>> Cells<S> {
    #[inline]
    fn new(set: S) -> Self {
        Self { rest: set.borrow().word(0), index: 0, set }
    }
}

impl<S: Borrow<CellSet>> Iterator for Cells<S> {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        while self.rest == 0 {
            let set = self.set.borrow();
            self.index = Some(self.index + 1).filter(|&next| next < set.word_count())?;
            self.rest = set.word(self.index);
        }
        let cell = Cell::of_bit(self.index * WORD + self.rest.trailing_zeros() as usize);
        self.rest &= self.rest - 1;
        Some(cell)
    }

    #[inline]
    fn fold<B, F: FnMut(B, Cell) -> B>(self, mut folded: B, mut step: F) -> B {
        let set = self.set.borrow();
        let words = if set.only_word().is_some() { 1 } else { set.word_count() };
        for index in self.index..words {
            let mut rest = if index == self.index { self.rest } else { set.word(index) };
            while rest != 0 {
                folded = step(folded, Cell::of_bit(index * WORD + rest.trailing_zeros() as usize));
                rest &= rest - 1;
            }
        }
        folded
    }
}

impl<S: Borrow<CellSet>> FusedIterator for Cells<S> {}

impl CellSet {
    /// The cells in index order.
    ///
    /// ```
    /// use colony_boards::{Cell, CellSet};
    ///
    /// let set = CellSet::from_iter([70, 2].map(Cell::new));
    /// assert!(set.iter().map(Cell::index).eq([2, 70]));
    /// ```
    #[inline]
    pub fn iter(&self) -> Cells<&Self> {
        Cells::new(self)
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells<Self>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        Cells::new(self)
    }
}

impl IntoIterator for &CellSet {
    type Item = Cell;
    type IntoIter = Cells<Self>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        Cells::new(self)
    }
}

impl<C: Borrow<Cell>> Extend<C> for CellSet {
    #[inline]
    fn extend<I: IntoIterator<Item = C>>(&mut self, cells: I) {
        for cell in cells {
            self.insert(*cell.borrow());
        }
    }
}

impl<C: Borrow<Cell>> FromIterator<C> for CellSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = C>>(cells: I) -> Self {
        let mut set = Self::new();
        set.extend(cells);
        set
    }
}
