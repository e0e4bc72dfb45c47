//! Where a board's cells are drawn, in the terminal, the pictures and the browser alike.

use colony_boards::{Board, Cell, Grid, Point};
use serde::Serialize;

/// The distance between neighbours on a grid.
pub const PITCH: f32 = 100.0;
const HEX_ROW: f32 = PITCH * 0.866_025_4;
/// The closest two cells of a graph are this far apart, which leaves room for an edge.
const GRAPH_PITCH: f32 = PITCH * 1.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum CellShape {
    Square,
    Hex,
    Disc,
}

/// The places within one layer, with `y` downward. The outermost centres lie on its sides; margins
/// and the arrangement of the layers are left to the drawing.
#[derive(Clone, Debug)]
pub struct Layout {
    pub shape: CellShape,
    pub width: f32,
    pub height: f32,
    left: i32,
    top: i32,
    scale: [f32; 2],
}

impl Layout {
    pub fn of(board: &Board) -> Layout {
        let points = Vec::from_iter((0..board.len()).map(|index| board.point(Cell::new(index))));
        let (shape, scale) = match board.grid() {
            Some(Grid::Hex) => (CellShape::Hex, [PITCH / 2.0, HEX_ROW]),
            Some(_) => (CellShape::Square, [PITCH; 2]),
            None => (CellShape::Disc, [GRAPH_PITCH / closest_distance(&points); 2]),
        };
        let [left, right] = span(points.iter().map(|point| point.x));
        let [bottom, top] = span(points.iter().map(|point| point.y));
        let width = (right - left) as f32 * scale[0];
        let height = (top - bottom) as f32 * scale[1];
        Layout { shape, width, height, left, top, scale }
    }

    /// The centre of a cell at this point of the board, or of a label beside the board.
    pub fn at(&self, point: Point) -> [f32; 2] {
        [(point.x - self.left) as f32 * self.scale[0], (self.top - point.y) as f32 * self.scale[1]]
    }
}

fn span(values: impl Iterator<Item = i32> + Clone) -> [i32; 2] {
    [values.clone().min().unwrap_or(0), values.max().unwrap_or(0)]
}

fn closest_distance(points: &[Point]) -> f32 {
    let squares = points.iter().enumerate().flat_map(|(index, a)| {
        points[..index].iter().map(|b| i64::from(a.x - b.x).pow(2) + i64::from(a.y - b.y).pow(2))
    });
    (squares.filter(|&square| square > 0).min().unwrap_or(1) as f32).sqrt()
}
