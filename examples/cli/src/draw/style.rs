//! The colours and marks that every drawing shares.

use colony_rules::Seat;

pub type Rgb = [u8; 3];

pub const INK: Rgb = [0x14, 0x18, 0x21];
pub const PAPER: Rgb = [0xf2, 0xf4, 0xf8];
pub const MUTED: Rgb = [0x93, 0x9d, 0xb0];
pub const TILE: Rgb = [0x36, 0x3f, 0x52];
pub const ACCENT: Rgb = [0xff, 0xd8, 0x66];

/// How a seat is told from the others, with colour and without.
pub struct SeatStyle {
    pub rgb: Rgb,
    pub shape: char,
    /// For plain text.
    pub letter: char,
}

const SEATS: [SeatStyle; 6] = [
    SeatStyle { rgb: [0xf0, 0x60, 0x50], shape: '●', letter: 'x' },
    SeatStyle { rgb: [0x4a, 0xa8, 0xf5], shape: '▲', letter: 'o' },
    SeatStyle { rgb: [0xf5, 0xb8, 0x30], shape: '■', letter: 'y' },
    SeatStyle { rgb: [0x50, 0xc8, 0x8c], shape: '◆', letter: 'z' },
    SeatStyle { rgb: [0xc0, 0x88, 0xf0], shape: '★', letter: 'u' },
    SeatStyle { rgb: [0xe4, 0xe6, 0xea], shape: '✦', letter: 'v' },
];

pub fn seat(seat: Seat) -> &'static SeatStyle {
    &SEATS[seat.index() % SEATS.len()]
}

/// `from`, moved this share of the way to `to`.
pub fn blend(from: Rgb, to: Rgb, share: f32) -> Rgb {
    std::array::from_fn(|i| (f32::from(from[i]) * (1.0 - share) + f32::from(to[i]) * share) as u8)
}
