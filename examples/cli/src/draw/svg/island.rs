//! A hex board with pieces on its corners and edges.

use colony_boards::{Cell, Corner, HexMesh};
use colony_room::catalog::{Building, Port, Scene};

use super::canvas::{Canvas, Font, Ink, Xy, ring};
use super::piece;
use crate::draw::axes;
use crate::draw::style::{self, INK, PAPER, Rgb, TILE, blend};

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

/// The drawing and its size.
pub fn draw(scene: &Scene, mesh: &HexMesh) -> (Canvas, Xy) {
    let (right, top) = axes::extent(&scene.board);
    // In half cells across and thirds of a row up, as the mesh has it.
    let at = |x: i32, y: i32| {
        (BORDER + x as f32 * HALF_WIDTH, BORDER + (3 * top - y) as f32 * RADIUS / 2.0)
    };
    let centre = |cell: Cell| at(scene.board.point(cell).x, 3 * scene.board.point(cell).y);
    let corner = |corner: Corner| at(mesh.corner_point(corner).x, mesh.corner_point(corner).y);
    let size = (at(right, 0).0 + BORDER, at(right, 0).1 + BORDER);

    let mut canvas = Canvas::default();
    canvas.rectangle((size.0 / 2.0, size.1 / 2.0), size, RADIUS / 3.0, Ink::fill(SEA));
    for port in &scene.ports {
        let inland = centre(mesh.edge_cells(port.edge)[0]);
        draw_port(&mut canvas, port, mesh.edge_corners(port.edge).map(corner), inland);
    }
    for cell in scene.board.cells() {
        canvas.polygon(ring(centre(cell), 6, &[RADIUS]), Ink::fill(SAND).edged(SAND, 14.0));
    }
    for cell in scene.board.cells() {
        draw_hex(&mut canvas, scene, cell, centre(cell));
    }
    for place in mesh.corners() {
        canvas.circle(corner(place), 8.0, Ink::fill(SAND));
        let font = Font::centred(9.5, blend(SAND, INK, 0.65));
        canvas.text(corner(place), &place.index().to_string(), font);
    }
    for road in &scene.roads {
        let [a, b] = mesh.edge_corners(road.edge).map(corner);
        let (ends, colour) = ([along(a, b, 0.17), along(a, b, 0.83)], style::seat(road.seat).rgb);
        canvas.polygon(ends, Ink::outline(INK, 13.0));
        canvas.polygon(ends, Ink::outline(colour, 9.5));
        piece::shape(&mut canvas, along(a, b, 0.5), 3.6, road.seat, blend(colour, INK, 0.75));
    }
    for building in &scene.buildings {
        draw_building(&mut canvas, building, corner(building.corner));
    }
    (canvas, size)
}

fn draw_hex(canvas: &mut Canvas, scene: &Scene, cell: Cell, (x, y): Xy) {
    let (spot, paint) = (scene.spot(cell), scene.paint(cell));
    let colour = paint.map_or(TILE, |paint| paint.rgb);
    let ink = Ink::fill(colour).edged(blend(colour, INK, 0.2), 1.5);
    canvas.polygon(ring((x, y), 6, &[RADIUS * 0.93]), ink);
    let font = Font::centred(11.5, blend(colour, INK, 0.85));
    canvas.text((x, y - RADIUS / 2.0), paint.map_or("", |paint| &paint.name), font.bold());
    canvas.text((x, y + RADIUS / 2.0), scene.board.cell_name(cell), font);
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

fn draw_port(canvas: &mut Canvas, port: &Port, ends: [Xy; 2], inland: Xy) {
    let (x, y) = along(inland, along(ends[0], ends[1], 0.5), 1.8);
    for end in ends {
        canvas.polygon([end, (x, y)], Ink::outline(blend(SAND, SEA, 0.35), 4.0));
    }
    canvas.circle((x, y), 21.0, Ink::fill(TOKEN));
    canvas.text((x, y - 6.0), &format!("{}:1", port.rate), Font::centred(13.0, INK).bold());
    canvas.text((x, y + 8.0), port.goods.as_deref().unwrap_or("any"), Font::centred(10.5, INK));
}

fn draw_building(canvas: &mut Canvas, building: &Building, (x, y): Xy) {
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
    let (outline, colour) =
        (if building.large { CITY } else { HOUSE }, style::seat(building.seat).rgb);
    let points = outline.iter().map(|(right, down)| (x + right, y + down));
    canvas.polygon(points, Ink::fill(colour).edged(INK, 2.0));
    piece::shape(canvas, (x, y + 3.0), 5.5, building.seat, blend(colour, INK, 0.75));
}

/// The point this share of the way from `a` to `b`.
fn along(a: Xy, b: Xy, share: f32) -> Xy {
    (a.0 + (b.0 - a.0) * share, a.1 + (b.1 - a.1) * share)
}
