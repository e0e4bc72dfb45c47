//! Sets of cells as bitboards.

mod axes;
mod iter;
mod moves;
mod operators;
mod relation;
mod tables;

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Cell;

pub use iter::Cells;
pub(crate) use tables::Tables;

const WORD: usize = u64::BITS as usize;

/// The words that a set holds without the heap: enough for 16×16.
const INLINE: usize = 4;

/// A set of cells: a bitboard of whatever width the board needs. Serde sees a list of indices.
///
/// `&`, `|`, `^` and `-` work on sets and on references to them. What depends on the board's shape
/// is a method of [`Board`](crate::Board): [`shift`](crate::Board::shift),
/// [`slide`](crate::Board::slide), [`hop`](crate::Board::hop), [`flanked`](crate::Board::flanked),
/// [`around`](crate::Board::around), [`flood`](crate::Board::flood) and
/// [`groups`](crate::Board::groups). On a board of up to 256 cells a set holds no heap memory.
///
/// ```
/// use colony_boards::{Board, CellSet};
///
/// let board = Board::preset("hex91")?;
/// let stones = CellSet::from(board.parse_cell("f6")?);
/// let liberties = board.around(&stones) - &stones;
/// assert_eq!(liberties.len(), 6);
/// assert_eq!((board.playable() - &liberties).len(), 85);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias = "bitboard")]
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct CellSet(Words);

/// Bit `i` is the cell with index `i`. A set has one form, so equal sets have equal words.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Words {
    Inline([u64; INLINE]),
    /// Longer than `Inline`, and the last word is not 0.
    Heap(Vec<u64>),
}

impl CellSet {
    /// The empty set.
    #[inline]
    pub const fn new() -> Self {
        Self(Words::Inline([0; INLINE]))
    }

    /// The number of cells.
    #[inline]
    pub fn len(&self) -> usize {
        match self.0 {
            Words::Inline([only, b, c, d]) if b | c | d == 0 => only.count_ones() as usize,
            _ => self.words().iter().map(|word| word.count_ones() as usize).sum(),
        }
    }

    /// Whether there is no cell.
    #[inline]
    pub fn is_empty(&self) -> bool {
        matches!(self.0, Words::Inline([a, b, c, d]) if a | b | c | d == 0)
    }

    /// Whether the cell is one of these.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.word(cell.index() / WORD) & bit(cell) != 0
    }

    /// Adds a cell, and tells whether it is new.
    ///
    /// ```
    /// use colony_boards::{Cell, CellSet};
    ///
    /// let mut set = CellSet::new();
    /// assert!(set.insert(Cell::new(300)) && !set.insert(Cell::new(300)));
    /// assert!(set.remove(Cell::new(300)) && set.is_empty());
    /// ```
    #[inline]
    pub fn insert(&mut self, cell: Cell) -> bool {
        let index = cell.index() / WORD;
        if index >= self.words().len() {
            self.grow(index + 1);
        }
        let word = &mut self.words_mut()[index];
        let is_new = *word & bit(cell) == 0;
        *word |= bit(cell);
        is_new
    }

    /// Takes a cell out, and tells whether it was there.
    #[inline]
    pub fn remove(&mut self, cell: Cell) -> bool {
        let was_there = self.contains(cell);
        if was_there {
            self.words_mut()[cell.index() / WORD] ^= bit(cell);
            self.trim();
        }
        was_there
    }

    /// Whether the two have no cell in common.
    #[inline]
    pub fn is_disjoint(&self, other: &Self) -> bool {
        self.words().iter().zip(other.words()).all(|(own, other)| own & other == 0)
    }

    /// Whether every one of these cells is in `other`.
    #[inline]
    pub fn is_subset(&self, other: &Self) -> bool {
        self.words().iter().enumerate().all(|(index, own)| own & !other.word(index) == 0)
    }

    /// A hash of the set and `seed`, the same on every platform. Chain it for the key of a position.
    ///
    /// ```
    /// use colony_boards::{Cell, CellSet};
    ///
    /// let black = CellSet::from(Cell::new(3));
    /// let white = CellSet::from(Cell::new(4));
    /// assert_ne!(black.key(white.key(0)), white.key(black.key(0)));
    /// ```
    #[inline]
    pub fn key(&self, seed: u64) -> u64 {
        // Each step can be undone, so sets that differ in one word never collide. The seed is mixed
        // before the first word meets it, or a small seed could stand in for a cell.
        let mix = |key: u64| {
            let product = (key ^ key >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            product ^ product >> 32
        };
        let first = mix(!seed);
        match self.0 {
            Words::Inline([only, b, c, d]) if b | c | d == 0 => mix(first ^ only),
            _ => self.words().iter().fold(first, |key, word| mix(key ^ word)),
        }
    }

    #[inline]
    fn words(&self) -> &[u64] {
        match &self.0 {
            Words::Inline(words) => words,
            Words::Heap(words) => words,
        }
    }

    /// After clearing bits, call [`trim`](Self::trim).
    #[inline]
    fn words_mut(&mut self) -> &mut [u64] {
        match &mut self.0 {
            Words::Inline(words) => words,
            Words::Heap(words) => words,
        }
    }

    #[inline]
    fn word(&self, index: usize) -> u64 {
        self.words().get(index).copied().unwrap_or(0)
    }

    #[inline]
    fn from_fn(words: usize, word: impl Fn(usize) -> u64) -> Self {
        if words <= INLINE {
            let padded = |index| if index < words { word(index) } else { 0 };
            return Self(Words::Inline(std::array::from_fn(padded)));
        }
        let mut set = Self(Words::Heap((0..words).map(word).collect()));
        set.trim();
        set
    }

    #[cold]
    fn grow(&mut self, words: usize) {
        self.0 = Words::Heap((0..words).map(|index| self.word(index)).collect());
    }

    #[inline]
    fn trim(&mut self) {
        if let Words::Heap(words) = &mut self.0 {
            while words.len() > INLINE && words.last() == Some(&0) {
                words.pop();
            }
            if let Ok(few) = words[..].try_into() {
                self.0 = Words::Inline(few);
            }
        }
    }
}

#[inline]
fn bit(cell: Cell) -> u64 {
    1 << (cell.index() % WORD)
}

impl Default for CellSet {
    #[inline]
    fn default() -> Self {
        Self::new()
    }
}

impl From<Cell> for CellSet {
    #[inline]
    fn from(cell: Cell) -> Self {
        let place = cell.index() / WORD;
        Self::from_fn(INLINE.max(place + 1), |index| if index == place { bit(cell) } else { 0 })
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(Cell::index)).finish()
    }
}

impl Serialize for CellSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Vec::from_iter(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for CellSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Vec::<Cell>::deserialize(deserializer)?.into_iter().collect())
    }
}
