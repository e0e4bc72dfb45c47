//! Either of the master's evaluators, so that its search is compiled once.

use colony_rules::Seat;
use colony_rules::colony::{Colony, Move, Position};

use super::ordering::Ordering;
use super::{Handmade, Learned};
use crate::{Evaluator, Score};

#[derive(Clone, Debug)]
pub(super) enum Evaluation {
    Learned(Learned),
    Handmade(Handmade),
}

impl Evaluation {
    pub(super) fn ordering(&self) -> &Ordering {
        match self {
            Evaluation::Learned(learned) => &learned.ordering,
            Evaluation::Handmade(handmade) => &handmade.ordering,
        }
    }
}

impl Evaluator<Colony> for Evaluation {
    #[inline]
    fn evaluate(&mut self, game: &Colony, position: &Position, seat: Seat) -> Score {
        match self {
            Evaluation::Learned(learned) => learned.evaluate(game, position, seat),
            Evaluation::Handmade(handmade) => handmade.evaluate(game, position, seat),
        }
    }

    #[inline]
    fn order(
        &mut self,
        game: &Colony,
        position: &Position,
        moves: &[Move],
        priorities: &mut [i32],
    ) {
        self.ordering().order(game, position, moves, priorities);
    }

    #[inline]
    fn move_id(&self, _: &Colony, mv: &Move) -> Option<usize> {
        Ordering::move_id(mv)
    }
}
