//! Counting pieces.

use colony_rules::colony::{Colony, Move, Position};
use colony_rules::{Game, Seat, Seats};

use crate::{Evaluator, Score};

/// The score of a lead of one piece.
pub const PIECE: i32 = 100;

/// Scores a side's pieces less those of its rivals, or their mean if there are several sides.
#[derive(Clone, Copy, Debug, Default)]
pub struct Material;

impl Evaluator<Colony> for Material {
    #[inline]
    fn evaluate(&mut self, game: &Colony, position: &Position, seat: Seat) -> Score {
        lead(game, seat, |seat| PIECE * game.pieces(position, seat) as i32)
    }

    fn order(
        &mut self,
        game: &Colony,
        position: &Position,
        moves: &[Move],
        priorities: &mut [i32],
    ) {
        for (&mv, priority) in moves.iter().zip(priorities) {
            *priority = gain(game, position, mv);
        }
    }
}

/// What the side of `seat` is worth, less the mean of the other sides.
#[inline]
pub(super) fn lead(game: &Colony, seat: Seat, worth: impl Fn(Seat) -> i32) -> Score {
    if game.seats() == 2 {
        return Score::new(worth(seat) - worth(seat.next(2)));
    }
    let team = game.team(seat);
    let rivals = Seats::all(game.seats()).without(team);
    let sides = rivals.iter().filter(|&rival| game.team(rival).first() == Some(rival)).count();
    let total = |seats: Seats| seats.iter().map(&worth).sum::<i32>();
    Score::new(total(team) - total(rivals) / sides as i32)
}

/// By how much a move raises the mover's pieces less all its rivals'.
#[inline]
pub(super) fn gain(game: &Colony, position: &Position, mv: Move) -> i32 {
    let lead = |to| 2 * game.flips(position, to) as i32 + i32::from(mv.source().is_none());
    PIECE * mv.target().map_or(0, lead)
}
