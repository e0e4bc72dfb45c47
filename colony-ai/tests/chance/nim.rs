//! Take one to three sticks; whoever takes the last one wins. Leaving a multiple of four wins.

use colony_rules::{Game, MoveList, Outcome, Seat, Status};

#[derive(Clone, Copy)]
pub struct Nim {
    sticks: u32,
    fewest: u32,
}

impl Nim {
    pub fn of(sticks: u32) -> Nim {
        Nim { sticks, fewest: 1 }
    }

    /// A seat may take nothing, and the pile is too large ever to run out.
    pub fn endless() -> Nim {
        Nim { sticks: u32::MAX, fewest: 0 }
    }
}

impl Game for Nim {
    type State = (u32, Seat);
    type Move = u32;

    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> (u32, Seat) {
        (self.sticks, Seat::FIRST)
    }

    fn status(&self, &(sticks, turn): &(u32, Seat)) -> Status {
        if sticks == 0 { Status::Over(Outcome::win(turn.next(2))) } else { Status::Turn(turn) }
    }

    fn moves(&self, &(sticks, _): &(u32, Seat), _: Seat, out: &mut MoveList<u32>) {
        out.extend(self.fewest..=sticks.min(3));
    }

    fn apply_unchecked(&self, &(sticks, turn): &(u32, Seat), take: &u32) -> (u32, Seat) {
        (sticks - take, turn.next(2))
    }
}

colony_rules::perfect_information!(Nim);
