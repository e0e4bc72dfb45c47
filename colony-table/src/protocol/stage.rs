//! What never changes in a game.

use colony_boards::{Board, Cell, Grid, Point};
use colony_rules::Seat;
use serde::Serialize;
use serde_json::Value;

use crate::play::Play;
use crate::scene::{CellShape, Layout, Markings, SeatStyle};

#[derive(Clone, Debug, Serialize)]
pub struct Stage {
    pub board: Option<BoardDrawing>,
    /// The game's own drawing data.
    pub layout: Option<Value>,
    /// As in a record, unless it holds secrets.
    pub setup: Option<Value>,
    pub seat_styles: Vec<SeatStyle>,
}

impl Stage {
    pub fn new(play: &dyn Play, layout: Option<Value>) -> Stage {
        Stage {
            board: play.scene(None).board.as_ref().map(BoardDrawing::from),
            layout,
            setup: (!play.has_secret_setup()).then(|| play.setup()),
            seat_styles: play.traits().styles(play.seats()).to_vec(),
        }
    }
}

/// A board's geometry.
#[derive(Clone, Debug, Serialize)]
pub struct BoardDrawing {
    pub name: Option<String>,
    pub grid: Option<Grid>,
    pub shape: CellShape,
    pub width: f32,
    pub height: f32,
    pub layers: usize,
    pub cells: Vec<CellDrawing>,
    pub edges: Vec<[Cell; 2]>,
    #[serde(skip_serializing_if = "Markings::is_empty")]
    pub markings: Markings,
}

/// One cell or hole.
#[derive(Clone, Debug, Serialize)]
pub struct CellDrawing {
    pub name: String,
    #[serde(flatten)]
    pub point: Point,
    /// Its centre within its layer.
    pub at: [f32; 2],
    pub hole: bool,
    /// The seat whose first piece stands here in the board's own start.
    pub start: Option<Seat>,
}

impl From<&Board> for BoardDrawing {
    fn from(board: &Board) -> BoardDrawing {
        let layout = Layout::of(board);
        let all = || (0..board.len()).map(Cell::new);
        let starter = |cell| {
            let start = board.start()?;
            (0..start.seats()).find(|&seat| start.cells(seat).contains(&cell)).map(Seat::new)
        };
        let draw = |cell| CellDrawing {
            name: board.cell_name(cell).to_owned(),
            point: board.point(cell),
            at: layout.at(board.point(cell)),
            hole: board.is_hole(cell),
            start: starter(cell),
        };
        let edges = all()
            .filter(|_| board.grid().is_none())
            .flat_map(|cell| board.neighbours(cell).iter().map(move |&next| [cell, next]));
        let is_first_way = |&[from, to]: &[Cell; 2]| from < to || board.weight(to, from).is_none();
        BoardDrawing {
            name: board.name().map(str::to_owned),
            grid: board.grid(),
            shape: layout.shape,
            width: layout.width,
            height: layout.height,
            layers: board.layers(),
            cells: all().map(draw).collect(),
            edges: edges.filter(is_first_way).collect(),
            markings: Markings::of(board),
        }
    }
}
