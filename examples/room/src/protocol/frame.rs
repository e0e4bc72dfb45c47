//! What a client draws.

#![expect(missing_docs, reason = "docs/protocol.md describes the fields")]

use std::ops::Not;

use colony_boards::{Board, Cell, Grid, Point};
use colony_rules::{Reason, Seat, Seats, Verdict};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::catalog::{Building, Gesture, Paint, Panel, Port, Road, Scene};

/// What never changes in a game.
#[derive(Clone, Debug, Serialize)]
pub struct Stage {
    pub board: BoardDrawing,
    pub layout: Option<Value>,
    pub setup: Value,
}

/// A board's geometry.
#[derive(Clone, Debug, Serialize)]
pub struct BoardDrawing {
    pub name: Option<String>,
    pub grid: Option<Grid>,
    pub layers: usize,
    pub cells: Vec<CellDrawing>,
    pub edges: Vec<[Cell; 2]>,
}

/// One cell or hole.
#[derive(Clone, Debug, Serialize)]
pub struct CellDrawing {
    pub name: String,
    #[serde(flatten)]
    pub point: Point,
    pub hole: bool,
    /// The seat whose first piece stands here in the board's own start.
    pub start: Option<Seat>,
}

impl From<&Board> for BoardDrawing {
    fn from(board: &Board) -> BoardDrawing {
        let all = || (0..board.len()).map(Cell::new);
        let starter = |cell| {
            let start = board.start()?;
            (0..start.seats()).find(|&seat| start.cells(seat).contains(&cell)).map(Seat::new)
        };
        let draw = |cell| CellDrawing {
            name: board.cell_name(cell).to_owned(),
            point: board.point(cell),
            hole: board.is_hole(cell),
            start: starter(cell),
        };
        let edges = all()
            .filter(|_| board.grid().is_none())
            .flat_map(|cell| board.neighbours(cell).iter().map(move |&next| [cell, next]));
        BoardDrawing {
            name: board.name().map(str::to_owned),
            grid: board.grid(),
            layers: board.layers(),
            cells: all().map(draw).collect(),
            edges: edges.filter(|[from, to]| from < to).collect(),
        }
    }
}

/// One position, as one viewer sees it.
#[derive(Clone, Debug, Serialize)]
pub struct Frame {
    pub ply: usize,
    pub acting: Seats,
    pub outcome: Option<Ending>,
    pub changed: Vec<Cell>,
    pub scene: Picture,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub detail: Option<Value>,
    pub moves: Vec<LegalMove>,
}

/// A [`Scene`] without its board, and without the fields that say nothing.
#[derive(Clone, Debug, Serialize)]
pub struct Picture {
    spots: Vec<BriefSpot>,
    palette: Vec<Paint>,
    panels: Vec<Panel>,
    gravity: bool,
    notes: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    columns: Vec<Vec<Cell>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    buildings: Vec<Building>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    roads: Vec<Road>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ports: Vec<Port>,
}

#[derive(Clone, Debug, Serialize)]
struct BriefSpot {
    #[serde(skip_serializing_if = "Option::is_none")]
    owner: Option<Seat>,
    #[serde(skip_serializing_if = "Option::is_none")]
    paint: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    number: Option<u8>,
    #[serde(skip_serializing_if = "Not::not")]
    marked: bool,
}

impl From<Scene> for Picture {
    fn from(scene: Scene) -> Picture {
        let Scene { spots, palette, panels, notes, columns, buildings, roads, ports, .. } = scene;
        let spots = spots.into_iter().map(|spot| BriefSpot {
            owner: spot.owner,
            paint: spot.paint,
            number: spot.number,
            marked: spot.marked,
        });
        let (spots, gravity) = (spots.collect(), !columns.is_empty());
        Picture { spots, palette, panels, gravity, notes, columns, buildings, roads, ports }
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
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ending {
    pub verdicts: Vec<Verdict>,
    pub reason: Reason,
    pub result: String,
    pub text: String,
}

/// One thing that happened, as one viewer saw it.
#[derive(Clone, Debug, Serialize)]
pub struct LogEntry {
    pub kind: EntryKind,
    pub ply: usize,
    pub seat: Option<Seat>,
    pub text: String,
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    pub mv: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gesture: Option<Gesture>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub data: Option<Value>,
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
