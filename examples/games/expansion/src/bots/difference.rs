//! Counting tiles.

use colony_ai::{Evaluator, Score};
use colony_rules::Seat;

use crate::set::with_width;
use crate::{Colour, Expansion, Position};

/// An evaluator: own tiles minus the opponent's.
#[derive(Clone, Copy, Debug, Default)]
pub struct Difference;

impl Evaluator<Expansion> for Difference {
    #[inline]
    fn evaluate(&mut self, _: &Expansion, position: &Position, seat: Seat) -> Score {
        Score::new(lead(position, seat))
    }

    /// The colours that touch most tiles come first.
    fn order(
        &mut self,
        game: &Expansion,
        position: &Position,
        moves: &[Colour],
        priorities: &mut [i32],
    ) {
        let regions = &*game.regions;
        for (&colour, priority) in moves.iter().zip(priorities) {
            *priority = with_width!(regions.words, N => {
                regions.size(position.frontier::<N>(position.turn) & regions.coloured(colour))
            });
        }
    }
}

#[inline]
pub(super) fn lead(position: &Position, seat: Seat) -> i32 {
    i32::from(position.tiles[seat.index()]) - i32::from(position.tiles[seat.next(2).index()])
}
