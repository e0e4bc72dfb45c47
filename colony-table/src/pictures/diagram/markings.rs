//! A board's terrain, regions, wrap and special edges, for drawings that are made of characters.

use colony_boards::{Board, Cell, Naming, Wrap};

use super::Diagram;

/// A longer list is cut short.
const MOST_LISTED: usize = 12;

impl Diagram {
    /// What an empty cell bears: its number where cells are numbered, or its terrain's letter unless
    /// that could be taken for a piece.
    pub fn ground_mark(&self, board: &Board, cell: Cell) -> Option<String> {
        if board.naming() == Some(Naming::Numbers) {
            return Some(board.cell_name(cell).to_owned());
        }
        self.terrain_mark(board.terrain(cell)?.letter()?).map(String::from)
    }

    fn terrain_mark(&self, letter: char) -> Option<char> {
        let seats = self.styles.iter().map(|style| style.letter);
        let mut pieces = seats.chain(self.scene.kinds.iter().map(|kind| kind.letter));
        let is_taken = pieces.any(|piece| piece.eq_ignore_ascii_case(&letter));
        (letter != '.').then_some(if is_taken { ':' } else { letter })
    }

    /// The markings in words.
    pub fn board_notes(&self) -> Vec<String> {
        let Some(board) = &self.scene.board else { return Vec::new() };
        let name = |cell| board.cell_name(cell);
        let mut notes = Vec::new();
        let terrains = board.terrains().iter().filter_map(|kind| {
            let mark = self.terrain_mark(kind.letter()?).unwrap_or('.');
            Some(format!("{mark} {}", kind.name()))
        });
        notes.extend(listed("Terrain", terrains));
        notes.extend(board.wrap().map(|wrap| match wrap {
            Wrap::X => "Left and right touch".to_owned(),
            Wrap::Y => "Top and bottom touch".to_owned(),
            _ => "Opposite sides touch".to_owned(),
        }));
        for (region, cells) in board.regions().take(MOST_LISTED) {
            notes.extend(listed(region, cells.iter().map(|cell| name(cell).to_owned())));
        }
        let unlisted = board.regions().len().saturating_sub(MOST_LISTED);
        notes.extend((unlisted > 0).then(|| format!("and {unlisted} more regions")));
        let one_way =
            board.one_way_edges().map(|(from, to)| format!("{}>{}", name(from), name(to)));
        notes.extend(listed("One way", one_way));
        let weights = self.markings.weights.iter().map(|edge| {
            let sign =
                if board.weight(edge.to, edge.cell) == Some(edge.weight) { '-' } else { '>' };
            format!("{}{sign}{} {}", name(edge.cell), name(edge.to), edge.weight)
        });
        notes.extend(listed("Weights", weights));
        notes
    }
}

fn listed(title: &str, mut items: impl Iterator<Item = String>) -> Option<String> {
    let mut shown = Vec::from_iter(items.by_ref().take(MOST_LISTED));
    let more = items.count();
    shown.extend((more > 0).then(|| format!("and {more} more")));
    (!shown.is_empty()).then(|| format!("{title}: {}", shown.join(", ")))
}
