//! What a client draws.

use std::ops::Not;

use colony_boards::Cell;
use colony_rules::{Entry, Outcome, Reason, Seat, Seats, Verdict};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Sentence;
use crate::scene::{Gesture, Scene};

/// One position, as one viewer sees it.
#[derive(Clone, Debug, Serialize)]
pub struct Frame {
    pub ply: usize,
    pub acting: Seats,
    pub outcome: Option<Ending>,
    pub changed: Vec<Cell>,
    pub scene: SceneJson,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub detail: Option<Value>,
    pub moves: Vec<LegalMove>,
}

/// A [`Scene`], as one viewer is sent it.
#[derive(Clone, Debug, Serialize)]
pub struct SceneJson {
    #[serde(flatten)]
    pub scene: Scene,
    gravity: bool,
    #[serde(skip_serializing_if = "Not::not")]
    flipped: bool,
}

impl SceneJson {
    pub fn new(scene: Scene, viewer: Option<Seat>) -> SceneJson {
        let flipped = viewer.is_some_and(|seat| scene.opposite.contains(seat));
        SceneJson { gravity: !scene.columns.is_empty(), flipped, scene }
    }
}

/// A move, and the ways to make it.
#[derive(Clone, Debug, Serialize)]
pub struct LegalMove {
    pub text: String,
    pub gestures: Vec<Gesture>,
    #[serde(skip_serializing_if = "Not::not")]
    pub pass: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub data: Option<Value>,
}

/// How a game ended.
#[derive(Clone, Debug, Serialize)]
pub struct Ending {
    pub verdicts: Vec<Verdict>,
    pub reason: Reason,
    pub result: String,
    #[serde(flatten)]
    pub sentence: Sentence,
}

impl Ending {
    pub(crate) fn new(outcome: Outcome, seats: usize) -> Ending {
        Ending {
            verdicts: Seats::all(seats).iter().map(|seat| outcome.verdict(seat)).collect(),
            reason: outcome.reason(),
            result: outcome.result_text(seats),
            sentence: Sentence::new(outcome.to_string()),
        }
    }
}

/// One thing that happened, as one viewer saw it.
#[derive(Clone, Debug, Serialize)]
pub struct LogEntry {
    pub kind: EntryKind,
    pub ply: usize,
    pub seat: Option<Seat>,
    #[serde(flatten)]
    pub sentence: Sentence,
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    pub mv: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gesture: Option<Gesture>,
    /// Whether the timer made the move.
    #[serde(skip_serializing_if = "Not::not")]
    pub timed_out: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub data: Option<Value>,
}

impl LogEntry {
    /// An entry, without anything that its move would tell.
    pub fn of(entry: &Entry<()>, ply: usize) -> LogEntry {
        let (kind, seat, text) = match *entry {
            Entry::Move { seat, .. } => (EntryKind::Move, Some(seat), String::new()),
            Entry::Pass { seat, .. } => (EntryKind::Pass, Some(seat), String::new()),
            Entry::Eliminated { seat } => {
                (EntryKind::Eliminated, Some(seat), format!("seat {seat} is out"))
            }
            Entry::End { outcome, seat } => (EntryKind::End, seat, outcome.to_string()),
            _ => (EntryKind::Chance, None, String::new()),
        };
        let sentence = Sentence::new(text);
        LogEntry {
            kind,
            ply,
            seat,
            sentence,
            mv: None,
            gesture: None,
            timed_out: false,
            data: None,
        }
    }
}

/// The kind of a [`LogEntry`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EntryKind {
    Move,
    Pass,
    Chance,
    Eliminated,
    End,
}
