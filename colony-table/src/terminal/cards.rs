//! Hands and piles of cards: the other seats', then the table's, then the viewer's own.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::colours::{self, colour, ink};
use super::panel;
use super::pointer::Target;
use super::ui::Ui;
use crate::command::output::one_line;
use crate::pictures::diagram::style::{ACCENT, CARD_BACK, INK, MUTED, PAPER, blend};
use crate::scene::{Card, Pile, PileForm, Step};

/// A card's rank, its suit, and the marks below it.
const CARD_ROWS: u16 = 3;
const CARD_COLUMNS: usize = 3;
/// The most backs that are drawn of a pile which is all face down.
const MOST_BACKS: usize = 20;

/// The piles as lines, and the places in them that can be pressed.
#[derive(Default)]
pub struct Cards {
    lines: Vec<Line<'static>>,
    places: Vec<(Rect, Target)>,
}

impl Cards {
    pub fn new(ui: &Ui<'_>, width: u16) -> Cards {
        let order = |pile: &&Pile| match pile.seat {
            None => 1,
            seat if seat == ui.diagram.viewer => 2,
            Some(_) => 0,
        };
        let mut piles = Vec::from_iter(&ui.diagram.scene.piles);
        piles.sort_by_key(|pile| (order(pile), pile.seat));
        let mut cards = Cards::default();
        for group in piles.chunk_by(|one, other| order(one) == order(other)) {
            cards.lines.push(Line::default());
            group.iter().for_each(|pile| cards.add_pile(ui, pile, width));
        }
        cards
    }

    pub fn rows(&self) -> u16 {
        self.lines.len() as u16
    }

    /// If not all fits, the focus stays in sight, or else the end, where the viewer's cards are.
    pub fn draw(self, frame: &mut Frame<'_>, ui: &Ui<'_>, area: Rect) -> Vec<(Rect, Target)> {
        let focused = self.places.iter().find(|(_, own)| Some(own) == ui.pointer.focus.as_ref());
        let top = focused.map_or(u16::MAX, |(place, _)| place.y);
        let scroll = self.rows().saturating_sub(area.height).min(top);
        frame.render_widget(Paragraph::new(self.lines).scroll((scroll, 0)), area);
        let shown = |(place, target): (Rect, Target)| {
            let moved =
                Rect { x: area.x + place.x, y: area.y + place.y.checked_sub(scroll)?, ..place };
            Some((moved.intersection(area), target))
        };
        self.places.into_iter().filter_map(shown).collect()
    }

    fn add_pile(&mut self, ui: &Ui<'_>, pile: &Pile, width: u16) {
        let target = Target::Step(Step::Pile(pile.name.clone()));
        let name = one_line(&pile.name);
        let mut label = vec![Span::from(" ")];
        label.extend(pile.seat.into_iter().flat_map(|seat| [panel::mark(ui, seat), " ".into()]));
        label.push(
            match (ui.pointer.focus.as_ref() == Some(&target), ui.pointer.items.contains(&target)) {
                (true, _) => Span::styled(format!("[{name}]"), ink(ACCENT).bold()),
                (false, true) => name.bold(),
                (false, false) => Span::styled(name, ink(MUTED)),
            },
        );
        let count = pile.cards.len();
        let is_hidden = pile.cards.iter().all(|card| card.face.is_none());
        if is_hidden && count > 0 {
            let backs = "▊".repeat(count.min(MOST_BACKS));
            label.push(Span::styled(format!(" {backs}"), ink(CARD_BACK)));
        }
        if (is_hidden || pile.form == PileForm::Stack) && count > 0 {
            label.push(Span::styled(format!(" {count}"), ink(MUTED)));
        }
        self.places.push((Rect::new(0, self.rows(), width, 1), target.clone()));
        self.lines.push(label.into());
        // An empty row in the middle keeps its room, so that the hands do not jump.
        let keeps_room = count == 0 && pile.seat.is_none() && pile.form == PileForm::Row;
        if keeps_room {
            self.lines.extend((0..CARD_ROWS).map(|_| Line::default()));
        } else if !is_hidden {
            let first = if pile.form == PileForm::Stack { count - 1 } else { 0 };
            self.add_cards(ui, &pile.cards[first..], &target, pile.seat.is_some(), width);
        }
    }

    fn add_cards(&mut self, ui: &Ui<'_>, cards: &[Card], pile: &Target, is_held: bool, width: u16) {
        let is_card = |item: &Target| matches!(item, Target::Step(Step::Card(_)));
        let dims = is_held && ui.pointer.items.iter().any(is_card);
        let mut x = width;
        for card in cards {
            let target = Target::Step(card.step());
            let is_open = ui.pointer.items.contains(&target);
            let rows = face(ui, card, dims && !is_open);
            let length = rows[0].width() as u16;
            if x.saturating_add(length) >= width {
                self.lines.extend((0..CARD_ROWS).map(|_| Line::default()));
                x = 0;
            }
            let top = self.rows() - CARD_ROWS;
            for (line, span) in self.lines[usize::from(top)..].iter_mut().zip(rows) {
                line.extend([" ".into(), span]);
            }
            let meant =
                if !is_open && ui.pointer.items.contains(pile) { pile.clone() } else { target };
            self.places.push((Rect::new(x + 1, top, length, CARD_ROWS), meant));
            x += length + 1;
        }
    }
}

/// A card's rows, all of one width.
fn face(ui: &Ui<'_>, card: &Card, is_dim: bool) -> [Span<'static>; CARD_ROWS as usize] {
    let step = card.step();
    let is_taken = ui.picker.taken.contains(&step);
    let (rank, suit, text, ground) = match &card.face {
        Some(face) => (one_line(&face.rank), one_line(&face.suit), face.rgb, PAPER),
        None => ("░░░".into(), "░░░".into(), PAPER, CARD_BACK),
    };
    let ground = if is_taken || card.marked { ACCENT } else { ground };
    let ground = if is_dim { blend(ground, INK, 0.45) } else { ground };
    let style = match colours::are_on() {
        true => ink(text).bg(colour(ground)).bold(),
        false if is_dim => Style::new(),
        false => Style::new().reversed(),
    };
    let width = rank.chars().count().max(suit.chars().count()).max(CARD_COLUMNS);
    let (mark, mark_style) = match card.seat {
        _ if ui.pointer.focus == Some(Target::Step(step)) => ('^', ink(ACCENT).bold()),
        Some(seat) => (ui.diagram.symbol(seat), panel::mark(ui, seat).style),
        None => (' ', Style::new()),
    };
    let marks = format!("{mark}{}", if is_taken || card.marked { "*" } else { "" });
    [
        Span::styled(format!("{rank:<width$}"), style),
        Span::styled(format!("{suit:^width$}"), style),
        Span::styled(format!(" {marks:<0$}", width - 1), mark_style),
    ]
}
