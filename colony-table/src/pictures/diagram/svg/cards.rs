//! A pile of cards.

use super::piece;
use crate::pictures::canvas::Xy;
use crate::pictures::diagram::Diagram;
use crate::pictures::diagram::style::{ACCENT, CARD_BACK, INK, MUTED, PAPER, TILE, blend};
use crate::pictures::{Canvas, Font, Ink};
use crate::scene::{Card, Pile, PileForm};

const CARD: Xy = (44.0, 62.0);
const GAP: f32 = 6.0;
/// How much of a card shows when it lies face down under the next.
const BACK_STRIP: f32 = 9.0;
const LABEL_HEIGHT: f32 = 22.0;
const PLAYER_RADIUS: f32 = 7.0;

/// The pile's name, and below it the cards in as many rows as `width` asks for.
pub fn draw(diagram: &Diagram, pile: &Pile, width: f32) -> Canvas {
    let mut canvas = Canvas::default();
    let count = pile.cards.len();
    let is_counted =
        pile.form == PileForm::Stack || pile.cards.iter().any(|card| card.face.is_none());
    let label = if is_counted { format!("{} ({count})", pile.name) } else { pile.name.clone() };
    canvas.text((0.0, LABEL_HEIGHT / 2.0), &label, Font::left(13.0, MUTED));

    let shown = if pile.form == PileForm::Stack { count.saturating_sub(1) } else { 0 };
    let (mut x, mut y) = (CARD.0 / 2.0, LABEL_HEIGHT + CARD.1 / 2.0);
    if count == 0 {
        canvas.rectangle((x, y), CARD, GAP, Ink::outline(TILE, 1.5));
    }
    for card in &pile.cards[shown..] {
        if x + CARD.0 / 2.0 > width {
            (x, y) = (CARD.0 / 2.0, y + CARD.1 + GAP);
        }
        draw_card(&mut canvas, diagram, card, (x, y));
        x += if card.face.is_some() { CARD.0 + GAP } else { BACK_STRIP };
    }
    canvas.size = (width, y + CARD.1 / 2.0 + 2.0 * GAP);
    canvas
}

fn draw_card(canvas: &mut Canvas, diagram: &Diagram, card: &Card, (x, y): Xy) {
    let colour = if card.face.is_some() { PAPER } else { CARD_BACK };
    let ink = match card.marked {
        true => Ink::fill(blend(colour, ACCENT, 0.35)).edged(ACCENT, 3.0),
        false => Ink::fill(colour).edged(blend(colour, INK, 0.5), 1.0),
    };
    canvas.rectangle((x, y), CARD, GAP, ink);
    if let Some(face) = &card.face {
        let font = |text: &str, size: f32| {
            Font::centred(size.min(1.4 * CARD.0 / text.chars().count().max(1) as f32), face.rgb)
        };
        let rank_y = if face.suit.is_empty() { y } else { y - CARD.1 * 0.22 };
        canvas.text((x, rank_y), &face.rank, font(&face.rank, 19.0).bold());
        canvas.text((x, y + CARD.1 * 0.18), &face.suit, font(&face.suit, 25.0));
    }
    if let Some(seat) = card.seat {
        piece::draw(canvas, (x, y + CARD.1 / 2.0 + 2.0), PLAYER_RADIUS, diagram.style(seat), None);
    }
}
