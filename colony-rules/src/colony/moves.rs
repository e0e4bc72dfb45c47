//! A move of Colony.

use std::fmt;

use colony_boards::Cell;
use serde::{Deserialize, Serialize};

/// A copy, a jump or a pass, in four bytes. [`kind`](Move::kind) takes it apart.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "MoveKind", into = "MoveKind")]
#[repr(transparent)]
pub struct Move(u32);

const _: () = assert!(size_of::<Move>() == 4);

/// What a [`Move`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum MoveKind {
    /// A new piece appears next to one of the mover's.
    Copy {
        /// The empty cell.
        to: Cell,
    },
    /// A piece moves over a distance of 2.
    Jump {
        /// The cell that it leaves.
        from: Cell,
        /// The empty cell.
        to: Cell,
    },
    /// The seat has pieces, but none can move.
    Pass,
}

impl Move {
    /// The move of a seat that has no other.
    pub const PASS: Move = Move(u32::MAX);

    /// The target is in the low half and the source in the high half. A copy has this flag, and its
    /// target as its source, so that one formula applies both kinds.
    pub(super) const COPY_FLAG: u32 = 1 << 31;
    pub(super) const SOURCE_SHIFT: u32 = 16;
    const CELL_MASK: u32 = colony_boards::MAX_CELLS as u32 - 1;

    /// A copy onto `to`.
    #[inline]
    pub const fn copy(to: Cell) -> Move {
        Move::copy_index(to.index() as u32)
    }

    /// A jump from `from` to `to`.
    #[inline]
    pub const fn jump(from: Cell, to: Cell) -> Move {
        Move::jump_indices(from.index() as u32, to.index() as u32)
    }

    /// What the move does.
    #[inline]
    pub fn kind(self) -> MoveKind {
        let to = Cell::new(self.target_index());
        match self {
            Move::PASS => MoveKind::Pass,
            _ if self.is_copy() => MoveKind::Copy { to },
            _ => MoveKind::Jump { from: Cell::new(self.source_index()), to },
        }
    }

    /// The cell that a piece lands on; `None` for a pass.
    #[inline]
    pub fn target(self) -> Option<Cell> {
        (self != Move::PASS).then(|| Cell::new(self.target_index()))
    }

    /// The cell that a jump leaves; `None` for a copy or a pass.
    #[inline]
    pub fn source(self) -> Option<Cell> {
        (self.0 & Move::COPY_FLAG == 0).then(|| Cell::new(self.source_index()))
    }

    #[inline]
    pub(super) const fn copy_index(to: u32) -> Move {
        Move(Move::jump_indices(to, to).0 | Move::COPY_FLAG)
    }

    #[inline]
    pub(super) const fn jump_indices(from: u32, to: u32) -> Move {
        Move(from << Move::SOURCE_SHIFT | to)
    }

    /// For a move that is not a pass.
    #[inline]
    pub(super) const fn is_copy(self) -> bool {
        self.0 & Move::COPY_FLAG != 0
    }

    #[inline]
    pub(super) const fn target_index(self) -> usize {
        (self.0 & Move::CELL_MASK) as usize
    }

    #[inline]
    pub(super) const fn source_index(self) -> usize {
        (self.0 >> Move::SOURCE_SHIFT & Move::CELL_MASK) as usize
    }
}

impl From<MoveKind> for Move {
    fn from(kind: MoveKind) -> Move {
        match kind {
            MoveKind::Copy { to } => Move::copy(to),
            MoveKind::Jump { from, to } => Move::jump(from, to),
            MoveKind::Pass => Move::PASS,
        }
    }
}

impl From<Move> for MoveKind {
    fn from(mv: Move) -> MoveKind {
        mv.kind()
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.kind().fmt(f)
    }
}
