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
pub struct CellSet {
    /// Bit `i` is the cell with index `i`. These words are worked on without a branch, and no slow path
    /// borrows them, so the compiler can keep them in registers.
    inline: [u64; INLINE],
    rest: Rest,
}

/// The words beyond the inline ones. The last is never 0, so equal sets have equal words.
type Rest = Option<Box<Words>>;

/// Behind a thin pointer, which keeps a set small.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Words(Vec<u64>);

impl CellSet {
    /// The empty set.
    #[inline]
    pub const fn new() -> Self {
        Self { inline: [0; INLINE], rest: None }
    }

    /// The number of cells.
    #[inline]
    pub fn len(&self) -> usize {
        match self.only_word() {
            Some(only) => only.count_ones() as usize,
            None => self.words().map(|word| word.count_ones() as usize).sum(),
        }
    }

    /// Whether there is no cell.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.only_word() == Some(0)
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
        if index >= self.word_count() {
            self.rest = grown(self.rest.take(), index + 1 - INLINE);
        }
        let word = self.word_mut(index);
        let is_new = *word & bit(cell) == 0;
        *word |= bit(cell);
        is_new
    }

    /// Takes a cell out, and tells whether it was there.
    #[inline]
    pub fn remove(&mut self, cell: Cell) -> bool {
        let was_there = self.contains(cell);
        if was_there {
            *self.word_mut(cell.index() / WORD) ^= bit(cell);
            if self.rest().last() == Some(&0) {
                self.rest = trimmed(self.rest().to_vec());
            }
        }
        was_there
    }

    /// Whether the two have no cell in common.
    #[inline]
    pub fn is_disjoint(&self, other: &Self) -> bool {
        self.words().zip(other.words()).all(|(own, other)| own & other == 0)
    }

    /// Whether every one of these cells is in `other`.
    #[inline]
    pub fn is_subset(&self, other: &Self) -> bool {
        self.words().enumerate().all(|(index, own)| own & !other.word(index) == 0)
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
        match self.only_word() {
            Some(only) => mix(first ^ only),
            None => self.words().fold(first, |key, word| mix(key ^ word)),
        }
    }

    /// The first word, if no other has a cell.
    #[inline]
    fn only_word(&self) -> Option<u64> {
        let [first, b, c, d] = self.inline;
        // Tested in this order, the words are read in the pairs in which they were written.
        (c | d == 0 && self.rest.is_none() && b == 0).then_some(first)
    }

    #[inline]
    fn rest(&self) -> &[u64] {
        self.rest.as_ref().map_or(&[], |rest| &rest.0)
    }

    #[inline]
    fn words(&self) -> impl Iterator<Item = u64> {
        self.inline.iter().chain(self.rest()).copied()
    }

    #[inline]
    fn word_count(&self) -> usize {
        INLINE + self.rest().len()
    }

    #[inline]
    fn word(&self, index: usize) -> u64 {
        self.inline.get(index).or_else(|| self.rest().get(index - INLINE)).copied().unwrap_or(0)
    }

    #[inline]
    fn word_mut(&mut self, index: usize) -> &mut u64 {
        match self.inline.get_mut(index) {
            Some(word) => word,
            None => &mut self.rest.as_mut().expect("the set has this word").0[index - INLINE],
        }
    }

    #[inline]
    fn from_fn(words: usize, word: impl Fn(usize) -> u64) -> Self {
        let inline = std::array::from_fn(|index| if index < words { word(index) } else { 0 });
        Self { inline, rest: if words <= INLINE { None } else { rest_from_fn(words, word) } }
    }
}

/// The rest of a set of so many words.
#[inline(never)]
fn rest_from_fn(words: usize, word: impl Fn(usize) -> u64) -> Rest {
    trimmed((INLINE..words).map(word).collect())
}

#[inline]
fn trimmed(mut words: Vec<u64>) -> Rest {
    let last = words.iter().rposition(|&word| word != 0)?;
    words.truncate(last + 1);
    Some(Box::new(Words(words)))
}

#[cold]
fn grown(rest: Rest, length: usize) -> Rest {
    let mut words = rest.unwrap_or_else(|| Box::new(Words(Vec::new())));
    words.0.resize(length, 0);
    Some(words)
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
        let word = |index: usize| u64::from(index == place) << (cell.index() % WORD);
        let rest = if place < INLINE { None } else { rest_from_fn(place + 1, word) };
        Self { inline: std::array::from_fn(word), rest }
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
