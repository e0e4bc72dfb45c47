//! The rules.

use colony_boards::Cell;
use colony_rules::{Game, IllegalMove, MoveList, Outcome, Seat, Status, perfect_information};

use crate::position::Stones;
use crate::{Lines, Position};

perfect_information!(Lines);

impl Game for Lines {
    type State = Position;
    type Move = Cell;

    #[inline]
    fn seats(&self) -> usize {
        self.seats
    }

    fn start(&self) -> Position {
        self.start.clone()
    }

    #[inline]
    fn status(&self, position: &Position) -> Status {
        match position.winner {
            Some(winner) => Status::Over(Outcome::win(winner)),
            None if position.room == 0 => Status::Over(Outcome::draw(self.seats)),
            None => Status::Turn(position.turn),
        }
    }

    #[inline]
    fn moves(&self, position: &Position, _: Seat, out: &mut MoveList<Cell>) {
        match position.stones {
            Stones::Packed { taken, .. } => {
                let bits = self.packed();
                out.extend(bits.iter(bits.playable(taken)));
            }
            Stones::Listed(ref owners) => self.list_moves(owners, out),
        }
    }

    #[inline]
    fn count_moves(&self, position: &Position, _: Seat) -> usize {
        match position.stones {
            _ if !self.gravity => position.empty_cells(),
            Stones::Packed { taken, .. } => self.packed().playable(taken).count_ones() as usize,
            Stones::Listed(ref owners) => {
                let tops = self.layout.columns.iter().filter_map(|column| column.last());
                tops.filter(|top| owners[top.index()].is_none()).count()
            }
        }
    }

    #[inline(always)]
    fn apply_unchecked(&self, position: &Position, &cell: &Cell) -> Position {
        let seat = position.turn;
        let (stones, wins) = match position.stones {
            Stones::Packed { mover, taken } => {
                let bits = self.packed();
                let bit = bits.bit(cell);
                let stones = Stones::Packed { mover: mover ^ taken, taken: taken | bit };
                (stones, bits.has_line(mover | bit))
            }
            Stones::Listed(ref owners) => {
                let (owners, wins) = self.place(owners, cell, seat);
                (Stones::Listed(owners), wins)
            }
        };
        Position {
            stones,
            // The number of stones settles whose turn it is, so the key covers that too.
            key: position.key ^ self.keys[cell.index()][seat.index()],
            room: position.room - 1,
            turn: seat.next(self.seats),
            winner: wins.then_some(seat),
        }
    }

    fn check(&self, position: &Position, &cell: &Cell) -> Result<(), IllegalMove> {
        if self.status(position).is_over() {
            return Err(IllegalMove::GAME_OVER);
        }
        if cell.index() >= self.board.len() {
            return Err(IllegalMove::new("that cell is off the board"));
        }
        let name = self.board.cell_name(cell);
        let cause = if self.board.is_hole(cell) {
            format!("{name} is a hole")
        } else if self.gravity {
            match self.landing(position, self.layout.column(cell)) {
                Some(landing) if landing == cell => return Ok(()),
                Some(landing) => {
                    format!("a stone lands on {}, not on {name}", self.board.cell_name(landing))
                }
                None => format!("column {} is full", self.column_name(cell)),
            }
        } else if self.owner(position, cell).is_some() {
            format!("{name} is taken")
        } else {
            return Ok(());
        };
        Err(IllegalMove::new(cause))
    }

    #[inline]
    fn key(&self, position: &Position) -> Option<u64> {
        Some(position.key)
    }
}

type Owners = Box<[Option<Seat>]>;

impl Lines {
    fn list_moves(&self, owners: &[Option<Seat>], out: &mut MoveList<Cell>) {
        let is_empty = |cell: &Cell| owners[cell.index()].is_none();
        if self.gravity {
            let columns = self.layout.columns.iter();
            out.extend(columns.filter_map(|column| column.iter().copied().find(is_empty)));
        } else {
            out.extend(self.board.cells().filter(is_empty));
        }
    }

    /// The owners after a stone is placed, and whether it wins.
    fn place(&self, before: &[Option<Seat>], cell: Cell, seat: Seat) -> (Owners, bool) {
        let mut owners = Owners::from(before);
        owners[cell.index()] = Some(seat);
        (owners, self.layout.completes(cell, self.k, |cell| before[cell.index()] == Some(seat)))
    }
}
