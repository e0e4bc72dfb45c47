//! Making a game, and looking at its positions.

use std::sync::Arc;

use colony_boards::{Board, Cell};
use colony_rules::{Match, Seat, Seed, SetupError};

use crate::picture::{Picture, Tile};
use crate::regions::Regions;
use crate::set::with_width;
use crate::{Colour, Options, Position, Setup};

/// The rules on one board of dealt tiles. A move is a [`Colour`].
#[derive(Clone, Debug)]
pub struct Expansion {
    pub(crate) board: Board,
    pub(crate) colours: usize,
    /// The number of tiles.
    pub(crate) area: u16,
    /// Whether the start was dealt from a seed, and not given as text.
    pub(crate) dealt: bool,
    pub(crate) regions: Arc<Regions>,
    pub(crate) start: Position,
}

impl Expansion {
    /// The game that [`Match::deal`] makes from this setup and seed. Only a match with the same
    /// seed gives a record that verifies.
    ///
    /// # Errors
    /// If the setup is not valid.
    pub fn dealt(setup: Setup, seed: impl Into<Seed>) -> Result<Expansion, SetupError> {
        Ok(Match::<Expansion>::deal(setup, seed)?.game().clone())
    }

    pub(crate) fn from_picture(board: Board, colours: usize, start: &Picture, dealt: bool) -> Self {
        let regions = Arc::new(Regions::new(&board, start.tiles.clone()));
        let start = Position::new(&regions, start);
        Expansion { area: board.cells().count() as u16, board, colours, dealt, regions, start }
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The options that give this game on its [`board`](Expansion::board).
    pub fn options(&self) -> Options {
        Options { colours: self.colours, ..Options::default() }
    }

    /// Every colour of this game.
    #[inline]
    pub fn colours(&self) -> impl ExactSizeIterator<Item = Colour> + use<> {
        (0..self.colours).map(Colour::new)
    }

    /// Whose territory a tile belongs to.
    pub fn owner(&self, position: &Position, cell: Cell) -> Option<Seat> {
        position.owner(&self.regions, (*self.regions.of_cell.get(cell.index())?)?)
    }

    /// The colour that a tile has now; none for a hole.
    pub fn colour(&self, position: &Position, cell: Cell) -> Option<Colour> {
        match self.tile(position, cell) {
            Tile::Hole => None,
            Tile::Neutral(colour) => Some(colour),
            Tile::Owned(seat) => Some(self.seat_colour(position, seat)),
        }
    }

    /// The colour of a seat's territory.
    ///
    /// # Panics
    /// If the seat is not one of the two.
    pub fn seat_colour(&self, position: &Position, seat: Seat) -> Colour {
        position.colours[seat.index()]
    }

    /// How many tiles a seat has.
    #[inline]
    pub fn tiles(&self, position: &Position, seat: Seat) -> usize {
        position.tiles.get(seat.index()).map_or(0, |&tiles| tiles.into())
    }

    /// How many tiles the seat to move gains with a legal colour, those that it cuts off included.
    pub fn gain(&self, position: &Position, colour: Colour) -> usize {
        let regions = &*self.regions;
        with_width!(regions.words, N => regions.size(position.gain::<N>(regions, colour))) as usize
    }

    pub(crate) fn tile(&self, position: &Position, cell: Cell) -> Tile {
        let dealt = self.regions.tiles.get(cell.index()).copied().unwrap_or(Tile::Hole);
        self.owner(position, cell).map_or(dealt, Tile::Owned)
    }

    pub(crate) fn picture(&self, position: &Position) -> Picture {
        let tiles =
            (0..self.board.len()).map(|cell| self.tile(position, Cell::new(cell))).collect();
        Picture { tiles, turn: position.turn, colours: position.colours, idle: position.idle }
    }
}
