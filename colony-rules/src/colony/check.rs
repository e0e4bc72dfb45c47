//! Why a move is illegal.

use colony_boards::Cell;

use super::{Colony, Move, MoveKind, Position};
use crate::IllegalMove;

impl Colony {
    /// For a game that is not over.
    pub(super) fn check_move(&self, position: &Position, mv: Move) -> Result<(), IllegalMove> {
        let refuse = |reason: String| Err(IllegalMove::new(reason));
        let name = |cell| self.board.cell_name(cell);
        match mv.kind() {
            MoveKind::Pass if self.can_move(position, position.turn) => {
                Err(IllegalMove::new("a seat cannot pass while it has a move"))
            }
            MoveKind::Pass => Ok(()),
            MoveKind::Copy { to } => {
                self.check_target(position, to)?;
                let is_parent = |cell: Cell| {
                    position.owner(cell) == Some(position.turn)
                        && self.board.weight(cell, to).is_some()
                };
                // Only over a one-way edge can a parent be no neighbour of its copy.
                let mut neighbours = self.board.neighbours(to).iter().copied();
                if neighbours.any(is_parent) || self.board.cells().any(is_parent) {
                    return Ok(());
                }
                refuse(format!("no piece of seat {} is next to {}", position.turn, name(to)))
            }
            MoveKind::Jump { from, to } => {
                self.check_source(position, from)?;
                self.check_exists(to)?;
                let mut far = self.reach.far[from.index()].iter();
                if far.any(|part| {
                    part.word == to.index() / 64 && part.bits >> (to.index() % 64) & 1 == 1
                }) {
                    return self.check_target(position, to);
                }
                let (source, target) = (name(from), name(to));
                match self.board.distance(from, to) {
                    Some(0) => refuse(format!("the source equals the target, {target}")),
                    Some(steps) => refuse(format!(
                        "{target} is at distance {steps} from {source}, and a jump covers 2"
                    )),
                    None => refuse(format!("no path leads from {source} to {target}")),
                }
            }
        }
    }

    pub(super) fn check_source(&self, position: &Position, from: Cell) -> Result<(), IllegalMove> {
        self.check_exists(from)?;
        let name = self.board.cell_name(from);
        match position.owner(from) {
            Some(owner) if owner == position.turn => Ok(()),
            Some(owner) => Err(IllegalMove::new(format!(
                "the piece on {name} is seat {owner}'s, and seat {} is to move",
                position.turn
            ))),
            None => Err(IllegalMove::new(format!("there is no piece on {name}"))),
        }
    }

    fn check_target(&self, position: &Position, to: Cell) -> Result<(), IllegalMove> {
        self.check_exists(to)?;
        let fault = match position.owner(to) {
            Some(_) => "occupied",
            None if self.board.is_hole(to) => "a hole",
            None => return Ok(()),
        };
        Err(IllegalMove::new(format!("{} is {fault}", self.board.cell_name(to))))
    }

    fn check_exists(&self, cell: Cell) -> Result<(), IllegalMove> {
        if cell.index() < self.board.len() {
            return Ok(());
        }
        Err(IllegalMove::new(format!("the board has no cell with index {}", cell.index())))
    }
}
