//! What a client sends.

use colony_boards::BoardSpec;
use colony_rules::Seat;
use colony_table::rooms;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Cause, MAX_MESSAGE_BYTES, Refusal};
use crate::catalog::{Choice, GameId};

/// A client's request.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[expect(missing_docs, reason = "docs/protocol.md describes the fields")]
pub enum Request {
    /// The greeting.
    Hello { protocol: u64, name: Option<String>, token: Option<String> },
    /// Asks for the games, boards, rules and bots.
    Menu {},
    /// Asks for the position after some moves.
    Walk { game: GameId, choice: Option<Box<Choice>>, moves: Option<Vec<Value>> },
    /// Checks and converts a board file.
    Board { text: Option<String>, spec: Option<Box<BoardSpec>> },
    /// Asks for the player's games and statistics.
    History { offset: Option<usize> },
    /// Adds verified games to the history.
    Import { text: String },
    /// Takes a game out of the history.
    Forget { record: String },
    /// Gives up an unfinished game.
    Discard { code: String },
    /// Asks for every position of a record.
    Replay { source: Source },
    /// Asks for the scores of some positions of a record.
    Analyse { source: Source, from: Option<usize>, count: Option<usize> },
    /// Asks for a record as a file.
    Export { source: Source, format: Format },
    /// Makes a room and enters it.
    Create(Box<Create>),
    /// Enters a room.
    Join { code: String, watch: Option<bool> },
    /// Leaves the room.
    Leave {},
    /// Gives a seat to `me`, to `open` or to a bot.
    Seat { seat: Seat, player: String },
    /// Proposes a move.
    Move {
        at: u64,
        #[serde(rename = "move")]
        mv: Value,
        seat: Option<Seat>,
    },
    /// Lifts the privacy shield.
    Uncover { seat: Seat },
    /// Lowers it.
    Cover {},
    /// Takes back the player's last move.
    Undo {},
    /// Asks for a good move.
    Hint {},
    /// Starts again.
    Restart {},
    /// Gives up.
    Resign { seat: Option<Seat> },
    /// Says something to the room.
    Chat { text: String },
}

/// What a new room is to be.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Create {
    /// The game.
    pub game: GameId,
    /// Its board and rules.
    pub choice: Option<Choice>,
    /// For each seat: `me`, `open` or a bot.
    pub seats: Vec<String>,
    /// The time for each move.
    pub timer_seconds: Option<u32>,
    /// How many games the match has.
    pub games: Option<u32>,
    /// The least time that a bot takes over a move.
    pub pace_ms: Option<u32>,
}

/// Where a record comes from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    /// The table has it under this id.
    Record(String),
    /// This is the record, or PGN.
    Text(String),
}

/// How a record is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    /// As a record.
    Json,
    /// As PGN.
    Pgn,
}

/// A client's message, read but not yet answered. A server reads it off the table's thread.
#[derive(Clone, Debug)]
pub struct Incoming(pub(crate) rooms::Incoming);

impl Incoming {
    /// Reads a message. One that is no request is kept with its refusal.
    pub fn parse(text: &str) -> Incoming {
        Incoming(rooms::Incoming::parse(text))
    }

    /// A message that the shell could not read as text.
    pub fn refused(refusal: Refusal) -> Incoming {
        let same = serde_json::from_value(json!(refusal)).expect("the table has every cause");
        Incoming(rooms::Incoming::refused(same))
    }
}

impl Refusal {
    /// The refusal of a message over [`MAX_MESSAGE_BYTES`].
    pub fn too_large() -> Refusal {
        Cause::TooLarge.because(format!("a message may take {MAX_MESSAGE_BYTES} bytes at most"))
    }
}
