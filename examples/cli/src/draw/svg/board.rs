//! Square, hex, layered and graph boards, with pieces or coloured tiles.

use colony_boards::{Board, Cell, Grid, Point};
use colony_room::catalog::{Gesture, Scene};

use super::canvas::{Canvas, Font, Ink, Xy, ring};
use super::piece;
use crate::draw::axes::{self, cells_and_holes};
use crate::draw::style::{ACCENT, INK, MUTED, PAPER, TILE, blend};

/// From the middle of a cell to the middle of the next.
const PITCH: f32 = 52.0;
/// A tile's width, as a share of the pitch.
const TILE_SHARE: f32 = 0.93;
const PIECE_RADIUS: f32 = PITCH * 0.35;
/// The distance between the closest two cells of a graph.
const GRAPH_PITCH: f32 = PITCH * 1.8;
const SQRT_3: f32 = 1.732_050_8;
const LABEL: Font = Font { size: 14.0, colour: MUTED, bold: false, centred: true };

/// From a board's points to the picture's.
struct Frame {
    scale: Xy,
    top: i32,
    origin: Xy,
    layer_size: Xy,
    layers_per_row: usize,
}

impl Frame {
    fn new(board: &Board) -> Frame {
        let scale = match board.grid() {
            Some(Grid::Hex) => (PITCH / 2.0, PITCH * SQRT_3 / 2.0),
            Some(_) => (PITCH, PITCH),
            None => (GRAPH_PITCH / closest_pair(board), GRAPH_PITCH / closest_pair(board)),
        };
        let (right, top) = axes::extent(board);
        let title = if board.layers() > 1 { PITCH / 2.0 } else { 0.0 };
        let origin = (PITCH * 1.2, PITCH * 0.6 + title);
        let width = right as f32 * scale.0 + 2.0 * origin.0;
        let layer_size = (width, top as f32 * scale.1 + origin.1 + PITCH * 1.15);
        let layers_per_row = (board.layers() as f32).sqrt().ceil() as usize;
        Frame { scale, top, origin, layer_size, layers_per_row }
    }

    fn corner(&self, layer: usize) -> Xy {
        let (column, row) = (layer % self.layers_per_row, layer / self.layers_per_row);
        (column as f32 * self.layer_size.0, row as f32 * self.layer_size.1)
    }

    fn at(&self, point: Point) -> Xy {
        let (left, top) = self.corner(point.layer);
        let (x, y) = (point.x as f32 * self.scale.0, (self.top - point.y) as f32 * self.scale.1);
        (left + self.origin.0 + x, top + self.origin.1 + y)
    }
}

fn closest_pair(board: &Board) -> f32 {
    let points: Vec<_> = cells_and_holes(board).map(|cell| board.point(cell)).collect();
    let pairs = points.iter().enumerate().flat_map(|(index, a)| {
        points[..index].iter().map(move |b| (a.x - b.x).pow(2) + (a.y - b.y).pow(2))
    });
    (pairs.min().unwrap_or(1).max(1) as f32).sqrt()
}

/// The drawing and its size.
pub fn draw(scene: &Scene, last: Option<Gesture>) -> (Canvas, Xy) {
    let board = &scene.board;
    let frame = Frame::new(board);
    let centre = |cell: Cell| frame.at(board.point(cell));
    let mut canvas = Canvas::default();
    if board.grid().is_none() {
        draw_graph(&mut canvas, board, centre);
    }
    for cell in cells_and_holes(board) {
        draw_cell(&mut canvas, scene, cell, centre(cell));
    }
    if let Some(Gesture::Shift { from, .. }) = last {
        canvas.circle(centre(from), PIECE_RADIUS / 2.0, Ink::outline(ACCENT, 1.5));
    }
    if let Some(Gesture::Place(to) | Gesture::Shift { to, .. }) = last {
        tile(&mut canvas, board, centre(to), Ink::outline(ACCENT, 2.0));
    }
    for (point, text) in axes::labels(scene) {
        canvas.text(frame.at(point), &text, LABEL);
    }
    for layer in 0..board.layers() {
        let (left, top) = frame.corner(layer);
        if let Some(title) = axes::layer_title(board, layer) {
            canvas.text((left + frame.layer_size.0 / 2.0, top + LABEL.size), &title, LABEL.bold());
        }
    }
    let rows = board.layers().div_ceil(frame.layers_per_row);
    let (width, height) = frame.layer_size;
    (canvas, (width * frame.layers_per_row as f32, height * rows as f32))
}

fn draw_graph(canvas: &mut Canvas, board: &Board, centre: impl Fn(Cell) -> Xy) {
    for cell in cells_and_holes(board) {
        for &other in board.neighbours(cell).iter().filter(|&&other| cell < other) {
            canvas.polygon([centre(cell), centre(other)], Ink::outline(TILE, 4.0));
        }
    }
    for cell in cells_and_holes(board) {
        let (x, y) = centre(cell);
        canvas.text((x, y + PITCH * 0.68), board.cell_name(cell), LABEL);
    }
}

fn draw_cell(canvas: &mut Canvas, scene: &Scene, cell: Cell, at: Xy) {
    let (board, spot) = (&scene.board, scene.spot(cell));
    if board.is_hole(cell) {
        return tile(canvas, board, at, Ink::fill(INK).edged(blend(INK, TILE, 0.6), 1.0));
    }
    match (scene.paint(cell), spot.owner) {
        (Some(paint), Some(seat)) => {
            tile(canvas, board, at, Ink::fill(blend(paint.rgb, INK, 0.45)).edged(paint.rgb, 1.5));
            piece::shape(canvas, at, PIECE_RADIUS * 0.6, seat, PAPER);
        }
        (Some(paint), None) => {
            tile(canvas, board, at, Ink::fill(paint.rgb));
            let font = Font::centred(PITCH * 0.33, blend(paint.rgb, INK, 0.6));
            canvas.text(at, &paint.mark.to_string(), font);
        }
        (None, owner) => {
            let colour = if spot.marked { blend(TILE, ACCENT, 0.55) } else { TILE };
            tile(canvas, board, at, Ink::fill(colour));
            if let Some(seat) = owner {
                piece::draw(canvas, at, PIECE_RADIUS, seat);
            }
        }
    }
}

fn tile(canvas: &mut Canvas, board: &Board, at: Xy, ink: Ink) {
    let width = PITCH * TILE_SHARE;
    match board.grid() {
        Some(Grid::Hex) => canvas.polygon(ring(at, 6, &[width / SQRT_3]), ink),
        Some(_) => canvas.rectangle(at, (width, width), width / 8.0, ink),
        None => canvas.circle(at, width / 2.0, ink),
    }
}
