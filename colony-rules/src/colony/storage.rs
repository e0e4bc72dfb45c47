//! Colony in records, snapshots and PGN.

use std::sync::Arc;

use colony_boards::Board;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::game::Rules;
use super::general::Reach;
use super::{Colony, Move, Position, Simd, fen};
use crate::input::check_revision;
use crate::pgn::{self, Pgn, PgnGame};
use crate::{PositionText, Recordable, Seats, SetupError, SetupErrorKind, Snapshots};

/// The revision of the rules that this release plays.
const REVISION: u32 = 1;
/// The board of a PGN that names none.
const PGN_BOARD: &str = "ataxx";

/// A game of Colony as a record stores it: the whole board, the start and every option.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    revision: u32,
    board: Board,
    seats: usize,
    start: String,
    teams: Vec<Seats>,
    fill: bool,
    // Required although they may be null: a lost key must not quietly turn a limit off.
    #[serde(deserialize_with = "Option::deserialize")]
    cap: Option<u32>,
    #[serde(deserialize_with = "Option::deserialize")]
    clock: Option<u32>,
}

impl Recordable for Colony {
    const ID: &'static str = "colony";
    const MAX_JSON_VALUES: usize = 1 << 20;
    type Setup = Setup;

    fn setup(&self) -> Setup {
        let limit = |plies| (plies != Rules::OFF).then_some(plies);
        Setup {
            revision: REVISION,
            board: self.board.clone(),
            seats: self.rules.seats,
            start: self.position_text(&self.start),
            teams: self.rules.sides().filter(|side| side.len() > 1).collect(),
            fill: self.rules.fill,
            cap: limit(self.rules.cap),
            clock: limit(self.rules.clock),
        }
    }

    fn from_setup(setup: Setup) -> Result<Colony, SetupError> {
        check_revision(setup.revision, REVISION)?;
        let rules = Rules::new(setup.seats, &setup.teams, setup.fill, setup.cap, setup.clock)?;
        let start = fen::read_on(&setup.board, rules.seats, &setup.start)
            .map_err(|error| SetupErrorKind::Unreadable.because(format!("start: {error}")))?;
        let reach = Arc::new(Reach::new(&setup.board)?);
        Ok(Colony::assemble(setup.board, reach, rules, start, Simd::detect()))
    }

    fn write_move<S: Serializer>(&self, mv: &Move, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.spell(*mv))
    }

    fn read_move<'de, D: Deserializer<'de>>(&self, deserializer: D) -> Result<Move, D::Error> {
        self.read(&String::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

impl Snapshots for Colony {
    /// The position's text.
    type Snapshot = String;

    fn snapshot(&self, position: &Position) -> String {
        self.position_text(position)
    }

    fn restore(&self, text: String) -> Result<Position, SetupError> {
        Ok(fen::read_on(&self.board, self.rules.seats, &text)?)
    }
}

// Inline, so that the code which reads and writes a setup is made only in a program that uses it.
impl Pgn for Colony {
    const SETUP_TAGS: &'static [&'static str] = &["Board", "FEN", "GameSetup"];

    /// A `FEN` and, unless it is `ataxx`, a preset's name, if those say everything. Otherwise the
    /// whole setup.
    #[inline]
    fn setup_tags(&self) -> Vec<(&'static str, String)> {
        let fen = self.position_text(&self.start);
        let says_all = |name: &&str| from_preset(name, Some(&fen)).is_ok_and(|game| game == *self);
        match [PGN_BOARD].into_iter().chain(self.board.name()).find(says_all) {
            Some(PGN_BOARD) => vec![("FEN", fen)],
            Some(name) => vec![("Board", name.to_owned()), ("FEN", fen)],
            None => vec![("GameSetup", pgn::setup_json(self))],
        }
    }

    #[inline]
    fn from_tags(game: &PgnGame) -> Result<Colony, SetupError> {
        match game.tag("GameSetup") {
            Some(json) => at_fen(pgn::from_setup_json(json)?, game.tag("FEN")),
            // Chess programs number the boards of a team match with the same tag.
            None => {
                let named = game.tag("Board").filter(|name| name.trim().parse::<u32>().is_err());
                from_preset(named.unwrap_or(PGN_BOARD), game.tag("FEN"))
            }
        }
    }

    fn first_move_number(&self) -> u32 {
        if self.rules.seats == 2 { 1 + self.start.plies / 2 } else { 1 }
    }

    /// python-ataxx reads only the first line of moves.
    fn wraps_lines(&self) -> bool {
        false
    }
}

fn from_preset(name: &str, fen: Option<&str>) -> Result<Colony, SetupError> {
    at_fen(Colony::preset(name)?, fen)
}

fn at_fen(game: Colony, fen: Option<&str>) -> Result<Colony, SetupError> {
    let Some(fen) = fen else { return Ok(game) };
    game.starting_at(fen)
        .map_err(|error| SetupErrorKind::Unreadable.because(format!("FEN tag: {error}")))
}
