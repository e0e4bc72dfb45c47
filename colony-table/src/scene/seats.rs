//! The colours and marks of the seats, which every drawing shares.

use colony_rules::MAX_SEATS;
use serde::Serialize;

/// How a seat is told from the others, with colour and without.
///
/// ```
/// use colony_table::SeatStyle;
///
/// const WHITE: SeatStyle = SeatStyle::new("White", [0xf4, 0xf0, 0xe6], 'w');
/// assert_eq!(WHITE.rgb(), [0xf4, 0xf0, 0xe6]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct SeatStyle {
    pub(crate) name: &'static str,
    pub(crate) rgb: [u8; 3],
    pub(crate) shape: SeatShape,
    /// For plain text.
    pub(crate) letter: char,
}

/// The mark on a seat's pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum SeatShape {
    Plain,
    Ring,
    Diamond,
    Triangle,
    Square,
    Cross,
    Star,
}

impl SeatStyle {
    /// Seats that share a mark differ widely in colour.
    pub(crate) const USUAL: [SeatStyle; MAX_SEATS] = [
        usual("Coral", 0xff6b5e, SeatShape::Ring, 'x'),
        usual("Aqua", 0x3fd4e6, SeatShape::Diamond, 'o'),
        usual("Gold", 0xffc844, SeatShape::Triangle, 'y'),
        usual("Violet", 0xab85ff, SeatShape::Square, 'z'),
        usual("Lime", 0x8fdc52, SeatShape::Cross, 'u'),
        usual("Pearl", 0xe6e4ee, SeatShape::Star, 'v'),
        usual("Azure", 0x4f8cff, SeatShape::Ring, 'a'),
        usual("Orange", 0xff9436, SeatShape::Diamond, 'b'),
        usual("Fuchsia", 0xe350c0, SeatShape::Triangle, 'c'),
        usual("Mint", 0xa4f2cc, SeatShape::Square, 'd'),
        usual("Rust", 0xb5643c, SeatShape::Cross, 'e'),
        usual("Jade", 0x1fa878, SeatShape::Star, 'f'),
        usual("Cream", 0xf7ecb0, SeatShape::Ring, 'g'),
        usual("Slate", 0x73839c, SeatShape::Diamond, 'h'),
        usual("Olive", 0x8f9433, SeatShape::Triangle, 'i'),
        usual("Rose", 0xffb0c8, SeatShape::Cross, 'j'),
    ];

    /// A seat whose pieces are plain and of this colour. `letter` stands for them in plain text.
    pub const fn new(name: &'static str, rgb: [u8; 3], letter: char) -> SeatStyle {
        SeatStyle { name, rgb, shape: SeatShape::Plain, letter }
    }

    /// Red, green and blue.
    pub const fn rgb(&self) -> [u8; 3] {
        self.rgb
    }
}

const fn usual(name: &'static str, rgb: u32, shape: SeatShape, letter: char) -> SeatStyle {
    let [_, red, green, blue] = rgb.to_be_bytes();
    SeatStyle { name, rgb: [red, green, blue], shape, letter }
}
