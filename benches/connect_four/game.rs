//! One Connect Four and one evaluator, behind the traits of both libraries.

use colony_rules::{MoveList, Outcome, Seat, Status};

const COLUMNS: usize = 7;
const ROWS: usize = 6;
/// The bits of a column: one more than its cells, so that no line wraps round.
const STRIDE: usize = ROWS + 1;
const CENTRE_FIRST: [u8; COLUMNS] = [3, 2, 4, 1, 5, 0, 6];
/// The shifts that step up, right, and along the two diagonals.
const STEPS: [usize; 4] = [1, STRIDE, STRIDE - 1, STRIDE + 1];

/// For each bit, the number of lines of four that pass through its cell.
const LINES_THROUGH: [i16; 64] = {
    let (mut counts, mut start) = ([0; 64], 0);
    while start < COLUMNS * STRIDE * STEPS.len() {
        let (first, step) = (start / STEPS.len(), STEPS[start % STEPS.len()]);
        let mut length = 0;
        while length < 4 && is_cell(first + length * step) {
            length += 1;
        }
        let mut place = 0;
        while length == 4 && place < length {
            counts[first + place * step] += 1;
            place += 1;
        }
        start += 1;
    }
    counts
};

const fn is_cell(bit: usize) -> bool {
    bit < COLUMNS * STRIDE && bit % STRIDE < ROWS
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Position {
    mover: u64,
    taken: u64,
    /// The lines through the mover's stones, less those through the rival's.
    pub lead: i16,
    plies: u8,
}

impl Position {
    #[inline]
    fn play(&self, column: u8) -> Position {
        let taken = self.taken | (self.taken + (1 << (usize::from(column) * STRIDE)));
        let gain = LINES_THROUGH[(taken ^ self.taken).trailing_zeros() as usize % 64];
        let lead = -(self.lead + gain);
        Position { mover: self.mover ^ self.taken, taken, lead, plies: self.plies + 1 }
    }

    #[inline]
    fn columns(&self) -> impl Iterator<Item = u8> {
        let is_open =
            |&column: &u8| self.taken & (1 << (usize::from(column) * STRIDE + ROWS - 1)) == 0;
        CENTRE_FIRST.into_iter().filter(is_open)
    }

    #[inline]
    fn is_lost(&self) -> bool {
        let stones = self.mover ^ self.taken;
        STEPS.into_iter().any(|step| {
            let pairs = stones & (stones >> step);
            pairs & (pairs >> (2 * step)) != 0
        })
    }

    #[inline]
    fn is_full(&self) -> bool {
        usize::from(self.plies) == COLUMNS * ROWS
    }

    #[inline]
    pub fn turn(&self) -> Seat {
        Seat::new(usize::from(self.plies % 2))
    }

    /// Well mixed, because `minimax` uses a key as it comes.
    #[inline]
    fn key(&self) -> u64 {
        const GOLDEN_RATIO: u128 = 0x9e37_79b9_7f4a_7c15;
        let product = u128::from(self.mover + self.taken + 1) * GOLDEN_RATIO;
        product as u64 ^ (product >> 64) as u64
    }
}

#[derive(Clone, Copy, Debug)]
pub struct ConnectFour;

colony_rules::perfect_information!(ConnectFour);

impl colony_rules::Game for ConnectFour {
    type State = Position;
    type Move = u8;

    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> Position {
        Position::default()
    }

    #[inline]
    fn status(&self, position: &Position) -> Status {
        if position.is_lost() {
            Status::Over(Outcome::win(position.turn().next(2)))
        } else if position.is_full() {
            Status::Over(Outcome::draw(2))
        } else {
            Status::Turn(position.turn())
        }
    }

    #[inline]
    fn moves(&self, position: &Position, _: Seat, out: &mut MoveList<u8>) {
        out.extend(position.columns());
    }

    #[inline]
    fn apply_unchecked(&self, position: &Position, &column: &u8) -> Position {
        position.play(column)
    }

    #[inline]
    fn key(&self, position: &Position) -> Option<u64> {
        Some(position.key())
    }
}

impl minimax::Game for ConnectFour {
    type S = Position;
    type M = u8;

    #[inline]
    fn generate_moves(position: &Position, out: &mut Vec<u8>) -> Option<minimax::Winner> {
        let winner = Self::get_winner(position);
        if winner.is_none() {
            out.extend(position.columns());
        }
        winner
    }

    #[inline]
    fn apply(position: &mut Position, column: u8) -> Option<Position> {
        Some(position.play(column))
    }

    #[inline]
    fn get_winner(position: &Position) -> Option<minimax::Winner> {
        if position.is_lost() {
            Some(minimax::Winner::PlayerJustMoved)
        } else {
            position.is_full().then_some(minimax::Winner::Draw)
        }
    }

    #[inline]
    fn zobrist_hash(position: &Position) -> u64 {
        position.key()
    }
}

impl minimax::Evaluator for ConnectFour {
    type G = ConnectFour;

    #[inline]
    fn evaluate(&self, position: &Position) -> minimax::Evaluation {
        position.lead
    }
}
