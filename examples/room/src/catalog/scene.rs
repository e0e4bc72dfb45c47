//! A view of any game, in terms that a drawing needs. It says nothing of the rules.

use colony_boards::{Board, Cell, Corner, Edge};
use colony_rules::{Seat, Seats};
use colony_table::Step;
use serde::Serialize;

/// What one viewer sees on the table.
#[derive(Clone, Debug, Serialize)]
pub struct Scene {
    /// The geometry.
    pub board: Board,
    /// What is on each cell, by its index.
    pub spots: Vec<Spot>,
    /// The colours that cells can have.
    pub palette: Vec<Paint>,
    /// What stands beside each seat's name.
    pub panels: Vec<Panel>,
    /// Pieces on the corners of a hex board.
    pub buildings: Vec<Building>,
    /// Pieces on the edges of a hex board.
    pub roads: Vec<Road>,
    /// Signs on the coast of a hex board.
    pub ports: Vec<Port>,
    /// Where pieces fall, the columns in the order of their numbers, each from its lowest cell.
    pub columns: Vec<Vec<Cell>>,
    /// Facts about the whole table, such as what the next move is for.
    pub notes: Vec<String>,
}

impl Scene {
    /// An empty board.
    pub fn new(board: &Board) -> Scene {
        Scene {
            spots: vec![Spot::default(); board.len()],
            board: board.clone(),
            palette: Vec::new(),
            panels: Vec::new(),
            buildings: Vec::new(),
            roads: Vec::new(),
            ports: Vec::new(),
            columns: Vec::new(),
            notes: Vec::new(),
        }
    }

    pub(super) fn of(scene: colony_table::Scene) -> Scene {
        let spot = |colony_table::Spot { owner, paint, number, marked, .. }| Spot {
            owner,
            paint,
            number,
            marked,
        };
        let paint = |colony_table::Paint { name, mark, rgb, .. }| Paint { name, mark, rgb };
        let panel = |(index, panel): (usize, colony_table::Panel)| {
            let mates = panel.team.unwrap_or(Seats::NONE).without(Seat::new(index));
            let mut notes = Vec::from_iter(mates.iter().map(|mate| format!("with seat {mate}")));
            notes.extend(panel.team_score.map(|total| format!("team {total}")));
            notes.extend(panel.notes);
            Panel { score: panel.score.map(|score| score as u32), notes }
        };
        Scene {
            spots: scene.spots.into_iter().map(spot).collect(),
            palette: scene.palette.into_iter().map(paint).collect(),
            panels: scene.panels.into_iter().enumerate().map(panel).collect(),
            columns: scene.columns,
            notes: scene.notes,
            ..Scene::new(&scene.board.expect("each of the four games has a board"))
        }
    }

    /// Whether play is on the corners and edges, around cells that bear numbers.
    pub fn is_island(&self) -> bool {
        self.spots.iter().any(|spot| spot.number.is_some())
    }

    /// What is on a cell of the board.
    pub fn spot(&self, cell: Cell) -> &Spot {
        &self.spots[cell.index()]
    }

    /// The colour of a cell, if it has one.
    pub fn paint(&self, cell: Cell) -> Option<&Paint> {
        self.spot(cell).paint.map(|index| &self.palette[index])
    }
}

/// What is on one cell.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Spot {
    /// Whose piece or territory it is.
    pub owner: Option<Seat>,
    /// Its colour, as an index into [`Scene::palette`].
    pub paint: Option<usize>,
    /// The roll of two dice on which it pays.
    pub number: Option<u8>,
    /// Whether it stands out: it is in the winning line, or under the robber.
    pub marked: bool,
}

/// A colour of cells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Paint {
    /// What people call it.
    pub name: String,
    /// What tells it apart where there is no colour.
    pub mark: char,
    /// Red, green and blue.
    pub rgb: [u8; 3],
}

/// What is known of one seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Panel {
    /// Its pieces, tiles or points, if the game counts any.
    pub score: Option<u32>,
    /// Anything else, such as its team or its cards.
    pub notes: Vec<String>,
}

/// A piece on a corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Building {
    /// Where it stands.
    pub corner: Corner,
    /// Whose it is.
    pub seat: Seat,
    /// Whether it is the larger kind.
    pub large: bool,
}

/// A piece on an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Road {
    /// Where it lies.
    pub edge: Edge,
    /// Whose it is.
    pub seat: Seat,
}

/// A sign on the coast.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Port {
    /// The edge that it serves.
    pub edge: Edge,
    /// What it trades, if not everything.
    pub goods: Option<String>,
    /// How many cards buy one.
    pub rate: u8,
}

/// A way to make a move by pointing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Gesture {
    /// Point at this cell. Any other of its [column](Scene::columns) will do too.
    Place(Cell),
    /// Pick a piece, then point at the target.
    Shift {
        /// The piece.
        from: Cell,
        /// The target.
        to: Cell,
    },
    /// Pick this colour of the [palette](Scene::palette).
    Paint(usize),
}

impl Gesture {
    pub(super) fn of(gesture: &colony_table::Gesture) -> Option<Gesture> {
        match *gesture.steps() {
            [Step::Cell(cell)] => Some(Gesture::Place(cell)),
            [Step::Cell(from), Step::Cell(to)] => Some(Gesture::Shift { from, to }),
            [Step::Paint(index)] => Some(Gesture::Paint(index)),
            _ => None,
        }
    }
}
