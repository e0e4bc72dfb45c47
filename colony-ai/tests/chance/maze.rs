//! Random game trees, with repeated turns, teams, dice and early ends.

use colony_rules::{Chances, Game, MoveList, Outcome, Seat, Seats, Status};

#[derive(Clone, Copy, Debug)]
pub struct Maze {
    pub seed: u64,
    pub seats: usize,
    pub teams: usize,
    pub depth: u32,
    pub has_dice: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    hash: u64,
    depth: u32,
}

impl Spot {
    /// An arbitrary but fixed number below `bound`, one for each `question`.
    pub fn pick(&self, question: u64, bound: usize) -> usize {
        (mix(self.hash ^ mix(question)) % bound as u64) as usize
    }
}

fn mix(word: u64) -> u64 {
    let product = u128::from(word ^ 0x5555_1234_abcd_9876) * 0x9e37_79b9_7f4a_7c15;
    (product >> 64) as u64 ^ product as u64
}

impl Maze {
    /// Two to four seats, alone or in two teams.
    pub fn varied(seed: u64, depth: u32, has_dice: bool) -> Maze {
        let (seats, teams) = [(2, 2), (3, 3), (4, 2)][seed as usize % 3];
        Maze { seed, seats, teams, depth, has_dice }
    }
}

impl Game for Maze {
    type State = Spot;
    type Move = usize;

    fn seats(&self) -> usize {
        self.seats
    }

    fn start(&self) -> Spot {
        Spot { hash: self.seed, depth: 0 }
    }

    fn key(&self, spot: &Spot) -> Option<u64> {
        Some(spot.hash)
    }

    fn status(&self, spot: &Spot) -> Status {
        let seat = Seat::new(spot.pick(0, self.seats));
        if spot.depth == 0 {
            Status::Turn(Seat::FIRST)
        } else if spot.depth == self.depth || spot.pick(1, 8) == 0 {
            let is_drawn = spot.pick(2, 5) == 0;
            Status::Over(if is_drawn {
                Outcome::draw(self.seats)
            } else {
                Outcome::win(self.team(seat))
            })
        } else if self.has_dice && spot.pick(3, 3) == 0 {
            Status::Chance
        } else {
            Status::Turn(seat)
        }
    }

    fn moves(&self, spot: &Spot, _: Seat, out: &mut MoveList<usize>) {
        out.extend(0..if spot.depth == 0 { 4 } else { 1 + spot.pick(4, 3) });
    }

    fn chances(&self, spot: &Spot, out: &mut Chances<usize>) {
        for result in 0..=spot.pick(4, 3) {
            out.push(result, 1 + spot.pick(10 + result as u64, 5) as u32);
        }
    }

    fn apply_unchecked(&self, spot: &Spot, mv: &usize) -> Spot {
        Spot { hash: mix(mix(spot.hash) ^ *mv as u64), depth: spot.depth + 1 }
    }

    fn team(&self, seat: Seat) -> Seats {
        let is_mate = |other: &Seat| other.index() % self.teams == seat.index() % self.teams;
        Seats::all(self.seats).iter().filter(is_mate).collect()
    }
}

colony_rules::perfect_information!(Maze);
