//! Making a game, and looking at its positions.

use std::sync::Arc;

use colony_boards::{Board, Cell, Grid};
use colony_rules::input::quoted;
use colony_rules::{Seat, Seed, SetupError, SetupErrorKind};

use crate::bits::Bits;
use crate::layout::Layout;
use crate::position::Stones;
use crate::{MAX_SEATS, Options, Position};

const DEFAULT_K: usize = 5;

/// The rules on one board. A move is the [`Cell`] on which the stone comes to rest.
#[derive(Clone, Debug)]
pub struct Lines {
    pub(crate) board: Board,
    pub(crate) seats: usize,
    pub(crate) k: usize,
    pub(crate) gravity: bool,
    pub(crate) start: Position,
    pub(crate) layout: Arc<Layout>,
    pub(crate) bits: Option<Bits>,
    /// A random word for each cell and seat.
    pub(crate) keys: Arc<[[u64; MAX_SEATS]]>,
}

impl Lines {
    /// The names that [`preset`](Lines::preset) knows.
    pub const PRESETS: [&str; 3] = ["three", "four", "five"];

    /// `three` (3×3), `four` (7 columns, 6 rows, gravity) or `five` (15×15), named for their k.
    ///
    /// To vary one, pass its [`board`](Lines::board) and changed [`options`](Lines::options) to
    /// [`with_options`](Lines::with_options).
    ///
    /// # Errors
    /// If there is no such preset.
    pub fn preset(name: &str) -> Result<Lines, SetupError> {
        let (width, height, k, gravity) = match name.trim().to_ascii_lowercase().as_str() {
            "three" => (3, 3, 3, false),
            "four" => (7, 6, 4, true),
            "five" => (15, 15, 5, false),
            _ => {
                let (name, known) = (quoted(name), Self::PRESETS.join(", "));
                let cause = format!("Lines has no preset {name}: choose from {known}");
                return Err(SetupError::new(cause));
            }
        };
        let options = Options { k: Some(k), gravity, ..Options::default() };
        Lines::with_options(
            Board::rectangle(Grid::Square, width, height).map_err(SetupError::new)?,
            options,
        )
    }

    /// A game with the default options.
    ///
    /// # Errors
    /// If the board has no straight line.
    pub fn new(board: Board) -> Result<Lines, SetupError> {
        Lines::with_options(board, Options::default())
    }

    /// A game on the empty board: any first pieces in its mask are left out.
    ///
    /// # Errors
    /// If an option is out of range for this board.
    pub fn with_options(board: Board, options: Options) -> Result<Lines, SetupError> {
        let Options { seats, gravity, exact, .. } = options;
        if !(2..=MAX_SEATS).contains(&seats) {
            return Err(SetupErrorKind::Seats
                .because(format!("Lines takes 2 to {MAX_SEATS} seats, not {seats}")));
        }
        let board = board.resized(options.width, options.height).map_err(SetupError::new)?;
        let lines = board.lines();
        let k = checked_k(options.k, &lines)?;
        let layout = Layout::new(&board, lines, k, exact);
        let bits = Bits::new(&board, &layout, k, gravity).filter(|_| seats == 2 && !exact);
        let stones = match bits {
            Some(_) => Stones::Packed { mover: 0, taken: 0 },
            None => Stones::Listed(vec![None; board.len()].into()),
        };
        let room = board.cells().count() as u16;
        let start = Position { stones, key: 0, room, turn: Seat::FIRST, winner: None };
        let mut rng = Seed::default().rng();
        let keys = (0..board.len()).map(|_| std::array::from_fn(|_| rng.next_u64())).collect();
        Ok(Lines { board, seats, k, gravity, start, layout: Arc::new(layout), bits, keys })
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The options that give this game on its [`board`](Lines::board).
    pub fn options(&self) -> Options {
        Options {
            seats: self.seats,
            k: Some(self.k),
            gravity: self.gravity,
            exact: self.layout.exact,
            ..Options::default()
        }
    }

    /// The columns down which stones fall under gravity, from left to right, each from its lowest cell.
    pub fn columns(&self) -> &[Vec<Cell>] {
        &self.layout.columns
    }

    /// Whose stone is on a cell.
    #[inline]
    pub fn owner(&self, position: &Position, cell: Cell) -> Option<Seat> {
        match position.stones {
            Stones::Listed(ref owners) => owners.get(cell.index()).copied().flatten(),
            Stones::Packed { mover, taken } => {
                let bit = if self.board.is_playable(cell) { self.packed().bit(cell) } else { 0 };
                let seat = if mover & bit != 0 { position.turn } else { position.turn.next(2) };
                (taken & bit != 0).then_some(seat)
            }
        }
    }

    /// The cells of the winning line or lines, in index order; none if nobody has won.
    pub fn winning_cells(&self, position: &Position) -> Vec<Cell> {
        let Some(winner) = position.winner else { return Vec::new() };
        let is_own = |cell| self.owner(position, cell) == Some(winner);
        let wins = |&cell: &Cell| is_own(cell) && self.layout.completes(cell, self.k, is_own);
        self.board.cells().filter(wins).collect()
    }

    #[inline]
    pub(crate) fn packed(&self) -> &Bits {
        self.bits.as_ref().expect("a position belongs to the game that made it")
    }

    /// Where a stone dropped into `column` comes to rest.
    pub(crate) fn landing(&self, position: &Position, column: &[Cell]) -> Option<Cell> {
        column.iter().copied().find(|&cell| self.owner(position, cell).is_none())
    }
}

fn checked_k(chosen: Option<usize>, lines: &[Vec<Cell>]) -> Result<usize, SetupError> {
    let Some(longest) = lines.iter().map(Vec::len).max() else {
        return Err(SetupError::new("the board has no straight line: it needs two cells in a row"));
    };
    let k = chosen.unwrap_or(DEFAULT_K.min(longest));
    if (2..=longest).contains(&k) {
        return Ok(k);
    }
    let cause = if k < 2 { "too short for a line" } else { "longer than any line of the board" };
    Err(SetupError::new(format!("k = {k} is {cause}: choose k from 2 to {longest}")))
}
