//! The colours and symbols of a diagram, on a screen and in a picture.

use colony_boards::Cell;
use colony_rules::Seat;

use super::Diagram;
pub(crate) use crate::pictures::colours::Rgb;
pub use crate::pictures::{INK, PAPER, blend};
use crate::scene::SeatShape;

pub const MUTED: Rgb = [0x93, 0x9d, 0xb0];
pub const TILE: Rgb = [0x36, 0x3f, 0x52];
/// For a game with dark pieces, which would vanish on the usual tile.
pub const LIGHT_TILE: Rgb = [0xa3, 0xb1, 0xc6];
pub const ACCENT: Rgb = [0xff, 0xd8, 0x66];
pub const CARD_BACK: Rgb = [0x3c, 0x5a, 0x9a];
/// Terrain only tints a tile, so that pieces stand out.
pub const TERRAIN_SHARE: f32 = 0.6;

pub fn is_dark([red, green, blue]: Rgb) -> bool {
    const HALF_LIT: u32 = 100_000;
    299 * u32::from(red) + 587 * u32::from(green) + 114 * u32::from(blue) < HALF_LIT
}

/// The colour that can be read on this one.
pub fn contrast(rgb: Rgb) -> Rgb {
    if is_dark(rgb) { PAPER } else { INK }
}

impl Diagram {
    /// The colour of a cell that has no paint.
    pub fn tile(&self, cell: Cell) -> Rgb {
        let tile =
            if self.styles.iter().any(|style| is_dark(style.rgb)) { LIGHT_TILE } else { TILE };
        let mut terrains = self.markings.terrains.iter();
        let terrain = terrains.find(|area| area.cells.binary_search(&cell).is_ok());
        let tile = terrain.map_or(tile, |area| blend(tile, area.rgb, TERRAIN_SHARE));
        if self.scene[cell].shaded { blend(tile, INK, 0.28) } else { tile }
    }

    /// A seat's mark as a character, or its letter where marks would not tell the seats apart.
    pub fn symbol(&self, seat: Seat) -> char {
        const MARKS: usize = 6;
        match self.style(seat).shape {
            _ if self.styles.len() > MARKS => self.style(seat).letter,
            SeatShape::Plain => self.style(seat).letter,
            SeatShape::Ring => '●',
            SeatShape::Diamond => '◆',
            SeatShape::Triangle => '▲',
            SeatShape::Square => '■',
            SeatShape::Cross => '✚',
            SeatShape::Star => '★',
        }
    }
}
