//! Moves as text: `f2`, `a1c3`, `0000`.

use colony_boards::{Cell, Naming};

use super::{Colony, Move, MoveKind, Position};
use crate::input::quoted;
use crate::{Notation, ParseError, ParseErrorKind};

const PASS: &str = "0000";

impl Notation for Colony {
    fn move_text(&self, _: &Position, mv: &Move) -> String {
        self.spell(*mv)
    }

    /// Also reads a copy with its source (`a1a2`) or as a drop (`P@a2`), a dash or blank between two
    /// cells, `pass` and `null`, all in any case.
    fn parse_move(&self, position: &Position, text: &str) -> Result<Move, ParseError> {
        let mv = self.read(text)?;
        match mv.kind() {
            MoveKind::Jump { from, to } if self.board.neighbours(from).contains(&to) => {
                // A copy forgets its source, so this is the last chance to refuse a wrong one.
                self.check_source(position, from)
                    .map_err(|why| ParseErrorKind::Impossible.because(why.to_string()))?;
                Ok(Move::copy(to))
            }
            _ => Ok(mv),
        }
    }
}

impl Colony {
    pub(super) fn spell(&self, mv: Move) -> String {
        let name = |cell: Cell| {
            if cell.index() < self.board.len() { self.board.cell_name(cell) } else { "?" }
        };
        match mv.kind() {
            MoveKind::Copy { to } => name(to).to_owned(),
            MoveKind::Jump { from, to } => {
                let are_numbers = self.board.naming() == Some(Naming::Numbers);
                [name(from), name(to)].join(if are_numbers { "-" } else { "" })
            }
            MoveKind::Pass => PASS.to_owned(),
        }
    }

    /// Reads any two different cells as a jump.
    pub(super) fn read(&self, text: &str) -> Result<Move, ParseError> {
        let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        if [PASS, "pass", "null"].iter().any(|pass| text.eq_ignore_ascii_case(pass)) {
            return Ok(Move::PASS);
        }
        if text.is_empty() {
            return Err(ParseError::new("the move is empty"));
        }
        if let Some(cell) = ["P@", "p@", "@"].iter().find_map(|drop| text.strip_prefix(drop)) {
            return self.board.parse_cell(cell).map(Move::copy).map_err(ParseError::new);
        }
        let (first, rest) = self.board.split_cell(text).map_err(ParseError::new)?;
        if rest.is_empty() {
            return Ok(Move::copy(first));
        }
        let rest = rest.trim_start_matches(|c: char| c.is_whitespace() || "-–—−‐‑>→".contains(c));
        let second = self.board.parse_cell(rest).map_err(ParseError::new)?;
        if first == second {
            return Err(ParseError::new(format!(
                "in {} the source equals the target",
                quoted(text)
            )));
        }
        Ok(Move::jump(first, second))
    }
}
