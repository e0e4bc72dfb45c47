//! Sets of cells as words of bits.

use colony_boards::{Board, Cell};

pub(super) fn word_count(board: &Board) -> usize {
    board.len().div_ceil(64)
}

pub(super) fn words(board: &Board, cells: impl IntoIterator<Item = Cell>) -> Vec<u64> {
    let mut words = vec![0; word_count(board)];
    cells.into_iter().for_each(|cell| words[cell.index() / 64] |= 1 << (cell.index() % 64));
    words
}

#[inline(always)]
pub(super) fn contains(words: &[u64], cell: usize) -> bool {
    words[cell / 64] >> (cell % 64) & 1 == 1
}

/// The cells in word number `word`, lowest first.
#[inline(always)]
pub(super) fn members(word: usize, mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(64 * word + bit)
    })
}
