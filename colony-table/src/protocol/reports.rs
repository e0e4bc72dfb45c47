//! The replies that need no room.

use std::collections::BTreeMap;

use colony_ai::Score;
use colony_boards::BoardSpec;
use colony_rules::{Seat, Seats, Verdict};
use serde::{Deserialize, Serialize};

use super::{BoardDrawing, Frame, LegalMove, LogEntry, Stage};
use crate::listing::About;
use crate::scene::SeatStyle;

/// One game of the menu.
#[derive(Clone, Debug, Serialize)]
pub struct MenuGame {
    pub id: &'static str,
    pub secrets: bool,
    pub most_elo: Option<u32>,
    pub levels: Vec<&'static str>,
    pub pgn: bool,
    pub pays_experience: bool,
    pub seat_styles: Vec<SeatStyle>,
    #[serde(flatten)]
    pub about: About,
}

/// A board file in each of its forms, or what is wrong with it.
#[derive(Clone, Debug, Default, Serialize)]
pub struct BoardFile {
    pub text: Option<String>,
    pub spec: Option<BoardSpec>,
    pub board: Option<BoardDrawing>,
    pub faults: Vec<BoardFault>,
}

/// One thing wrong with a board file.
#[derive(Clone, Debug, Serialize)]
pub struct BoardFault {
    pub key: Option<String>,
    pub row: Option<usize>,
    pub column: Option<usize>,
    pub message: String,
}

/// One player's games.
#[derive(Clone, Debug, Serialize)]
pub struct History {
    pub games: Vec<Summary>,
    pub total: usize,
    pub statistics: Vec<Statistic>,
    pub experience: f64,
    pub unfinished: Vec<Unfinished>,
}

/// One game of a player's history. It is stored in this form.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Summary {
    pub record: String,
    pub game: String,
    pub board: Option<String>,
    pub date: u64,
    pub players: Vec<String>,
    pub seats: Seats,
    pub opponent: Option<String>,
    pub verdict: Option<Verdict>,
    pub result: String,
    pub plies: usize,
    pub assisted: bool,
    pub imported: bool,
    /// Whether the record is in someone else's history too.
    pub shared: bool,
    /// The room in which others play on after this player resigned. Until they end, there is no record.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub playing_in: Option<String>,
    pub experience: f64,
}

/// A player's results in one game against one opponent.
#[derive(Clone, Debug, Serialize)]
pub struct Statistic {
    pub game: String,
    pub opponent: String,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    pub experience: f64,
}

/// A room in which a player has a game to finish.
#[derive(Clone, Debug, Serialize)]
pub struct Unfinished {
    pub code: String,
    pub game: String,
    pub board: Option<String>,
    pub date: u64,
    pub players: Vec<String>,
    pub plies: usize,
    pub yours: Seats,
}

/// Every position of a record.
#[derive(Clone, Debug, Serialize)]
pub struct Replay {
    pub game: String,
    pub players: Vec<String>,
    pub tags: BTreeMap<String, String>,
    pub stage: Stage,
    /// The number of the first of these frames, and how many the game has.
    pub from: usize,
    pub total: usize,
    /// It must stay last, since the frames are written after all else.
    pub frames: Vec<ReplayFrame>,
}

/// A position of a record, and what led to it.
#[derive(Clone, Debug, Serialize)]
pub struct ReplayFrame {
    #[serde(flatten)]
    pub frame: Frame,
    pub log: Vec<LogEntry>,
}

/// The scores of some positions of a record.
#[derive(Clone, Debug, Serialize)]
pub struct Analysis {
    pub bot: String,
    pub nodes: u64,
    pub total: usize,
    pub points: Vec<Appraisal>,
}

/// The score of one position.
#[derive(Clone, Debug, Serialize)]
pub struct Appraisal {
    pub ply: usize,
    pub seat: Option<Seat>,
    pub score: Option<Score>,
    pub first: Option<Score>,
    pub best: Option<LegalMove>,
}
