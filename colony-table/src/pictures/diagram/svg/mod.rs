//! A diagram as an SVG picture.

mod board;
mod cards;
mod piece;

use colony_rules::Seat;

use super::Diagram;
use super::style::{ACCENT, MUTED, PAPER, TERRAIN_SHARE, TILE, blend};
use crate::command::output::{fit_lines, wrap};
use crate::pictures::{Canvas, Font, Ink};
use crate::scene::Markings;

const MARGIN: f32 = 24.0;
const MIN_WIDTH: f32 = 440.0;
/// Room for a hand of 13 cards in one row.
const CARDS_WIDTH: f32 = 680.0;
const TITLE_HEIGHT: f32 = 52.0;
const LINE_HEIGHT: f32 = 26.0;
const NOTE_HEIGHT: f32 = 19.0;
const TEXT_SIZE: f32 = 15.0;
const NOTE_SIZE: f32 = 13.0;
/// The mean width of a character, as a share of the font's size.
const CHARACTER_WIDTH: f32 = 0.61;
const ICON_RADIUS: f32 = 10.0;

impl Diagram {
    /// The title, the board with the last move marked, the cards, and the seats below them. `own`
    /// is the game's own picture, which stands in for the board.
    pub fn svg(&self, own: Option<Canvas>) -> String {
        let scene = &self.scene;
        let drawing = own
            .or_else(|| scene.board.as_ref().map(|board| board::draw(self, board)))
            .or_else(|| scene.text.as_deref().map(typed))
            .unwrap_or_default();
        let least = if scene.piles.is_empty() { MIN_WIDTH } else { CARDS_WIDTH };
        let width = drawing.size.0.max(least) + 2.0 * MARGIN;
        let mut page = Page { canvas: Canvas::default(), width, y: TITLE_HEIGHT };
        page.canvas.text((MARGIN, TITLE_HEIGHT / 2.0), &self.title, Font::left(19.0, PAPER).bold());
        page.place((width - drawing.size.0) / 2.0, drawing);
        page.legend(&self.markings);
        page.piles(self, None, MARGIN);
        page.y += MARGIN / 2.0;

        let indent = MARGIN + 3.0 * ICON_RADIUS;
        for seat in self.seats() {
            let at = (MARGIN + ICON_RADIUS, page.y + LINE_HEIGHT / 2.0);
            piece::draw(&mut page.canvas, at, ICON_RADIUS, self.style(seat), None);
            page.write(indent, &self.headline(seat), Font::left(TEXT_SIZE, PAPER), LINE_HEIGHT);
            page.note(indent, &self.notes(seat).join("; "));
            page.piles(self, Some(seat), indent);
        }
        for note in &scene.notes {
            page.note(MARGIN, note);
        }
        page.write(MARGIN, &self.status, Font::left(TEXT_SIZE, ACCENT), LINE_HEIGHT);
        page.canvas.size = (width, page.y + MARGIN / 2.0);
        page.canvas.into_svg(&self.title)
    }
}

/// The view of a game that has no scene.
fn typed(text: &str) -> Canvas {
    const MOST_COLUMNS: usize = 100;
    let lines = fit_lines(text, MOST_COLUMNS);
    let columns = lines.iter().map(|line| line.chars().count()).max().unwrap_or(0);
    let width = columns as f32 * TEXT_SIZE * CHARACTER_WIDTH;
    let mut canvas = Canvas::new((width, lines.len() as f32 * NOTE_HEIGHT));
    for (row, line) in lines.iter().enumerate() {
        canvas.typed_text(
            (0.0, (row as f32 + 0.5) * NOTE_HEIGHT),
            line,
            Font::left(TEXT_SIZE, PAPER),
        );
    }
    canvas
}

/// Drawings and lines of text, one below the other.
struct Page {
    canvas: Canvas,
    width: f32,
    y: f32,
}

impl Page {
    /// What the colours of the board mean, in rows.
    fn legend(&mut self, markings: &Markings) {
        const SWATCH: f32 = 16.0;
        let tint = |rgb| blend(TILE, rgb, TERRAIN_SHARE);
        let terrains = markings.terrains.iter().map(|area| (tint(area.rgb), &area.name, SWATCH));
        let lines = markings.legend.iter().map(|entry| (entry.rgb, &entry.text, 3.0));
        let mut x = f32::INFINITY;
        for (rgb, text, height) in terrains.chain(lines) {
            let length = 2.0 * SWATCH + text.chars().count() as f32 * NOTE_SIZE * CHARACTER_WIDTH;
            if x + length > self.width - MARGIN {
                x = MARGIN;
                self.y += LINE_HEIGHT;
            }
            let y = self.y - LINE_HEIGHT / 2.0;
            self.canvas.rectangle((x + SWATCH / 2.0, y), (SWATCH, height), 1.5, Ink::fill(rgb));
            self.canvas.text((x + 1.4 * SWATCH, y), text, Font::left(NOTE_SIZE, MUTED));
            x += length;
        }
    }

    fn place(&mut self, x: f32, drawing: Canvas) {
        let height = drawing.size.1;
        self.canvas.place((x, self.y), drawing);
        self.y += height;
    }

    fn piles(&mut self, diagram: &Diagram, seat: Option<Seat>, x: f32) {
        for pile in diagram.piles_of(seat) {
            self.place(x, cards::draw(diagram, pile, self.width - x - MARGIN));
        }
    }

    fn note(&mut self, x: f32, text: &str) {
        self.write(x, text, Font::left(NOTE_SIZE, MUTED), NOTE_HEIGHT);
    }

    fn write(&mut self, x: f32, text: &str, font: Font, height: f32) {
        let characters = (self.width - x - MARGIN) / (font.size * CHARACTER_WIDTH);
        for line in wrap(text, characters as usize) {
            self.canvas.text((x, self.y + height / 2.0), &line, font);
            self.y += height;
        }
    }
}
