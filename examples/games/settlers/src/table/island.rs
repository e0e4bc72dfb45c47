//! The island as a picture.

use colony_boards::{Cell, Corner};
use colony_table::pictures::{Canvas, Font, INK, Ink, PAPER, blend, ring};
use colony_table::{Scene, SeatStyle};

use crate::{HarbourLayout, Settlers, View};

type Xy = (f32, f32);
type Rgb = [u8; 3];

/// From the middle of a hex to a corner.
const RADIUS: f32 = 62.0;
const HALF_WIDTH: f32 = RADIUS * 0.866_025_4;
/// From the outermost hexes' middles to the edge of the picture.
const BORDER: f32 = RADIUS * 2.1;
const SEA: Rgb = [0x1d, 0x4e, 0x78];
const SAND: Rgb = [0xe3, 0xd3, 0xa4];
const TOKEN: Rgb = [0xfa, 0xf3, 0xdf];
const LIKELY: Rgb = [0xc0, 0x28, 0x20];
/// The likeliest roll of two dice.
const SEVEN: u8 = 7;
const HOUSE: &[Xy] = &[(0.0, -15.0), (12.0, -4.0), (12.0, 11.0), (-12.0, 11.0), (-12.0, -4.0)];
const CITY: &[Xy] = &[
    (-9.0, -22.0),
    (0.0, -13.0),
    (0.0, -6.0),
    (18.0, -6.0),
    (18.0, 14.0),
    (-18.0, 14.0),
    (-18.0, -13.0),
];

pub fn draw(game: &Settlers, view: &View, styles: &[SeatStyle]) -> Canvas {
    let board = game.board();
    let mesh = board.mesh().expect("an island is a board of hexes");
    let scene = super::scene(game, view);
    let points = || (0..board.len()).map(|index| board.point(Cell::new(index)));
    let right = points().map(|point| point.x).max().unwrap_or(0);
    let top = points().map(|point| point.y).max().unwrap_or(0);
    // In half cells across and thirds of a row up, as the mesh has it.
    let at = |x: i32, y: i32| {
        (BORDER + x as f32 * HALF_WIDTH, BORDER + (3 * top - y) as f32 * RADIUS / 2.0)
    };
    let centre = |cell: Cell| at(board.point(cell).x, 3 * board.point(cell).y);
    let corner = |corner: Corner| at(mesh.corner_point(corner).x, mesh.corner_point(corner).y);
    let size = (at(right, 0).0 + BORDER, at(right, 0).1 + BORDER);

    let mut canvas = Canvas::new(size);
    canvas.rectangle((size.0 / 2.0, size.1 / 2.0), size, RADIUS / 3.0, Ink::fill(SEA));
    for port in &game.layout().harbours {
        let inland = centre(mesh.edge_cells(port.edge)[0]);
        draw_port(&mut canvas, port, mesh.edge_corners(port.edge).map(corner), inland);
    }
    for cell in board.cells() {
        canvas.polygon(ring(centre(cell), 6, &[RADIUS]), Ink::fill(SAND).edged(SAND, 14.0));
    }
    for cell in board.cells() {
        draw_hex(&mut canvas, &scene, cell, board.cell_name(cell), centre(cell));
    }
    for place in mesh.corners() {
        canvas.circle(corner(place), 8.0, Ink::fill(SAND));
        let font = Font::centred(9.5, blend(SAND, INK, 0.65));
        canvas.text(corner(place), &place.index().to_string(), font);
    }
    for player in &view.players {
        for &road in &player.roads {
            draw_road(
                &mut canvas,
                &styles[player.seat.index()],
                mesh.edge_corners(road).map(corner),
            );
        }
    }
    for player in &view.players {
        for (places, outline) in [(&player.settlements, HOUSE), (&player.cities, CITY)] {
            for &place in places {
                draw_building(&mut canvas, &styles[player.seat.index()], outline, corner(place));
            }
        }
    }
    canvas
}

fn draw_road(canvas: &mut Canvas, style: &SeatStyle, [a, b]: [Xy; 2]) {
    let ends = [along(a, b, 0.17), along(a, b, 0.83)];
    canvas.polygon(ends, Ink::outline(INK, 13.0));
    canvas.polygon(ends, Ink::outline(style.rgb(), 9.5));
    canvas.seat_mark(along(a, b, 0.5), 3.6, style, blend(style.rgb(), INK, 0.75));
}

fn draw_hex(canvas: &mut Canvas, scene: &Scene, cell: Cell, name: &str, (x, y): Xy) {
    let spot = &scene[cell];
    let paint = spot.paint.map(|index| &scene.palette[index]);
    let colour = paint.map_or(SAND, |paint| paint.rgb);
    let ink = Ink::fill(colour).edged(blend(colour, INK, 0.2), 1.5);
    canvas.polygon(ring((x, y), 6, &[RADIUS * 0.93]), ink);
    let font = Font::centred(11.5, blend(colour, INK, 0.85));
    canvas.text((x, y - RADIUS / 2.0), paint.map_or("", |paint| &paint.name), font.bold());
    canvas.text((x, y + RADIUS / 2.0), name, font);
    if let Some(number) = spot.number {
        let ways = (SEVEN - 1).saturating_sub(SEVEN.abs_diff(number));
        let colour = if SEVEN.abs_diff(number) == 1 { LIKELY } else { INK };
        canvas.circle((x, y), 19.0, Ink::fill(TOKEN).edged(blend(TOKEN, INK, 0.4), 1.0));
        canvas.text((x, y - 3.0), &number.to_string(), Font::centred(17.0, colour).bold());
        for pip in 0..ways {
            let offset = f32::from(pip) - f32::from(ways - 1) / 2.0;
            canvas.circle((x + offset * 4.4, y + 10.0), 1.5, Ink::fill(colour));
        }
    }
    if spot.marked {
        let (x, ink) = (x - RADIUS / 2.0, Ink::fill(INK).edged(PAPER, 1.2));
        canvas.polygon([(x, y - 12.0), (x + 10.0, y + 16.0), (x - 10.0, y + 16.0)], ink);
        canvas.circle((x, y - 9.0), 7.0, ink);
    }
}

fn draw_port(canvas: &mut Canvas, port: &HarbourLayout, ends: [Xy; 2], inland: Xy) {
    let (x, y) = along(inland, along(ends[0], ends[1], 0.5), 1.8);
    for end in ends {
        canvas.polygon([end, (x, y)], Ink::outline(blend(SAND, SEA, 0.35), 4.0));
    }
    canvas.circle((x, y), 21.0, Ink::fill(TOKEN));
    canvas.text((x, y - 6.0), &format!("{}:1", port.rate), Font::centred(13.0, INK).bold());
    let goods = port.resource.map_or("any".into(), |resource| resource.to_string());
    canvas.text((x, y + 8.0), &goods, Font::centred(10.5, INK));
}

fn draw_building(canvas: &mut Canvas, style: &SeatStyle, outline: &[Xy], (x, y): Xy) {
    let colour = style.rgb();
    let points = outline.iter().map(|(right, down)| (x + right, y + down));
    canvas.polygon(points, Ink::fill(colour).edged(INK, 2.0));
    canvas.seat_mark((x, y + 3.0), 5.5, style, blend(colour, INK, 0.75));
}

/// The point this share of the way from `a` to `b`.
fn along(a: Xy, b: Xy, share: f32) -> Xy {
    (a.0 + (b.0 - a.0) * share, a.1 + (b.1 - a.1) * share)
}
