//! Records, snapshots and PGN.

use colony_boards::{Board, Cell, Grid};
use colony_rules::input::check_revision;
use colony_rules::pgn::Pgn;
use colony_rules::{PositionText, Recordable, Rng, SetupError, Snapshots};
use serde::{Deserialize, Serialize};

use crate::picture::{Picture, Tile};
use crate::{Expansion, Options, Position};

/// The revision of the rules that is written into setups.
const REVISION: u32 = 1;
const DEFAULT_SIDE: usize = 15;

/// A game as records store it. [`Match::deal`](colony_rules::Match::deal) deals its tiles.
///
/// The default is 15×15 with six colours.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    revision: u32,
    board: Board,
    colours: usize,
    /// Whether the seed decides `position`.
    dealt: bool,
    /// The start as text, once there is one.
    position: Option<String>,
}

impl Setup {
    /// A setup whose tiles are still to be dealt. Seat 1 will start at the board's first cell, the
    /// lower left, and seat 2 at its last.
    ///
    /// # Errors
    /// If an option is out of range, or the board has only one tile.
    pub fn new(board: Board, options: Options) -> Result<Setup, SetupError> {
        let (board, colours) = (options.fit(board)?, options.colours);
        Ok(Setup { revision: REVISION, board, colours, dealt: true, position: None })
    }

    /// 15×15 tiles with four neighbours each.
    pub fn default_board() -> Board {
        Board::rectangle(Grid::Square4, DEFAULT_SIDE, DEFAULT_SIDE).expect("the size is valid")
    }

    fn check(&self) -> Result<(), SetupError> {
        check_revision(self.revision, REVISION)?;
        Options { colours: self.colours, ..Options::default() }.fit(self.board.clone()).map(drop)
    }
}

impl Default for Setup {
    fn default() -> Setup {
        Setup::new(Setup::default_board(), Options::default()).expect("the defaults are valid")
    }
}

impl Recordable for Expansion {
    const ID: &'static str = "expansion";
    const MAX_JSON_VALUES: usize = 1 << 20;
    type Setup = Setup;

    fn setup(&self) -> Setup {
        Setup {
            revision: REVISION,
            board: self.board.clone(),
            colours: self.colours,
            dealt: self.dealt,
            position: Some(self.position_text(&self.start)),
        }
    }

    fn from_setup(setup: Setup) -> Result<Expansion, SetupError> {
        setup.check()?;
        let text =
            setup.position.ok_or_else(|| SetupError::new("the tiles have not been dealt"))?;
        let start = Picture::read(&text, &setup.board, setup.colours).map_err(SetupError::new)?;
        Ok(Expansion::from_picture(setup.board, setup.colours, &start, setup.dealt))
    }

    fn deal(setup: &mut Setup, rng: &mut Rng) -> Result<(), SetupError> {
        setup.check()?;
        if setup.dealt {
            setup.position =
                Some(Picture::deal(&setup.board, setup.colours, rng).text(&setup.board));
        }
        Ok(())
    }
}

impl Snapshots for Expansion {
    /// The position's text.
    type Snapshot = String;

    fn snapshot(&self, position: &Position) -> String {
        self.position_text(position)
    }

    fn restore(&self, text: String) -> Result<Position, SetupError> {
        let picture = Picture::read(&text, &self.board, self.colours).map_err(SetupError::new)?;
        let fits = |cell: &Cell| {
            let (start, now) = (self.regions.tiles[cell.index()], picture.tiles[cell.index()]);
            let is_gained = matches!((start, now), (Tile::Neutral(_), Tile::Owned(_)));
            let is_whole = |other: &Cell| {
                self.regions.tiles[other.index()] != start || picture.tiles[other.index()] == now
            };
            (start == now || is_gained) && self.board.neighbours(*cell).iter().all(is_whole)
        };
        match self.board.cells().find(|cell| !fits(cell)) {
            Some(cell) => {
                let name = self.board.cell_name(cell);
                Err(SetupError::new(format!("{name} does not fit the regions that were dealt")))
            }
            None => Ok(Position::new(&self.regions, &picture)),
        }
    }
}

impl Pgn for Expansion {}
