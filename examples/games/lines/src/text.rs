//! Moves and positions as text.

use colony_boards::Cell;
use colony_rules::input::quoted;
use colony_rules::{Notation, ParseError, PositionText, Seat};

use crate::{Lines, MAX_SEATS, Position};

/// Each seat's stone.
pub(crate) const LETTERS: [char; MAX_SEATS] = ['x', 'o', 'y', 'z', 'w'];

impl Notation for Lines {
    fn move_text(&self, _: &Position, &cell: &Cell) -> String {
        match cell.index() {
            _ if self.gravity && self.board.is_playable(cell) => self.column_name(cell),
            index if index < self.board.len() => self.board.cell_name(cell).to_owned(),
            index => format!("#{index}"),
        }
    }

    fn parse_move(&self, position: &Position, text: &str) -> Result<Cell, ParseError> {
        let text = text.trim();
        let named = self.board.parse_cell(text);
        let columns = &self.layout.columns;
        let column = match named {
            _ if !self.gravity => None,
            Ok(cell) if self.board.layers() > 1 => columns.iter().find(|column| column[0] == cell),
            _ if self.board.layers() > 1 => None,
            _ => text.parse::<usize>().ok().and_then(|number| columns.get(number.checked_sub(1)?)),
        };
        match (column, named) {
            // A full column gives a taken cell, for `check` to refuse.
            (Some(column), _) => Ok(self.landing(position, column).unwrap_or(column[0])),
            (None, Ok(cell)) => Ok(cell),
            (None, Err(_)) if self.gravity && self.board.layers() == 1 => {
                let (text, last) = (quoted(text), columns.len());
                Err(ParseError::new(format!("{text} is not a column: choose from 1 to {last}")))
            }
            (None, Err(error)) => Err(ParseError::new(error.to_string())),
        }
    }

    /// `4453` under gravity with fewer than ten columns, and `h8i9h9` on any grid.
    fn split_moves<'t>(&self, word: &'t str) -> Vec<&'t str> {
        let has_digit_columns =
            self.gravity && self.board.layers() == 1 && self.columns().len() < 10;
        let first_move = |text: &str| {
            if has_digit_columns && text.starts_with(|c: char| c.is_ascii_digit()) {
                return Some(1);
            }
            let (_, after) = self.board.grid().and(self.board.split_cell(text).ok())?;
            Some(text.len() - after.len())
        };
        let mut moves = Vec::new();
        let mut rest = word;
        while !rest.is_empty() {
            // What is no move stays whole, for `parse_move` to say why.
            let (mv, after) = rest.split_at(first_move(rest).unwrap_or(rest.len()));
            moves.push(mv);
            rest = after;
        }
        moves
    }
}

impl PositionText for Lines {
    fn position_text(&self, position: &Position) -> String {
        let symbol = |&cell: &Cell| match self.owner(position, cell) {
            Some(seat) => LETTERS[seat.index()],
            None if self.board.is_hole(cell) => '-',
            None => '.',
        };
        let row_text = |row: &Vec<Cell>| {
            let symbols: Vec<char> = row.iter().map(symbol).collect();
            let runs = symbols.chunk_by(|a, b| (*a, *b) == ('.', '.'));
            runs.map(|run| if run[0] == '.' { run.len().to_string() } else { run[0].into() })
                .collect::<String>()
        };
        let rows: Vec<String> = self.board.rows().iter().map(row_text).collect();
        format!("{} {}", rows.join("/"), LETTERS[position.turn.index()])
    }

    fn starting_at(&self, text: &str) -> Result<Lines, ParseError> {
        Ok(Lines { start: self.read_position(text).map_err(ParseError::new)?, ..self.clone() })
    }
}

impl Lines {
    /// A column's number, or on a board with layers the name of its lowest cell.
    pub(crate) fn column_name(&self, cell: Cell) -> String {
        if self.board.layers() > 1 {
            self.board.cell_name(self.layout.column(cell)[0]).to_owned()
        } else {
            (self.layout.column_of[cell.index()] + 1).to_string()
        }
    }

    pub(crate) fn read_position(&self, text: &str) -> Result<Position, String> {
        let text = text.trim_start_matches('\u{feff}').to_ascii_lowercase();
        let mut fields = text.split_whitespace();
        let rows: Vec<&str> = fields.next().ok_or("the position is empty")?.split('/').collect();
        let wanted = self.board.rows();
        if rows.len() != wanted.len() {
            return Err(format!("the board has {} rows, not {}", wanted.len(), rows.len()));
        }
        let mut owners = vec![None; self.board.len()];
        for (index, (row, cells)) in rows.iter().zip(wanted).enumerate() {
            self.read_row(row, cells, &mut owners)
                .map_err(|cause| format!("row {} from the top: {cause}", index + 1))?;
        }
        let position = self.position_of(owners)?;
        let turn = LETTERS[position.turn.index()].to_string();
        match (fields.next(), fields.next()) {
            (_, Some(extra)) => Err(format!("{} follows the seat to move", quoted(extra))),
            (Some(given), _) if given != turn => {
                Err(format!("by the number of stones {turn} is to move, not {}", quoted(given)))
            }
            _ => Ok(position),
        }
    }

    fn read_row(
        &self,
        row: &str,
        cells: &[Cell],
        owners: &mut [Option<Seat>],
    ) -> Result<(), String> {
        let too_long = || format!("it has more than {} cells", cells.len());
        let mut symbols = Vec::new();
        let mut rest = row;
        while let Some(first) = rest.chars().next() {
            let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
            let (symbol, count, length) = match &rest[..rest.len() - after.len()] {
                "" => (first, 1, first.len_utf8()),
                digits => ('.', digits.parse().map_err(|_| too_long())?, digits.len()),
            };
            if count > cells.len() - symbols.len() {
                return Err(too_long());
            }
            symbols.extend(std::iter::repeat_n(symbol, count));
            rest = &rest[length..];
        }
        if symbols.len() < cells.len() {
            return Err(format!("it has {} cells instead of {}", symbols.len(), cells.len()));
        }
        let letters = &LETTERS[..self.seats];
        for (&cell, symbol) in cells.iter().zip(symbols) {
            let seat = letters.iter().position(|&letter| letter == symbol).map(Seat::new);
            let is_hole = matches!(symbol, '-' | '#');
            if seat.is_none() && !is_hole && symbol != '.' {
                let (symbol, letters) = (symbol.escape_debug(), String::from_iter(letters));
                return Err(format!(
                    "`{symbol}` is none of the stones `{letters}`, a number or `-`"
                ));
            }
            if is_hole != self.board.is_hole(cell) {
                let truth = if is_hole { "no hole" } else { "a hole" };
                return Err(format!("{} is {truth} on this board", self.board.cell_name(cell)));
            }
            owners[cell.index()] = seat;
        }
        Ok(())
    }
}
