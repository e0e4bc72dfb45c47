//! What a table sends.

use std::ops::Not;

use colony_rules::{Seat, Seats};
use serde::{Deserialize, Serialize};

use super::{
    Analysis, BoardFile, Frame, History, LegalMove, LogEntry, MenuGame, Refusal, Replay, Stage,
    Summary,
};
use crate::analysis::Review;
use crate::analysis::chances::SideChances;
use crate::json;
use crate::limits::Limits;
use crate::listing::Choice;

/// A reply, or news of a room.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Message {
    Welcome {
        protocol: u64,
        name: String,
        token: String,
    },
    Ok {
        code: Option<String>,
    },
    Refused(Refusal),
    Menu {
        games: Vec<MenuGame>,
        limits: Limits,
    },
    Position {
        stage: Box<Stage>,
        frame: Box<Frame>,
        log: Vec<LogEntry>,
    },
    Board(Box<BoardFile>),
    History(History),
    Imported {
        games: Vec<Summary>,
    },
    Replay(Box<Replay>),
    Analysis(Analysis),
    Review {
        bot: String,
        so_far: Review,
        sides: Vec<SideChances>,
        /// By ply, for the moves that this reply adds.
        best_moves: Vec<(usize, LegalMove)>,
    },
    File {
        name: String,
        text: String,
    },
    Hint {
        at: u64,
        #[serde(rename = "move")]
        mv: LegalMove,
    },
    Room(Box<RoomInfo>),
    View(Box<View>),
    Chat(ChatLine),
    Closed {
        code: String,
        message: String,
    },
}

impl Message {
    /// The message as it is sent, with the id of the request that it answers.
    pub fn to_json(&self, id: Option<u64>) -> String {
        let mut text = json::to_text(self);
        if let Some(id) = id {
            text.insert_str("{".len(), &format!("\"id\":{id},"));
        }
        text
    }
}

/// A room, as one connection sees it.
#[derive(Clone, Debug, Serialize)]
pub struct RoomInfo {
    pub code: String,
    pub game: String,
    pub choice: Choice,
    pub phase: Phase,
    pub host: bool,
    pub seats: Vec<SeatInfo>,
    /// The seats as they were when the game ended, which is whom its result is about.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub ended_with: Vec<SeatInfo>,
    pub spectators: usize,
    pub timer_seconds: Option<u32>,
    pub games: u32,
    pub game_number: u32,
    pub chat: Vec<ChatLine>,
    pub stage: Stage,
}

/// Whether a room's game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Waiting,
    Playing,
    Over,
}

/// Who has a seat.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SeatInfo {
    pub kind: SeatKind,
    pub name: String,
    /// The person for whom the bot plays.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub owner: Option<String>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub resigned: bool,
    pub yours: bool,
    pub online: bool,
    pub team: Seats,
    pub points: f64,
    /// What this connection's `seat` request may make of it.
    #[serde(default)]
    pub may_become: Vec<SeatKind>,
}

/// What moves for a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SeatKind {
    Person,
    Bot,
    Open,
}

/// Something that was said in a room.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ChatLine {
    pub name: String,
    pub seat: Option<Seat>,
    pub text: String,
    pub date: u64,
}

/// The game, as one connection sees it.
#[derive(Clone, Debug, Serialize)]
pub struct View {
    pub revision: u64,
    pub viewer: Option<Seat>,
    pub shield: Option<Seat>,
    pub timer: Option<Timer>,
    pub can: Abilities,
    pub assisted: bool,
    pub record: Option<String>,
    pub experience: Option<f64>,
    pub fresh: bool,
    pub log_from: usize,
    pub log: Vec<LogEntry>,
    pub frame: Frame,
}

/// The time for the move that a person must make.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Timer {
    pub left_ms: u64,
    pub paused: Option<Pause>,
}

/// Why the timer stands still.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Pause {
    Shield,
    Offer,
}

/// The requests that would be granted now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Abilities {
    pub undo: bool,
    pub hint: bool,
    pub restart: bool,
    pub resign: bool,
}
