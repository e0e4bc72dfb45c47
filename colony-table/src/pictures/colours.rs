//! The colours that every drawing shares.

pub(crate) type Rgb = [u8; 3];

/// The dark of the pictures' background.
pub const INK: [u8; 3] = [0x14, 0x18, 0x21];
/// The light of their text.
pub const PAPER: [u8; 3] = [0xf2, 0xf4, 0xf8];

/// `from`, moved this share of the way to `to`.
///
/// ```
/// assert_eq!(colony_table::pictures::blend([0, 100, 200], [100, 100, 0], 0.5), [50, 100, 100]);
/// ```
pub fn blend(from: [u8; 3], to: [u8; 3], share: f32) -> [u8; 3] {
    std::array::from_fn(|i| (f32::from(from[i]) * (1.0 - share) + f32::from(to[i]) * share) as u8)
}
