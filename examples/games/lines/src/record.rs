//! Records, snapshots and PGN.

use colony_boards::{Board, Cell};
use colony_rules::input::check_revision;
use colony_rules::pgn::Pgn;
use colony_rules::{PositionText, Recordable, SetupError, Snapshots};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use crate::{Lines, Options, Position};

/// The revision of the rules that is written into setups.
const REVISION: u32 = 1;

/// A game as records store it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    revision: u32,
    board: Board,
    seats: usize,
    k: usize,
    gravity: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    exact: bool,
    /// The start as text, unless the board starts empty.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    position: Option<String>,
}

impl Recordable for Lines {
    const ID: &'static str = "lines";
    const MAX_JSON_VALUES: usize = 1 << 20;
    type Setup = Setup;

    fn setup(&self) -> Setup {
        let has_stones = self.start.empty_cells() < self.board.cells().count();
        Setup {
            revision: REVISION,
            board: self.board.clone(),
            seats: self.seats,
            k: self.k,
            gravity: self.gravity,
            exact: self.layout.exact,
            position: has_stones.then(|| self.position_text(&self.start)),
        }
    }

    fn from_setup(setup: Setup) -> Result<Lines, SetupError> {
        let Setup { revision, board, seats, k, gravity, exact, position } = setup;
        check_revision(revision, REVISION)?;
        let options = Options { seats, k: Some(k), gravity, exact, ..Options::default() };
        let mut game = Lines::with_options(board, options)?;
        if let Some(text) = position {
            game.start = game.restore(text)?;
        }
        Ok(game)
    }

    fn write_move<S: Serializer>(&self, &cell: &Cell, serializer: S) -> Result<S::Ok, S::Error> {
        if cell.index() >= self.board.len() {
            return Err(ser::Error::custom("that cell is off the board"));
        }
        serializer.serialize_str(self.board.cell_name(cell))
    }

    fn read_move<'de, D: Deserializer<'de>>(&self, deserializer: D) -> Result<Cell, D::Error> {
        self.board.parse_cell(&String::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

impl Snapshots for Lines {
    /// The position's text.
    type Snapshot = String;

    fn snapshot(&self, position: &Position) -> String {
        self.position_text(position)
    }

    fn restore(&self, text: String) -> Result<Position, SetupError> {
        self.read_position(&text).map_err(SetupError::new)
    }
}

impl Pgn for Lines {}
