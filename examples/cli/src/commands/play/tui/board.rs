//! The board, in tiles of half-block characters.

use std::collections::HashMap;

use colony_boards::{Cell, Grid};
use colony_room::catalog::{Gesture, Playable, Scene};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style, Stylize};

use super::app::App;
use super::colours::{self, colour, ink};
use super::pointer::Reach;
use crate::draw::axes::cells_and_holes;
use crate::draw::grid::{CharGrid, Place};
use crate::draw::style::{self, ACCENT, INK, MUTED, PAPER, Rgb, TILE, blend};

/// One size of drawing. A character is one pixel wide and two high.
pub struct Zoom {
    /// The columns and rows from one cell to the next.
    pub pitch: (i32, i32),
    /// The tile's first row of pixels, counted from the upper half of its mark.
    top: i32,
    /// For each row of pixels, how far the tile reaches to either side of its mark.
    reach: &'static [i32],
    /// The same for a piece.
    disc: &'static [i32],
}

impl Zoom {
    /// A size at which a piece fills its tile.
    const fn new(pitch: (i32, i32), top: i32, reach: &'static [i32]) -> Zoom {
        Zoom { pitch, top, reach, disc: reach }
    }
}

const HEX: [Zoom; 4] = [
    Zoom::new((8, 3), -2, &[1, 3, 3, 3, 3, 1]),
    Zoom::new((6, 2), -1, &[1, 2, 2, 1]),
    Zoom::new((4, 1), 0, &[1, 1]),
    Zoom::new((2, 1), 0, &[0, 0]),
];
const SQUARE: [Zoom; 4] = [
    Zoom { disc: &[1, 2, 3, 3, 2, 1], ..Zoom::new((7, 3), -2, &[3; 6]) },
    Zoom { disc: &[1, 2, 2, 1], ..Zoom::new((5, 2), -1, &[2; 4]) },
    Zoom::new((3, 1), 0, &[1; 2]),
    Zoom::new((2, 1), 0, &[0; 2]),
];

/// The sizes for a scene, the largest first.
pub fn zooms(scene: &Scene) -> &'static [Zoom] {
    match scene.board.grid() {
        Some(Grid::Hex) => &HEX,
        Some(_) => &SQUARE,
        None => &HEX[1..3],
    }
}

/// How one cell is shown.
struct Look {
    tile: Option<Rgb>,
    /// A disc on the tile.
    piece: Option<Rgb>,
    mark: char,
    mark_colour: Rgb,
    /// To the left and right of the mark.
    brackets: Option<[char; 2]>,
}

/// Draws the board with its top left corner at `origin`, as far as it lies within `area`.
pub fn draw<G: Playable>(
    buffer: &mut Buffer,
    area: Rect,
    origin: Place,
    (grid, zoom): (&CharGrid, &Zoom),
    app: &App<'_, G>,
) {
    let mut sheet = Sheet { buffer, area, origin, halves: HashMap::new() };
    for &place in &grid.links {
        sheet.write(place, "·", ink(MUTED));
    }
    let looks = looks(app);
    let shown =
        cells_and_holes(&app.scene.board).map(|cell| (grid.centre(cell), &looks[cell.index()]));
    let shown: Vec<_> = shown.filter(|&(at, _)| sheet.is_near(at, zoom.pitch)).collect();
    for &(at, look) in shown.iter().filter(|_| colours::are_on()) {
        sheet.paint_cell(at, zoom, look);
    }
    for (place, text) in &grid.labels {
        sheet.write(*place, text, ink(MUTED));
    }
    for ((x, y), look) in shown {
        let style = ink(look.mark_colour).bold();
        sheet.write((x, y), &look.mark.to_string(), style);
        if let Some([left, right]) = look.brackets {
            let style = if zoom.reach[0] == 0 { Style::new().bold() } else { style };
            sheet.write((x - 1, y), &left.to_string(), style);
            sheet.write((x + 1, y), &right.to_string(), style);
        }
    }
}

