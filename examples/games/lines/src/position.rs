//! The state of a game.

use colony_rules::Seat;

/// The stones on the board. Read them with [`Lines::owner`](crate::Lines::owner).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) stones: Stones,
    pub(crate) key: u64,
    /// How many cells are empty.
    pub(crate) room: u16,
    /// The seat after the one that moved last.
    pub(crate) turn: Seat,
    pub(crate) winner: Option<Seat>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Stones {
    /// Two seats on a board that has [`Bits`](crate::bits::Bits).
    Packed { mover: u64, taken: u64 },
    /// The owner of each cell.
    Listed(Box<[Option<Seat>]>),
}

impl Position {
    /// The seat to move, or that would be if the game went on.
    #[inline]
    pub fn turn(&self) -> Seat {
        self.turn
    }

    /// How many cells are empty.
    #[inline]
    pub fn empty_cells(&self) -> usize {
        self.room.into()
    }
}
