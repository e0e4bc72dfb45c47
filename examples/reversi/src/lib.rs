//! Reversi on any grid. A disc must flank a line of the rival's discs, and turns them over.

use colony_ai::learn::{Features, Inputs, Layout, MoveInputs};
use colony_boards::{Board, Cell, CellSet};
use colony_rules::{
    Game, MoveList, Notation, Outcome, ParseError, Recordable, Seat, SetupError, Status,
};

#[derive(Clone, Debug)]
pub struct Reversi {
    board: Board,
    start: Position,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    own: CellSet,
    rival: CellSet,
    /// Where the seat to move may place a disc.
    moves: CellSet,
    turn: Seat,
}

impl Position {
    pub fn discs(&self, seat: Seat) -> &CellSet {
        if seat == self.turn { &self.own } else { &self.rival }
    }
}

impl Reversi {
    /// The usual game on 8×8. Seat 1 is Black.
    pub fn standard() -> Reversi {
        let board = include_str!("../boards/standard.toml").parse().expect("the file is a board");
        Reversi::from_setup(board).expect("the board has a start")
    }

    pub fn board(&self) -> &Board {
        &self.board
    }
}

impl Default for Reversi {
    fn default() -> Reversi {
        Reversi::standard()
    }
}

#[inline(always)]
fn placements(board: &Board, own: &CellSet, rival: &CellSet) -> CellSet {
    board.hop(own, rival) - own
}

impl Game for Reversi {
    type State = Position;
    /// The cell of the new disc, or `None` to pass.
    type Move = Option<Cell>;

    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> Position {
        self.start.clone()
    }

    #[inline]
    fn status(&self, position: &Position) -> Status {
        let Position { own, rival, moves, turn } = position;
        if moves.is_empty() && placements(&self.board, rival, own).is_empty() {
            let discs = [Seat::FIRST, Seat::SECOND].map(|seat| position.discs(seat).len());
            return Status::Over(Outcome::by_scores(&discs));
        }
        Status::Turn(*turn)
    }

    #[inline]
    fn moves(&self, position: &Position, _: Seat, out: &mut MoveList<Option<Cell>>) {
        out.extend(position.moves.iter().map(Some));
        if position.moves.is_empty() {
            out.push(None);
        }
    }

    #[inline]
    fn count_moves(&self, position: &Position, _: Seat) -> usize {
        position.moves.len().max(1)
    }

    #[inline]
    fn apply_unchecked(&self, position: &Position, mv: &Option<Cell>) -> Position {
        let Position { own, rival, turn, .. } = position;
        let gain = |cell| self.board.flanked(cell, rival, own) | CellSet::from(cell);
        let gained = mv.map(gain).unwrap_or_default();
        let (own, rival) = (rival - &gained, own | &gained);
        Position { moves: placements(&self.board, &own, &rival), own, rival, turn: turn.next(2) }
    }

    #[inline]
    fn key(&self, position: &Position) -> Option<u64> {
        Some(position.own.key(position.rival.key(position.turn.index() as u64)))
    }

    fn is_pass(&self, mv: &Option<Cell>) -> bool {
        mv.is_none()
    }

    fn payoff(&self, position: &Position, seat: Seat) -> Option<f64> {
        Some(position.discs(seat).len() as f64 - position.discs(seat.next(2)).len() as f64)
    }
}

colony_rules::perfect_information!(Reversi);

impl Recordable for Reversi {
    const ID: &str = "reversi";
    type Setup = Board;

    fn setup(&self) -> Board {
        self.board.clone()
    }

    fn from_setup(board: Board) -> Result<Reversi, SetupError> {
        let Some(start) = board.start_for(2).filter(|_| board.grid().is_some()) else {
            return Err(SetupError::new("Reversi needs a grid with first discs for two seats"));
        };
        let own = CellSet::from_iter(start.cells(0));
        let rival = CellSet::from_iter(start.cells(1));
        let moves = placements(&board, &own, &rival);
        Ok(Reversi { board, start: Position { own, rival, moves, turn: Seat::FIRST } })
    }
}

impl Notation for Reversi {
    fn move_text(&self, _: &Position, mv: &Option<Cell>) -> String {
        mv.map_or("pass", |cell| self.board.cell_name(cell)).to_owned()
    }

    fn parse_move(&self, _: &Position, text: &str) -> Result<Option<Cell>, ParseError> {
        if text.trim().eq_ignore_ascii_case("pass") {
            return Ok(None);
        }
        self.board.parse_cell(text).map(Some).map_err(ParseError::new)
    }
}

impl Features for Reversi {
    fn layout(&self) -> Layout {
        Layout::board("reversi", &self.board)
    }

    fn inputs(&self, position: &Position, _: Seat, inputs: &mut Inputs) {
        inputs.place(position.turn, &position.own);
        inputs.place(position.turn.next(2), &position.rival);
    }

    fn move_inputs(&self, mv: &Option<Cell>) -> MoveInputs {
        MoveInputs::to(*mv)
    }
}

/// An evaluator: how many more moves `seat` has than its rival.
pub fn mobility(game: &Reversi, position: &Position, seat: Seat) -> i32 {
    let replies = placements(&game.board, &position.rival, &position.own);
    let lead = position.moves.len() as i32 - replies.len() as i32;
    if seat == position.turn { lead } else { -lead }
}
