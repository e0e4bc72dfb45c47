//! How promising a move is, from tables of what stands around its two cells.
//!
//! It is for two seats on up to 64 cells. How the entries are numbered is part of the weights format.

pub(super) mod basic;
pub(super) mod tactical;

use colony_boards::{Board, Cell};
use colony_rules::colony::Move;

use super::cells;

/// A count of neighbours is one of this many values.
const COUNTS: usize = 9;

/// A move's priority is the sum of its entries, in hundredths of a piece.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Policy {
    /// The hand-made one, and that of format 1.
    Basic(Box<basic::Table>),
    /// That of format 2. Its length follows from the board.
    Tactical(Vec<i16>),
}

impl Policy {
    pub(crate) fn entries(&self) -> &[i16] {
        match self {
            Policy::Basic(entries) => &entries[..],
            Policy::Tactical(entries) => entries,
        }
    }
}

/// The cells around each cell, holes included.
#[derive(Debug)]
pub(crate) struct Rings {
    pub(crate) near: [u64; 64],
    pub(crate) within_two: [u64; 64],
    cells: usize,
}

impl Rings {
    /// `None` on more than 64 cells.
    pub(crate) fn new(board: &Board) -> Option<Rings> {
        let ring = |cell: usize, distance| match cell < board.len() {
            true => cells::words(board, board.ring(Cell::new(cell), distance))[0],
            false => 0,
        };
        (board.len() <= 64).then(|| Rings {
            near: std::array::from_fn(|cell| ring(cell, 1)),
            within_two: std::array::from_fn(|cell| ring(cell, 1) | ring(cell, 2)),
            cells: board.len(),
        })
    }
}

/// A move's source and target. A copy counts as a move from its target, and a pass has neither.
#[inline(always)]
fn ends(mv: &Move) -> Option<(usize, usize)> {
    let to = mv.target()?;
    Some((mv.source().unwrap_or(to).index(), to.index()))
}
