//! Lines for the learner.

use colony_ai::learn::{Features, Inputs, Layout, MoveInputs};
use colony_boards::{Cell, Symmetry};
use colony_rules::Seat;

use crate::position::Stones;
use crate::{Lines, Position};

/// Under gravity, the mark of a cell on which a stone would land. It tells a threat that must be
/// met now from one that has to wait.
const LANDING: usize = 0;

impl Features for Lines {
    fn layout(&self) -> Layout {
        let exactly = if self.layout.exact { "exactly " } else { "" };
        let gravity = if self.gravity { " under gravity" } else { "" };
        let name = format!("{exactly}{} in a row{gravity}", self.k);
        let layout = Layout::board(name, &self.board).with_runs(self.k);
        if !self.gravity {
            return layout;
        }
        let keeps_gravity = |symmetry: &&Symmetry| {
            self.columns().iter().all(|column| {
                let image = Vec::from_iter(column.iter().map(|&cell| symmetry.apply(cell)));
                self.columns().contains(&image)
            })
        };
        layout.with_marks(1).with_symmetries(self.board.symmetries().iter().filter(keeps_gravity))
    }

    #[inline]
    fn inputs(&self, position: &Position, _: Seat, inputs: &mut Inputs) {
        match position.stones {
            Stones::Packed { mover, taken } => {
                let bits = self.packed();
                inputs.place(position.turn, bits.iter(mover));
                inputs.place(position.turn.next(2), bits.iter(mover ^ taken));
                if self.gravity {
                    inputs.mark(LANDING, bits.iter(bits.playable(taken)));
                }
            }
            Stones::Listed(ref owners) => {
                inputs.fill(owners.iter().copied());
                if self.gravity {
                    let columns = self.columns().iter();
                    inputs
                        .mark(LANDING, columns.filter_map(|column| self.landing(position, column)));
                }
            }
        }
    }

    #[inline]
    fn move_inputs(&self, &cell: &Cell) -> MoveInputs {
        MoveInputs::to(cell)
    }
}
