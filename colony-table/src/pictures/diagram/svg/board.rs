//! Square, hex, layered and graph boards, with pieces or coloured tiles.

use colony_boards::{Board, Cell, Point};

use super::piece;
use crate::pictures::canvas::Xy;
use crate::pictures::diagram::Diagram;
use crate::pictures::diagram::axes::{self, Placement, cells_and_holes, is_drawn_from};
use crate::pictures::diagram::style::{ACCENT, INK, MUTED, PAPER, TILE, blend, contrast};
use crate::pictures::{Canvas, Font, Ink, ring};
use crate::scene::{self, CellShape, SeatStyle};

/// From the middle of a cell to the middle of the next.
const PITCH: f32 = 52.0;
/// From the layout's units to the picture's.
const SCALE: f32 = PITCH / scene::PITCH;
/// A tile's width, as a share of the pitch.
const TILE_SHARE: f32 = 0.93;
const PIECE_RADIUS: f32 = PITCH * 0.35;
const SQRT_3: f32 = 1.732_050_8;
const LABEL: Font = Font::centred(14.0, MUTED);
/// For a piece that is nobody's.
const NEUTRAL: SeatStyle = SeatStyle::new("", MUTED, ' ');

/// The layers of a board, in rows and with margins.
struct Layers {
    placement: Placement,
    origin: Xy,
    size: Xy,
    per_row: usize,
}

impl Layers {
    fn new(board: &Board, is_flipped: bool) -> Layers {
        let placement = Placement::new(board, is_flipped);
        let title = if board.layers() > 1 { PITCH / 2.0 } else { 0.0 };
        let origin = (PITCH * 1.2, PITCH * if is_flipped { 1.15 } else { 0.6 } + title);
        let width = placement.layout.width * SCALE + 2.0 * origin.0;
        let size = (width, placement.layout.height * SCALE + origin.1 + PITCH * 1.15);
        Layers { placement, origin, size, per_row: (board.layers() as f32).sqrt().ceil() as usize }
    }

    fn corner(&self, layer: usize) -> Xy {
        ((layer % self.per_row) as f32 * self.size.0, (layer / self.per_row) as f32 * self.size.1)
    }

    fn at(&self, point: Point) -> Xy {
        let (left, top) = self.corner(point.layer);
        let [x, y] = self.placement.at(point);
        (left + self.origin.0 + x * SCALE, top + self.origin.1 + y * SCALE)
    }
}

pub fn draw(diagram: &Diagram, board: &Board) -> Canvas {
    let layers = Layers::new(board, diagram.is_flipped);
    let shape = layers.placement.layout.shape;
    let centre = |cell: Cell| layers.at(board.point(cell));
    let rows = board.layers().div_ceil(layers.per_row);
    let mut canvas =
        Canvas::new((layers.size.0 * layers.per_row as f32, layers.size.1 * rows as f32));
    if shape == CellShape::Disc {
        draw_graph(&mut canvas, board, centre);
    }
    for cell in cells_and_holes(board) {
        if board.is_hole(cell) {
            tile(
                &mut canvas,
                shape,
                centre(cell),
                Ink::fill(INK).edged(blend(INK, TILE, 0.6), 1.0),
            );
        } else {
            draw_cell(&mut canvas, diagram, board, shape, cell, centre(cell));
        }
    }
    draw_markings(&mut canvas, diagram, centre);
    if let Some((&to, earlier)) = diagram.last_cells.split_last() {
        for &from in earlier {
            canvas.circle(centre(from), PIECE_RADIUS / 2.0, Ink::outline(ACCENT, 1.5));
        }
        tile(&mut canvas, shape, centre(to), Ink::outline(ACCENT, 2.0));
    }
    for (point, text) in axes::labels(&diagram.scene, board, diagram.is_flipped) {
        canvas.text(layers.at(point), &text, LABEL);
    }
    for layer in 0..board.layers() {
        let (left, top) = layers.corner(layer);
        if let Some(title) = axes::layer_title(board, layer) {
            canvas.text((left + layers.size.0 / 2.0, top + LABEL.size), &title, LABEL.bold());
        }
    }
    canvas
}

fn draw_markings(canvas: &mut Canvas, diagram: &Diagram, centre: impl Fn(Cell) -> Xy) {
    let scale = if diagram.is_flipped { -SCALE } else { SCALE };
    let place = |cell: Cell, [right, down]: [f32; 2]| {
        let (x, y) = centre(cell);
        (x + right * scale, y + down * scale)
    };
    for stroke in &diagram.markings.strokes {
        let points = stroke.points.iter().map(|&offset| place(stroke.cell, offset));
        canvas.polygon(points, Ink::fill(stroke.rgb).edged(stroke.rgb, 2.5));
    }
    for edge in &diagram.markings.weights {
        let at = place(edge.cell, edge.at);
        canvas.circle(at, 7.5, Ink::fill(INK));
        canvas.text(at, &edge.weight.to_string(), Font::centred(11.0, PAPER).bold());
    }
}

fn draw_graph(canvas: &mut Canvas, board: &Board, centre: impl Fn(Cell) -> Xy) {
    for cell in cells_and_holes(board) {
        for &other in
            board.neighbours(cell).iter().filter(|&&other| is_drawn_from(board, cell, other))
        {
            canvas.polygon([centre(cell), centre(other)], Ink::outline(TILE, 4.0));
        }
    }
    for cell in cells_and_holes(board) {
        let (x, y) = centre(cell);
        canvas.text((x, y + PITCH * 0.62), board.cell_name(cell), LABEL);
    }
}

fn draw_cell(
    canvas: &mut Canvas,
    diagram: &Diagram,
    board: &Board,
    shape: CellShape,
    cell: Cell,
    at: Xy,
) {
    let spot = &diagram.scene[cell];
    let (paint, kind) = (diagram.paint(cell), diagram.kind(cell));
    let owner = spot.owner.map(|seat| diagram.style(seat));
    if let (Some(paint), Some(owner), None) = (paint, owner, kind) {
        tile(canvas, shape, at, Ink::fill(blend(paint.rgb, INK, 0.45)).edged(paint.rgb, 1.5));
        return canvas.seat_mark(at, PIECE_RADIUS * 0.6, owner, PAPER);
    }
    let plain = paint.map_or(diagram.tile(cell), |paint| paint.rgb);
    let colour = if spot.marked { blend(plain, ACCENT, 0.55) } else { plain };
    tile(canvas, shape, at, Ink::fill(colour));
    let font = Font::centred(PITCH * 0.33, blend(colour, contrast(colour), 0.6));
    if owner.is_some() || kind.is_some() {
        piece::draw(canvas, at, PIECE_RADIUS, owner.unwrap_or(&NEUTRAL), kind);
    } else if let Some(number) = spot.number {
        canvas.text(at, &number.to_string(), font.bold());
    } else if let Some(paint) = paint {
        canvas.text(at, &paint.mark.to_string(), font);
    } else if let Some(mark) = diagram.ground_mark(board, cell) {
        canvas.text(at, &mark, font);
    }
}

fn tile(canvas: &mut Canvas, shape: CellShape, at: Xy, ink: Ink) {
    let width = PITCH * TILE_SHARE;
    match shape {
        CellShape::Hex => canvas.polygon(ring(at, 6, &[width / SQRT_3]), ink),
        CellShape::Square => canvas.rectangle(at, (width, width), width / 8.0, ink),
        CellShape::Disc => canvas.circle(at, width / 2.0, ink),
    }
}
