//! A scene as an SVG picture.

mod board;
mod canvas;
mod island;
mod piece;

use colony_room::catalog::{Gesture, Scene};

use super::caption::{self, Caption};
use super::style::{ACCENT, INK, MUTED, PAPER};
use canvas::{Canvas, Font};

const MARGIN: f32 = 24.0;
const MIN_WIDTH: f32 = 440.0;
const TITLE_HEIGHT: f32 = 52.0;
const LINE_HEIGHT: f32 = 26.0;
const NOTE_HEIGHT: f32 = 19.0;
const TEXT_SIZE: f32 = 15.0;
const NOTE_SIZE: f32 = 13.0;
/// The mean width of a character, as a share of the font's size.
const CHARACTER_WIDTH: f32 = 0.58;
const ICON_RADIUS: f32 = 10.0;

/// The title, the board with the last move marked, and the seats below it.
pub fn picture(scene: &Scene, caption: &Caption, last: Option<Gesture>) -> String {
    let (drawing, (board_width, board_height)) = match scene.board.mesh() {
        Some(mesh) if scene.is_island() => island::draw(scene, &mesh),
        _ => board::draw(scene, last),
    };
    let width = board_width.max(MIN_WIDTH) + 2.0 * MARGIN;
    let mut canvas = Canvas::default();
    canvas.text((MARGIN, TITLE_HEIGHT / 2.0), &caption.title, Font::left(19.0, PAPER).bold());
    canvas.place(((width - board_width) / 2.0, TITLE_HEIGHT), drawing);

    let mut legend = Legend { canvas, width, y: TITLE_HEIGHT + board_height + MARGIN / 2.0 };
    let indent = MARGIN + 3.0 * ICON_RADIUS;
    for seat in caption.seats() {
        piece::draw(
            &mut legend.canvas,
            (MARGIN + ICON_RADIUS, legend.y + LINE_HEIGHT / 2.0),
            ICON_RADIUS,
            seat,
        );
        legend.write(
            indent,
            &caption.headline(scene, seat),
            Font::left(TEXT_SIZE, PAPER),
            LINE_HEIGHT,
        );
        legend.note(indent, &caption::notes(scene, seat).join("; "));
    }
    for note in &scene.notes {
        legend.note(MARGIN, note);
    }
    legend.write(MARGIN, &caption.status, Font::left(TEXT_SIZE, ACCENT), LINE_HEIGHT);
    legend.canvas.into_svg((width, legend.y + MARGIN / 2.0), &caption.title, INK)
}

/// Lines of text, one below the other.
struct Legend {
    canvas: Canvas,
    width: f32,
    y: f32,
}

impl Legend {
    fn note(&mut self, x: f32, text: &str) {
        self.write(x, text, Font::left(NOTE_SIZE, MUTED), NOTE_HEIGHT);
    }

    fn write(&mut self, x: f32, text: &str, font: Font, height: f32) {
        let characters = (self.width - x - MARGIN) / (font.size * CHARACTER_WIDTH);
        for line in caption::wrap(text, characters as usize) {
            self.canvas.text((x, self.y + height / 2.0), &line, font);
            self.y += height;
        }
    }
}
