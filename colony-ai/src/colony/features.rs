//! Colony for the general learner, which takes any seats and teams.

use colony_boards::Cell;
use colony_rules::colony::{Colony, Move, Position};
use colony_rules::{Game, Seat, Seats};

use super::cells;
use crate::learn::{Features, Inputs, Layout, MoveInputs};

impl Features for Colony {
    fn layout(&self) -> Layout {
        Layout::board("colony", self.board()).without_lines()
    }

    #[inline]
    fn inputs(&self, position: &Position, _: Seat, inputs: &mut Inputs) {
        for word in 0..cells::word_count(self.board()) {
            for seat in Seats::all(self.seats()).iter() {
                let pieces = cells::members(word, self.bitboard(position, seat, word));
                inputs.place(seat, pieces.map(Cell::new));
            }
        }
    }

    #[inline]
    fn move_inputs(&self, mv: &Move) -> MoveInputs {
        MoveInputs::to(mv.target()).with_source(mv.source())
    }
}
