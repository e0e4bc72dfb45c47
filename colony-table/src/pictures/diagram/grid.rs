//! Where a board's cells and labels fall on a grid of characters.

use std::collections::HashSet;

use colony_boards::{Board, Cell, Point};

use super::Diagram;
use super::axes::{self, Placement, cells_and_holes, is_drawn_from};
use crate::scene::PITCH;

/// A column and a row, from the top left.
pub type Place = (i32, i32);

/// The columns between two layers, or two names of a graph.
const GAP: i32 = 3;

pub struct CharGrid {
    pub width: i32,
    pub height: i32,
    /// The middle of each cell, by its index.
    centres: Vec<Place>,
    /// Axes, titles and a graph's names, each with the place of its first character.
    pub labels: Vec<(Place, String)>,
    /// The places that a graph's edges pass through.
    pub links: Vec<Place>,
}

impl CharGrid {
    /// Lays out a board with this many columns and rows from one cell to the next. Layers stand
    /// side by side.
    pub fn new(diagram: &Diagram, board: &Board, pitch: (i32, i32)) -> CharGrid {
        let placement = Placement::new(board, diagram.is_flipped);
        let mut grid = match board.grid() {
            Some(_) => CharGrid::of_grid(diagram, board, &placement, pitch),
            None => CharGrid::of_graph(board, &placement, pitch),
        };
        grid.fit(pitch);
        grid
    }

    pub fn centre(&self, cell: Cell) -> Place {
        self.centres[cell.index()]
    }

    fn of_grid(
        diagram: &Diagram,
        board: &Board,
        placement: &Placement,
        (columns, rows): (i32, i32),
    ) -> CharGrid {
        let across = |x: f32| (x / PITCH * columns as f32).round() as i32;
        let down = |y: f32| (y / placement.row_pitch()).round() as i32 * rows;
        let layer_width = across(placement.layout.width) + 2 * columns + GAP;
        let place = |point: Point| {
            let [x, y] = placement.at(point);
            (point.layer as i32 * layer_width + across(x), down(y))
        };
        let mut labels = Vec::new();
        for (point, text) in axes::labels(&diagram.scene, board, diagram.is_flipped) {
            let (x, y) = place(point);
            let is_rank = !axes::has_numbered_columns(&diagram.scene, board)
                && text.starts_with(|c: char| c.is_ascii_digit());
            let at = if is_rank { (x + 1 - text.len() as i32, y) } else { (x, y) };
            // Two letters would run into the next file's.
            let crowded = !is_rank && text.len() as i32 >= columns && point.x % 2 == 1;
            if !crowded {
                labels.push((at, text));
            }
        }
        for layer in 0..board.layers() {
            let x = layer as i32 * layer_width;
            labels.extend(axes::layer_title(board, layer).map(|title| ((x, -1 - rows / 2), title)));
        }
        let centres = cells_and_holes(board).map(|cell| place(board.point(cell))).collect();
        CharGrid { width: 0, height: 0, centres, labels, links: Vec::new() }
    }

    /// Keeps the order of the positions along each axis, but not their distances.
    fn of_graph(board: &Board, placement: &Placement, (columns, rows): (i32, i32)) -> CharGrid {
        let rounded = |cell| placement.at(board.point(cell)).map(|part| part.round() as i32);
        let points: Vec<_> = cells_and_holes(board).map(rounded).collect();
        let [xs, ys] = [0, 1].map(|axis| {
            let mut values = Vec::from_iter(points.iter().map(|point| point[axis]));
            values.sort_unstable();
            values.dedup();
            values
        });
        let longest = cells_and_holes(board).map(|cell| board.cell_name(cell).len()).max();
        let across = columns.max(longest.unwrap_or(0) as i32) + GAP;
        let order = |all: &[i32], own: i32| all.partition_point(|&other| other < own) as i32;
        let centres: Vec<Place> = points
            .iter()
            .map(|&[x, y]| (order(&xs, x) * across, order(&ys, y) * (rows + GAP)))
            .collect();
        let (mut labels, mut links) = (Vec::new(), HashSet::new());
        for cell in cells_and_holes(board) {
            let ((x, y), name) = (centres[cell.index()], board.cell_name(cell));
            labels.push(((x - name.len() as i32 / 2, y + 1 + rows / 2), name.to_owned()));
            for other in
                board.neighbours(cell).iter().filter(|&&other| is_drawn_from(board, cell, other))
            {
                links.extend(between((x, y), centres[other.index()]));
            }
        }
        CharGrid { width: 0, height: 0, centres, labels, links: Vec::from_iter(links) }
    }

    /// Moves everything to the top left, and measures it.
    fn fit(&mut self, (columns, rows): (i32, i32)) {
        let (reach_x, reach_y) = (columns / 2, rows / 2);
        let tiles = self
            .centres
            .iter()
            .flat_map(|&(x, y)| [(x - reach_x, y - reach_y), (x + reach_x, y + reach_y)]);
        let texts =
            self.labels.iter().flat_map(|&((x, y), ref text)| [(x, y), (x + text.len() as i32, y)]);
        let (xs, ys): (Vec<i32>, Vec<i32>) = tiles.chain(texts).unzip();
        let span = |all: &[i32]| (*all.iter().min().unwrap_or(&0), *all.iter().max().unwrap_or(&0));
        let ((left, right), (top, bottom)) = (span(&xs), span(&ys));
        (self.width, self.height) = (right - left + 1, bottom - top + 1);
        let labels = self.labels.iter_mut().map(|(place, _)| place);
        for place in self.centres.iter_mut().chain(&mut self.links).chain(labels) {
            *place = (place.0 - left, place.1 - top);
        }
    }
}

/// The places on a straight line, without its ends.
fn between(from: Place, to: Place) -> impl Iterator<Item = Place> {
    let steps = (to.0 - from.0).abs().max((to.1 - from.1).abs());
    let along = move |a: i32, b: i32, step: i32| {
        a + (f64::from(b - a) * f64::from(step) / f64::from(steps)).round() as i32
    };
    (1..steps).map(move |step| (along(from.0, to.0, step), along(from.1, to.1, step)))
}
