//! A seat's piece.

use crate::pictures::canvas::Xy;
use crate::pictures::diagram::style::{INK, PAPER, blend, contrast};
use crate::pictures::{Canvas, Font, Ink};
use crate::scene::{PieceKind, SeatStyle};

/// The kind's own shape in the seat's colour, or else a disc with the kind's letter or the seat's mark.
pub fn draw(canvas: &mut Canvas, at: Xy, radius: f32, style: &SeatStyle, kind: Option<&PieceKind>) {
    let colour = style.rgb;
    let line = blend(colour, contrast(colour), 0.75);
    if let Some(path) = kind.and_then(|kind| kind.path) {
        return canvas.path(at, radius * 2.6, path, Ink::fill(colour).edged(line, 2.5));
    }
    if let Some(glyph) = kind.and_then(|kind| kind.glyph) {
        return canvas.glyph(at, radius * 2.5, glyph, Ink::fill(colour).edged(line, radius * 0.11));
    }
    canvas.circle((at.0, at.1 + radius * 0.12), radius, Ink::fill(blend(colour, INK, 0.6)));
    canvas.circle(at, radius, Ink::fill(colour).edged(blend(colour, PAPER, 0.3), radius * 0.07));
    match kind {
        Some(kind) => {
            canvas.text(at, &kind.letter.to_string(), Font::centred(radius * 1.2, line).bold());
        }
        None => canvas.seat_mark(at, radius * 0.48, style, line),
    }
}
