//! What a client sends.

use colony_boards::BoardSpec;
use colony_rules::Seat;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{MAX_MESSAGE_BYTES, Refusal, RefusalKind, VERSION, upload};
use crate::analysis::Review;
use crate::listing::Choice;

/// A client's request.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Request {
    /// The greeting.
    Hello { protocol: u64, name: Option<String>, token: Option<String> },
    /// Asks for nothing, to see that the connection holds.
    Ping {},
    /// Asks for the games, boards, rules and bots.
    Menu {},
    /// Asks for the position after some moves.
    Walk { game: String, choice: Option<Box<Choice>>, moves: Option<Vec<Value>> },
    /// Checks and converts a board file. A `file` is bytes in base64.
    Board { text: Option<String>, file: Option<String>, spec: Option<Box<BoardSpec>> },
    /// Asks for the player's games and statistics.
    History { offset: Option<usize> },
    /// Adds verified games to the history.
    Import { text: Option<String>, file: Option<String> },
    /// Takes a game out of the history.
    Forget { record: String },
    /// Gives up an unfinished game.
    Discard { code: String },
    /// Asks for the positions of a record.
    Replay { source: Source, from: Option<usize>, count: Option<usize> },
    /// Asks for the scores of some positions of a record.
    Analyse { source: Source, from: Option<usize>, count: Option<usize> },
    /// Asks for the next part of the mistakes and chances of a record.
    Review { source: Source, so_far: Option<Review> },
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
    pub game: String,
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
pub struct Incoming {
    pub(crate) id: Option<u64>,
    pub(crate) request: Result<Request, Refusal>,
}

impl Incoming {
    /// Reads a message. One that is no request is kept with its refusal.
    pub fn parse(text: &str) -> Incoming {
        let mut id = None;
        let request = read(text, &mut id);
        Incoming { id, request }
    }

    /// A message that the shell could not read as text.
    pub fn refused(refusal: Refusal) -> Incoming {
        Incoming { id: None, request: Err(refusal) }
    }
}

impl Refusal {
    /// The refusal of a message over [`MAX_MESSAGE_BYTES`].
    pub(crate) fn too_large() -> Refusal {
        RefusalKind::TooLarge
            .because(format!("a message may take {MAX_MESSAGE_BYTES} bytes at most"))
    }
}

fn read(text: &str, id: &mut Option<u64>) -> Result<Request, Refusal> {
    if !upload::fits(text) {
        *id = id_alone(text);
        return Err(Refusal::too_large());
    }
    if weight(text) > MAX_WEIGHT {
        *id = id_alone(text);
        return Err(RefusalKind::TooLarge.because("this message has too many lists and objects"));
    }
    let malformed = |error: serde_json::Error| RefusalKind::Malformed.because(error.to_string());
    let mut fields: Map<String, Value> = serde_json::from_str(text).map_err(malformed)?;
    *id = serde_json::from_value(fields.remove("id").unwrap_or_default())
        .map_err(|_| RefusalKind::Malformed.because("an id is a whole number from 0 up"))?;
    // Looked at first, since another version's greeting may have other fields.
    if let Some(spoken) = fields.get("protocol").filter(|&spoken| spoken != VERSION) {
        let message =
            format!("this table speaks protocol {VERSION}, not {spoken}: update or reload");
        return Err(RefusalKind::Version.because(message));
    }
    serde_json::from_value(fields.into()).map_err(malformed)
}

/// The id of a message that is not to be read whole.
fn id_alone(text: &str) -> Option<u64> {
    #[derive(Deserialize)]
    struct Addressed {
        id: u64,
    }
    serde_json::from_str(text).ok().map(|Addressed { id }| id)
}

/// Above that of any valid request: a graph's edges, or the moves of the longest walk.
const MAX_WEIGHT: usize = 160_000;

/// Counts a list as one and an object as four. Once read, those take some 200 bytes a unit, however
/// short their text.
fn weight(json: &str) -> usize {
    let mut bytes = json.bytes();
    let mut is_in_string = false;
    let mut weight = 0;
    while let Some(byte) = bytes.next() {
        match (byte, is_in_string) {
            (b'"', _) => is_in_string = !is_in_string,
            (b'\\', true) => drop(bytes.next()),
            (b'[', false) => weight += 1,
            (b'{', false) => weight += 4,
            _ => {}
        }
    }
    weight
}