fn looks<G: Playable>(app: &App<'_, G>) -> Vec<Look> {
    let (scene, pointer) = (&app.scene, &app.pointer);
    let mover = app.table.human_turn().map_or(PAPER, |seat| style::seat(seat).rgb);
    let mut looks: Vec<_> =
        cells_and_holes(&scene.board).map(|cell| plain_look(scene, cell)).collect();
    let targets = pointer.targets(&scene.board);
    // Where every free cell is a target, marking them all would only add noise.
    let is_free = |cell: &Cell| scene.spot(*cell).owner.is_none();
    if scene.board.cells().filter(is_free).any(|cell| targets[cell.index()] != Some(Reach::Place)) {
        for (look, reach) in looks.iter_mut().zip(targets) {
            let Some(reach) = reach else { continue };
            look.mark = if reach == Reach::Place { '+' } else { '○' };
            look.mark_colour = blend(mover, PAPER, 0.3);
            look.tile = look.tile.map(|tile| blend(tile, mover, 0.18));
        }
    }
    for cell in app.gains() {
        looks[cell.index()].mark = '+';
        looks[cell.index()].mark_colour = INK;
    }
    let last = app.table.told().iter().rev().find_map(|told| told.gesture);
    if let Some(Gesture::Shift { from: cell, .. }) = last {
        looks[cell.index()].brackets = Some(['‹', '›']);
    }
    if let Some(Gesture::Place(cell) | Gesture::Shift { to: cell, .. }) = last {
        looks[cell.index()].brackets = Some(['(', ')']);
    }
    if let Some(cell) = pointer.picked {
        let look = &mut looks[cell.index()];
        look.piece = look.piece.map(|piece| blend(piece, PAPER, 0.5));
        look.brackets = Some(['{', '}']);
    }
    if !pointer.is_idle() && pointer.paint.is_none() {
        let look = &mut looks[pointer.aim(scene).index()];
        look.brackets = Some(['[', ']']);
        if look.piece.is_none() {
            (look.tile, look.mark_colour) = (Some(ACCENT), INK);
        }
    }
    looks
}

fn plain_look(scene: &Scene, cell: Cell) -> Look {
    let (board, spot) = (&scene.board, scene.spot(cell));
    let point = board.point(cell);
    // Neighbours touch, so they differ in shade.
    let shade = match board.grid() {
        Some(Grid::Hex) => point.x % 3,
        Some(_) => (point.x + point.y) % 2 * 2,
        None => 0,
    };
    let tile = Some(blend(TILE, PAPER, shade as f32 * 0.045));
    let empty = Look { tile, piece: None, mark: '·', mark_colour: MUTED, brackets: None };
    match (spot.owner.map(style::seat), scene.paint(cell)) {
        _ if board.is_hole(cell) => {
            Look { tile: None, mark: if colours::are_on() { ' ' } else { '#' }, ..empty }
        }
        (Some(seat), Some(paint)) => Look {
            tile: Some(blend(paint.rgb, INK, 0.55)),
            mark: seat.shape,
            mark_colour: PAPER,
            ..empty
        },
        (None, Some(paint)) => {
            let mark_colour = blend(paint.rgb, INK, 0.45);
            Look { tile: Some(paint.rgb), mark: paint.mark, mark_colour, ..empty }
        }
        (Some(seat), None) => Look {
            tile: if spot.marked { Some(ACCENT) } else { tile },
            piece: Some(seat.rgb),
            mark: seat.shape,
            mark_colour: INK,
            brackets: spot.marked.then_some(['*', '*']),
        },
        (None, None) => empty,
    }
}

/// The part of the buffer that shows the board.
struct Sheet<'a> {
    buffer: &'a mut Buffer,
    area: Rect,
    origin: Place,
    /// The colours of the upper and the lower half of each character.
    halves: HashMap<Place, [Option<Color>; 2]>,
}

impl Sheet<'_> {
    fn is_near(&self, (x, y): Place, (columns, rows): Place) -> bool {
        let (x, y, area) = (x + self.origin.0, y + self.origin.1, self.area);
        (i32::from(area.left()) - columns..i32::from(area.right()) + columns).contains(&x)
            && (i32::from(area.top()) - rows..i32::from(area.bottom()) + rows).contains(&y)
    }

    fn write(&mut self, (x, y): Place, text: &str, style: Style) {
        for (x, character) in (x + self.origin.0..).zip(text.chars()) {
            let place = u16::try_from(x).ok().zip(u16::try_from(y + self.origin.1).ok());
            if let Some(place) = place.filter(|&place| self.area.contains(place.into())) {
                self.buffer[place].set_char(character).set_style(style);
            }
        }
    }

    fn paint_cell(&mut self, at: Place, zoom: &Zoom, look: &Look) {
        if let Some(tile) = look.tile {
            self.paint(at, zoom.top, zoom.reach, tile);
        }
        if let Some(piece) = look.piece {
            self.paint(at, zoom.top, zoom.disc, piece);
        }
    }

    fn paint(&mut self, (x, y): Place, top: i32, reach: &[i32], rgb: Rgb) {
        let paint = colour(rgb);
        for (pixel_y, &reach) in (2 * y + top..).zip(reach) {
            for x in x - reach..=x + reach {
                let place = (x, pixel_y.div_euclid(2));
                let halves = self.halves.entry(place).or_default();
                halves[pixel_y.rem_euclid(2) as usize] = Some(paint);
                let (symbol, style) = match *halves {
                    [Some(upper), Some(lower)] if upper == lower => (" ", Style::new().bg(paint)),
                    [Some(upper), Some(lower)] => ("▀", Style::new().fg(upper).bg(lower)),
                    [Some(_), None] => ("▀", Style::new().fg(paint)),
                    [None, _] => ("▄", Style::new().fg(paint)),
                };
                self.write(place, symbol, style);
            }
        }
    }
}
