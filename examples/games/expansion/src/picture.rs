//! A position tile by tile: the form in which it is dealt, read and written.

use colony_boards::Board;
use colony_rules::{Rng, Seat};

use crate::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tile {
    Hole,
    Neutral(Colour),
    Owned(Seat),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Picture {
    /// One for each cell and hole.
    pub tiles: Vec<Tile>,
    pub turn: Seat,
    /// The colour of each seat's territory.
    pub colours: [Colour; 2],
    pub idle: u8,
}

impl Picture {
    /// Draws each tile's colour in index order. The last one is drawn from the colours that the
    /// first does not have. Records depend on this order.
    pub fn deal(board: &Board, count: usize, rng: &mut Rng) -> Picture {
        let cells: Vec<usize> = board.cells().map(|cell| cell.index()).collect();
        let mut drawn: Vec<usize> = cells[1..].iter().map(|_| rng.below(count)).collect();
        drawn.push((drawn[0] + 1 + rng.below(count - 1)) % count);

        let mut tiles = vec![Tile::Hole; board.len()];
        for (&cell, &colour) in cells.iter().zip(&drawn) {
            tiles[cell] = Tile::Neutral(Colour::new(colour));
        }
        let corners = [0, cells.len() - 1];
        for (seat, corner) in corners.into_iter().enumerate() {
            for cell in crate::regions::flood(board, &tiles, cells[corner]) {
                tiles[cell] = Tile::Owned(Seat::new(seat));
            }
        }
        let colours = corners.map(|corner| Colour::new(drawn[corner]));
        Picture { tiles, turn: Seat::FIRST, colours, idle: 0 }
    }
}
