//! Making a position from stones that come from outside.

use colony_boards::Cell;
use colony_rules::Seat;

use crate::position::Stones;
use crate::text::LETTERS;
use crate::{Lines, Position};

impl Lines {
    /// The position with these stones, if their numbers, columns and lines fit the rules.
    pub(crate) fn position_of(&self, owners: Vec<Option<Seat>>) -> Result<Position, String> {
        let owner = |cell: &Cell| owners[cell.index()];
        let stones = || self.board.cells().filter_map(|cell| Some((cell, owner(&cell)?)));
        let placed = stones().count();
        for (index, letter) in LETTERS[..self.seats].iter().enumerate() {
            let found = stones().filter(|(_, seat)| seat.index() == index).count();
            let due = (placed + self.seats - 1 - index) / self.seats;
            if found != due {
                return Err(format!("of {placed} stones {letter} must have {due}, not {found}"));
            }
        }
        let mut pairs = self.layout.columns.iter().flat_map(|column| column.windows(2));
        let floating = pairs.find(|pair| owner(&pair[0]).is_none() && owner(&pair[1]).is_some());
        if let Some(pair) = floating.filter(|_| self.gravity) {
            return Err(format!("the stone on {} is in mid-air", self.board.cell_name(pair[1])));
        }

        let turn = Seat::new(placed % self.seats);
        let winner = self.winner_of(&owners, Seat::new((placed + self.seats - 1) % self.seats))?;
        let key = stones().fold(0, |key, (cell, seat)| key ^ self.keys[cell.index()][seat.index()]);
        let room = (self.board.cells().count() - placed) as u16;
        let stones = match &self.bits {
            Some(bits) => Stones::Packed {
                mover: stones().filter(|&(_, seat)| seat == turn).map(|(c, _)| bits.bit(c)).sum(),
                taken: stones().map(|(cell, _)| bits.bit(cell)).sum(),
            },
            None => Stones::Listed(owners.into()),
        };
        Ok(Position { stones, key, room, turn, winner })
    }

    /// The first line ends the game, so the `last` seat's last stone must be part of every line.
    fn winner_of(&self, owners: &[Option<Seat>], last: Seat) -> Result<Option<Seat>, String> {
        let owner = |cell: &Cell| owners[cell.index()];
        let runs = self.layout.runs(|a, b| owner(a) == owner(b));
        let won =
            runs.filter(|run| owner(&run[0]).is_some() && self.layout.is_line(run.len(), self.k));
        let lines: Vec<&[Cell]> = won.flat_map(|run| run.windows(self.k)).collect();
        let Some(first) = lines.first() else { return Ok(None) };
        let is_on_top = |cell: &Cell| {
            self.layout.column(*cell).iter().rfind(|other| owner(other).is_some()) == Some(cell)
        };
        let could_be_last = |cell: &Cell| {
            owner(cell) == Some(last)
                && (!self.gravity || is_on_top(cell))
                && lines.iter().all(|line| line.contains(cell))
        };
        if first.iter().any(could_be_last) {
            return Ok(Some(last));
        }
        Err(format!("play went on after the line through {}", self.board.cell_name(first[0])))
    }
}
