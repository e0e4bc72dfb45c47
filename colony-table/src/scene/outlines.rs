//! Where a cell's sides and neighbours lie, measured from its centre.

use colony_boards::{Board, Cell, Direction, Point};

use super::layout::{CellShape, Layout, PITCH};

pub struct Outlines<'b> {
    pub board: &'b Board,
    pub layout: Layout,
}

/// A side of a cell's outline.
pub struct Side {
    pub direction: Option<Direction>,
    /// The cell or hole that is drawn across it.
    pub beside: Option<Cell>,
    pub ends: Vec<[f32; 2]>,
}

impl Outlines<'_> {
    /// The outline of a cell at this share of its size.
    pub fn sides(&self, cell: Cell, scale: f32) -> impl Iterator<Item = Side> {
        use Direction::*;
        const DISC_SIDES: usize = 12;
        let ways: &[_] = match self.layout.shape {
            CellShape::Square => &[(East, 1, 0), (North, 0, 1), (West, -1, 0), (South, 0, -1)],
            CellShape::Hex => &[
                (East, 2, 0),
                (NorthEast, 1, 1),
                (NorthWest, -1, 1),
                (West, -2, 0),
                (SouthWest, -1, -1),
                (SouthEast, 1, -1),
            ],
            CellShape::Disc => &[],
        };
        let count = if ways.is_empty() { DISC_SIDES } else { ways.len() };
        let turn = std::f32::consts::TAU / count as f32;
        let radius = scale * PITCH / 2.0 / (turn / 2.0).cos();
        let corner = move |side: f32| [radius * (turn * side).cos(), -radius * (turn * side).sin()];
        let centre = self.board.point(cell);
        (0..count).map(move |side| Side {
            direction: ways.get(side).map(|way| way.0),
            beside: ways.get(side).and_then(|&(_, right, up)| {
                self.board.cell_at(Point { x: centre.x + right, y: centre.y + up, ..centre })
            }),
            ends: vec![corner(side as f32 - 0.5), corner(side as f32 + 0.5)],
        })
    }

    /// From a cell to its neighbour, as if no side lay between. Another layer lies across a corner.
    pub fn towards(&self, from: Cell, to: Cell) -> [f32; 2] {
        let start = self.board.point(from);
        let end = self.board.point(to);
        if start.layer != end.layer {
            let slant = if end.layer > start.layer { 0.6 * PITCH } else { -0.6 * PITCH };
            return [slant, -slant];
        }
        let way =
            self.board.directions().iter().find(|&&way| self.board.step(from, way) == Some(to));
        let end = way.map_or(end, |&way| {
            use Direction::*;
            let along = |more: [Direction; 3], less: [Direction; 3]| {
                i32::from(more.contains(&way)) - i32::from(less.contains(&way))
            };
            let up = along([NorthEast, North, NorthWest], [SouthEast, South, SouthWest]);
            let right = along([NorthEast, East, SouthEast], [NorthWest, West, SouthWest]);
            let width = if up == 0 && self.layout.shape == CellShape::Hex { 2 } else { 1 };
            Point { x: start.x + right * width, y: start.y + up, ..start }
        });
        let [start, end] = [start, end].map(|point| self.layout.at(point));
        [end[0] - start[0], end[1] - start[1]]
    }
}
