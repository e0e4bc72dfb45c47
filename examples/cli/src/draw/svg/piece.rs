//! A seat's piece, and the shape that tells it apart without colour.

use colony_rules::Seat;

use super::canvas::{Canvas, Ink, Xy, ring};
use crate::draw::style::{self, INK, PAPER, Rgb, blend};

/// A disc in the seat's colour, with its shape.
pub fn draw(canvas: &mut Canvas, (x, y): Xy, radius: f32, seat: Seat) {
    let colour = style::seat(seat).rgb;
    canvas.circle((x, y + radius * 0.12), radius, Ink::fill(blend(colour, INK, 0.6)));
    canvas.circle(
        (x, y),
        radius,
        Ink::fill(colour).edged(blend(colour, PAPER, 0.3), radius * 0.07),
    );
    shape(canvas, (x, y), radius * 0.48, seat, blend(colour, INK, 0.65));
}

/// The seat's [shape](style::SeatStyle::shape), drawn without a font.
pub fn shape(canvas: &mut Canvas, at: Xy, radius: f32, seat: Seat, colour: Rgb) {
    let ink = Ink::fill(colour);
    match style::seat(seat).shape {
        '▲' => canvas.polygon(ring(at, 3, &[radius * 1.1]), ink),
        '■' => canvas.rectangle(at, (radius * 1.45, radius * 1.45), 0.0, ink),
        '◆' => canvas.polygon(ring(at, 4, &[radius * 1.05]), ink),
        '★' => canvas.polygon(ring(at, 10, &[radius * 1.2, radius * 0.5]), ink),
        '✦' => canvas.polygon(ring(at, 8, &[radius * 1.25, radius * 0.4]), ink),
        _ => canvas.circle(at, radius * 0.75, ink),
    }
}
