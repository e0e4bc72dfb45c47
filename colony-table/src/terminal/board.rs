//! The board, in tiles of half-block characters.

use std::collections::HashMap;

use colony_boards::Board;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style, Stylize};

use super::colours::{self, colour, ink};
use super::look::{self, Look};
use super::ui::Ui;
use crate::pictures::diagram::axes::cells_and_holes;
use crate::pictures::diagram::grid::{CharGrid, Place};
use crate::pictures::diagram::style::{MUTED, Rgb};
use crate::scene::CellShape;

/// One size of drawing. A character is one pixel wide and two high.
#[derive(Clone, Copy)]
pub struct Zoom {
    /// The columns and rows from one cell to the next.
    pub pitch: (i32, i32),
    /// The tile's first row of pixels, counted from the upper half of its mark.
    top: i32,
    /// For each row of pixels, how far the tile reaches to either side of its mark.
    reach: &'static [i32],
    /// The same for a piece; -1 leaves the row empty.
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

/// Pieces of several kinds stand in rows, where discs would run into each other.
const PLATES: [Zoom; 4] = [
    Zoom { disc: &[-1, 1, 2, 2, 1, -1], ..SQUARE[0] },
    Zoom { disc: &[-1, 1, 1, -1], ..SQUARE[1] },
    SQUARE[2],
    SQUARE[3],
];

/// The sizes for a shape of cell, the largest first.
pub fn zooms(shape: CellShape, has_kinds: bool) -> &'static [Zoom] {
    match shape {
        CellShape::Hex => &HEX,
        CellShape::Square if has_kinds => &PLATES,
        CellShape::Square => &SQUARE,
        CellShape::Disc => &HEX[1..3],
    }
}

/// Draws the board with its top left corner at `origin`, as far as it lies within `area`.
pub fn draw(
    buffer: &mut Buffer,
    area: Rect,
    origin: Place,
    (grid, zoom): (&CharGrid, &Zoom),
    ui: &Ui<'_>,
    board: &Board,
) {
    let mut sheet = Sheet { buffer, area, origin, halves: HashMap::new() };
    for &place in &grid.links {
        sheet.write(place, "·", ink(MUTED));
    }
    let looks = look::of_cells(ui, board);
    let shown = cells_and_holes(board).map(|cell| (grid.centre(cell), &looks[cell.index()]));
    let shown: Vec<_> = shown.filter(|&(at, _)| sheet.is_near(at, zoom.pitch)).collect();
    for &(at, look) in shown.iter().filter(|_| colours::are_on()) {
        sheet.paint_cell(at, zoom, look);
    }
    for (place, text) in &grid.labels {
        sheet.write(*place, text, ink(MUTED));
    }
    for ((x, y), look) in shown {
        let style = ink(look.mark_colour).bold();
        let length = look.mark.chars().count() as i32;
        let start = x - (length - 1) / 2;
        sheet.write((start, y), &look.mark, style);
        if let Some([left, right]) = look.brackets {
            let style = if zoom.reach[0] == 0 { Style::new().bold() } else { style };
            sheet.write((start - 1, y), &left.to_string(), style);
            sheet.write((start + length, y), &right.to_string(), style);
        }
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
