//! A diagram as plain text.

use std::collections::BTreeMap;

use colony_boards::{Board, Cell, Grid};
use colony_rules::Seat;

use super::Diagram;
use super::axes::cells_and_holes;
use super::grid::{CharGrid, Place};
use crate::command::output::{printable, wrap};
use crate::scene::{Card, Layout, PITCH, Pile, PileForm};

/// Hex boards wider than this many cells are drawn tight.
const WIDE_HEX: f32 = 16.0;
/// A graph with more cells than this is listed and not drawn.
const LARGE_GRAPH: usize = 100;
const PILE_WIDTH: usize = 72;

impl Diagram {
    /// The board or the cards, the seats and the status.
    pub fn text(&self) -> String {
        if let Some(text) = &self.own_text {
            return printable(text.trim_end());
        }
        let mut lines = vec![self.title.clone(), String::new()];
        lines.extend(self.scene.text.iter().map(|text| format!("{}\n", text.trim_end())));
        lines.extend(self.scene.board.iter().map(|board| self.board_text(board)));
        lines.extend(self.piles_of(None).map(|pile| pile_text(pile) + "\n"));
        for seat in self.seats() {
            lines.push(format!("{}  {}", self.legend(seat), self.headline(seat)));
            let piles =
                self.piles_of(Some(seat)).flat_map(|pile| wrap(&pile_text(pile), PILE_WIDTH));
            lines.extend(piles.chain(self.notes(seat)).map(|line| format!("     {line}")));
        }
        lines.extend(self.board_notes());
        lines.extend(self.scene.notes.iter().cloned());
        lines.push(self.status.clone());
        printable(&lines.join("\n"))
    }

    /// A piece without colour. Of two seats, the first has its kinds in capitals, as in a FEN.
    pub fn piece_text(&self, seat: Seat, kind: Option<usize>) -> String {
        let Some(letter) = kind.map(|kind| self.scene.kinds[kind].letter) else {
            // Among coloured tiles, a letter would read as a colour.
            let is_territory = !self.scene.palette.is_empty();
            return (if is_territory { self.symbol(seat) } else { self.style(seat).letter }).into();
        };
        match (self.styles.len(), seat) {
            (3.., _) => format!("{}{letter}", self.style(seat).letter),
            (_, Seat::FIRST) => letter.to_uppercase().collect(),
            _ => letter.to_lowercase().collect(),
        }
    }

    /// What a seat's pieces look like.
    fn legend(&self, seat: Seat) -> String {
        match (self.scene.kinds.len(), self.styles.len(), seat) {
            (1.., ..=2, Seat::FIRST) => "A-Z".into(),
            (1.., ..=2, _) => "a-z".into(),
            _ => self.piece_text(seat, None),
        }
    }

    fn board_text(&self, board: &Board) -> String {
        let marks = Vec::from_iter(cells_and_holes(board).map(|cell| self.mark(board, cell)));
        let widest = marks.iter().map(|mark| mark.chars().count()).max().unwrap_or(1) as i32;
        let columns = match board.grid() {
            None if board.len() > LARGE_GRAPH => return adjacency(board, &marks),
            Some(Grid::Hex) if widest > 1 || Layout::of(board).width <= WIDE_HEX * PITCH => 4,
            _ => widest + 1,
        };
        let grid = CharGrid::new(self, board, (columns, 1));
        let mut sheet = Sheet::default();
        for &place in &grid.links {
            sheet.write(place, "·");
        }
        for (place, text) in &grid.labels {
            sheet.write(*place, text);
        }
        for (cell, mark) in cells_and_holes(board).zip(&marks) {
            let (x, y) = grid.centre(cell);
            match board.grid() {
                Some(_) => sheet.write((x, y), mark),
                None => sheet.write((x - 1, y), &format!("({mark})")),
            }
        }
        sheet.into_text()
    }

    fn mark(&self, board: &Board, cell: Cell) -> String {
        let spot = &self.scene[cell];
        match (spot.owner, spot.number, self.paint(cell)) {
            _ if board.is_hole(cell) => "#".into(),
            (Some(seat), ..) if spot.marked && spot.kind.is_none() => {
                self.piece_text(seat, None).to_uppercase()
            }
            (Some(seat), ..) => self.piece_text(seat, spot.kind),
            (None, Some(number), _) => number.to_string(),
            (None, None, Some(paint)) => paint.mark.into(),
            _ => match self.kind(cell) {
                Some(kind) => kind.letter.into(),
                None => self.ground_mark(board, cell).unwrap_or(".".into()),
            },
        }
    }
}

fn adjacency(board: &Board, marks: &[String]) -> String {
    let line = |cell: Cell| {
        let others: Vec<_> = board.neighbours(cell).iter().map(|&to| board.cell_name(to)).collect();
        format!("{} {}: {}\n", marks[cell.index()], board.cell_name(cell), others.join(" "))
    };
    cells_and_holes(board).map(line).collect()
}

fn pile_text(pile: &Pile) -> String {
    let count = pile.cards.len();
    let cards = match pile.cards.last() {
        None => "none".into(),
        Some(_) if pile.cards.iter().all(|card| card.face.is_none()) => {
            format!("{count} face down")
        }
        Some(top) if pile.form == PileForm::Stack => {
            format!("{} on top of {count}", card_text(top))
        }
        Some(_) => Vec::from_iter(pile.cards.iter().map(card_text)).join(" "),
    };
    format!("{}: {cards}", pile.name)
}

fn card_text(card: &Card) -> String {
    let face = card.face.as_ref().map_or("??", |face| &face.id);
    let mark = if card.marked { "*" } else { "" };
    let player = card.seat.map(|seat| format!(" (seat {seat})")).unwrap_or_default();
    format!("{face}{mark}{player}")
}

/// Characters by row and column. Later ones cover earlier ones.
#[derive(Default)]
struct Sheet(BTreeMap<i32, BTreeMap<i32, char>>);

impl Sheet {
    fn write(&mut self, (x, y): Place, text: &str) {
        self.0.entry(y).or_default().extend((x..).zip(text.chars()));
    }

    fn into_text(self) -> String {
        let left = self.0.values().filter_map(|row| row.keys().next()).min().copied().unwrap_or(0);
        let mut text = String::new();
        let mut previous = None;
        for (y, row) in self.0 {
            let skipped = previous.replace(y).map_or(0, |above| y - above - 1);
            text += &"\n".repeat(skipped as usize);
            let right = row.keys().last().copied().unwrap_or(left);
            text.extend((left - 1..=right).map(|x| row.get(&x).unwrap_or(&' ')));
            text.push('\n');
        }
        text
    }
}
