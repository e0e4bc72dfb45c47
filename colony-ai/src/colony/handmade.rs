//! An evaluation for any board, without learning.

use std::sync::Arc;

use colony_rules::colony::{Colony, Move, Position};
use colony_rules::{Game, Seat, Seats};

use super::material::lead;
use super::ordering::Ordering;
use super::{PIECE, cells};
use crate::{Evaluator, Score};

/// A piece with no empty neighbour, which cannot be flipped yet.
const SHELTERED: i32 = PIECE / 2;
/// The worth of a cell without neighbours, over that of the best connected one.
const REMOTE: i32 = PIECE / 2;
/// The seat to move is about to gain.
const TEMPO: i32 = 2 * PIECE;

/// Counts pieces, and favours those that are hard to flip. It suits any board and any seats.
#[derive(Clone, Debug)]
pub struct Handmade {
    places: Arc<[Place]>,
    open: Vec<u64>,
    empty: Vec<u64>,
    pub(super) ordering: Ordering,
}

#[derive(Debug)]
struct Place {
    worth: i32,
    /// The neighbours, by word.
    near: Vec<(usize, u64)>,
}

impl Handmade {
    /// The evaluator for this game's board.
    pub fn new(game: &Colony) -> Handmade {
        let board = game.board();
        let around =
            |cell| board.neighbours(cell).iter().copied().filter(|&cell| board.is_playable(cell));
        let most = board.cells().map(|cell| around(cell).count()).max().unwrap_or(0).max(1);
        let place = |cell| Place {
            worth: PIECE + REMOTE * most.saturating_sub(around(cell).count()) as i32 / most as i32,
            near: cells::words(board, around(cell))
                .into_iter()
                .enumerate()
                .filter(|&(_, bits)| bits != 0)
                .collect(),
        };
        let open = cells::words(board, board.cells());
        let places = (0..board.len()).map(colony_boards::Cell::new).map(place).collect();
        Handmade { places, empty: open.clone(), open, ordering: Ordering::new(game, None) }
    }
}

impl Evaluator<Colony> for Handmade {
    fn evaluate(&mut self, game: &Colony, position: &Position, seat: Seat) -> Score {
        for (word, (empty, open)) in self.empty.iter_mut().zip(&self.open).enumerate() {
            let seats = Seats::all(game.seats()).iter();
            *empty = seats.fold(*open, |empty, seat| empty & !game.bitboard(position, seat, word));
        }
        let worth = |cell: usize| {
            let Place { worth, near } = &self.places[cell];
            let exposed =
                near.iter().fold(0, |exposed, &(word, bits)| exposed | bits & self.empty[word]);
            worth + SHELTERED * i32::from(exposed == 0)
        };
        lead(game, seat, |seat| {
            let pieces = (0..self.open.len())
                .flat_map(|word| cells::members(word, game.bitboard(position, seat, word)));
            pieces.map(worth).sum::<i32>() + TEMPO * i32::from(seat == position.turn())
        })
    }

    #[inline]
    fn order(
        &mut self,
        game: &Colony,
        position: &Position,
        moves: &[Move],
        priorities: &mut [i32],
    ) {
        self.ordering.order(game, position, moves, priorities);
    }

    #[inline]
    fn move_id(&self, _: &Colony, mv: &Move) -> Option<usize> {
        Ordering::move_id(mv)
    }
}
