//! The game of the Amazons, which has 2,176 first moves of three parts each.

use colony_ai::{Evaluator, Score};
use colony_rules::{Game, MoveList, Outcome, Seat, Status};

const SIDE: i8 = 10;
const STEPS: [(i8, i8); 8] = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (1, -1), (-1, 1)];

#[derive(Clone)]
pub struct Amazons;

#[derive(Clone)]
pub struct Position {
    queens: [[u8; 4]; 2],
    blocked: u128,
    turn: Seat,
}

/// The cells that a queen on `from` reaches.
fn reach(blocked: u128, from: u8) -> impl Iterator<Item = u8> {
    STEPS.into_iter().flat_map(move |(dx, dy)| {
        let ray = (1..).map(move |n| (from as i8 % SIDE + n * dx, from as i8 / SIDE + n * dy));
        let on_board = ray.take_while(|(x, y)| (0..SIDE).contains(x) && (0..SIDE).contains(y));
        on_board.map(|(x, y)| (y * SIDE + x) as u8).take_while(move |cell| blocked >> cell & 1 == 0)
    })
}

impl Position {
    fn steps(&self, seat: Seat) -> impl Iterator<Item = (u8, u8)> {
        let from = move |from| reach(self.blocked, from).map(move |to| (from, to));
        self.queens[seat.index()].into_iter().flat_map(from)
    }
}

colony_rules::perfect_information!(Amazons);

impl Game for Amazons {
    type State = Position;
    /// From, to, and the arrow.
    type Move = [u8; 3];

    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> Position {
        let queens = [[3, 6, 30, 39], [60, 69, 93, 96]];
        let blocked = queens.as_flattened().iter().map(|cell| 1 << cell).sum();
        Position { queens, blocked, turn: Seat::FIRST }
    }

    fn status(&self, position: &Position) -> Status {
        match position.steps(position.turn).next() {
            Some(_) => Status::Turn(position.turn),
            None => Status::Over(Outcome::win(position.turn.next(2))),
        }
    }

    fn moves(&self, position: &Position, seat: Seat, out: &mut MoveList<[u8; 3]>) {
        for (from, to) in position.steps(seat) {
            out.extend(reach(position.blocked ^ 1 << from, to).map(|arrow| [from, to, arrow]));
        }
    }

    fn apply_unchecked(&self, position: &Position, &[from, to, arrow]: &[u8; 3]) -> Position {
        let moved = |cell| if cell == from { to } else { cell };
        Position {
            queens: position.queens.map(|queens| queens.map(moved)),
            blocked: position.blocked ^ 1 << from | 1 << to | 1 << arrow,
            turn: position.turn.next(2),
        }
    }
}

/// The lead in queens' steps, with a way to number the moves.
#[derive(Clone, Copy)]
pub struct Mobility(pub fn([usize; 3]) -> Option<usize>);

impl Evaluator<Amazons> for Mobility {
    fn evaluate(&mut self, _: &Amazons, position: &Position, seat: Seat) -> Score {
        Score::new(
            position.steps(seat).count() as i32 - position.steps(seat.next(2)).count() as i32,
        )
    }

    fn move_id(&self, _: &Amazons, mv: &[u8; 3]) -> Option<usize> {
        self.0(mv.map(usize::from))
    }
}
