//! Counting pieces.

use colony_rules::colony::{Colony, Move, Position};
use colony_rules::{Game, Seat};

use crate::{Evaluator, Score};

/// The score of a lead of one piece.
pub const PIECE: i32 = 100;

/// Scores a side's pieces less those of its rivals, or their mean if there are several sides.
#[derive(Clone, Copy, Debug, Default)]
pub struct Material;

impl Evaluator<Colony> for Material {
    #[inline]
    fn evaluate(&mut self, game: &Colony, position: &Position, seat: Seat) -> Score {
        lead(
            game,
            seat,
            #[inline(always)]
            |seat| PIECE * game.pieces(position, seat) as i32,
        )
    }

    fn order(
        &mut self,
        game: &Colony,
        position: &Position,
        moves: &[Move],
        priorities: &mut [i32],
    ) {
        game.count_flips(position, moves, priorities);
        for (&mv, priority) in moves.iter().zip(priorities) {
            *priority = gain_by(mv, *priority);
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
    let mut own = 0;
    let mut rivals = 0;
    let mut sides = 0;
    for other in (0..game.seats()).map(Seat::new) {
        let worth = worth(other);
        if team.contains(other) {
            own += worth;
        } else {
            rivals += worth;
            sides += i32::from(game.team(other).first() == Some(other));
        }
    }
    Score::new(own - rivals / sides)
}

/// By how much a move raises the mover's pieces less all its rivals'.
#[inline]
pub(super) fn gain(game: &Colony, position: &Position, mv: Move) -> i32 {
    gain_by(mv, mv.target().map_or(0, |to| game.flips(position, to) as i32))
}

#[inline]
fn gain_by(mv: Move, flips: i32) -> i32 {
    let is_copy = mv.source().is_none() & (mv != Move::PASS);
    PIECE * (2 * flips + i32::from(is_copy))
}
