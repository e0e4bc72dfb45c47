//! Moves and positions as text.

use colony_boards::{Board, Cell};
use colony_rules::input::quoted;
use colony_rules::{Notation, ParseError, PositionText, Seat};

use crate::picture::{Picture, Tile};
use crate::{Colour, Expansion, MAX_IDLE_PLIES, Position};

/// Each seat's tiles.
const LETTERS: [char; 2] = ['x', 'o'];

impl Notation for Expansion {
    fn move_text(&self, _: &Position, colour: &Colour) -> String {
        colour.to_string()
    }

    fn parse_move(&self, _: &Position, text: &str) -> Result<Colour, ParseError> {
        read_colour(text.trim(), self.colours).map_err(ParseError::new)
    }
}

impl PositionText for Expansion {
    fn position_text(&self, position: &Position) -> String {
        self.picture(position).text(&self.board)
    }

    fn starting_at(&self, text: &str) -> Result<Expansion, ParseError> {
        let start = Picture::read(text, &self.board, self.colours).map_err(ParseError::new)?;
        Ok(Expansion::from_picture(self.board.clone(), self.colours, &start, false))
    }
}

impl Picture {
    pub fn text(&self, board: &Board) -> String {
        let symbol = |cell: &Cell| match self.tiles[cell.index()] {
            Tile::Hole => '-',
            Tile::Neutral(colour) => colour.symbol(),
            Tile::Owned(seat) => LETTERS[seat.index()],
        };
        let rows = board.rows().iter().map(|row| row.iter().map(symbol).collect::<String>());
        let (rows, turn) = (rows.collect::<Vec<_>>().join("/"), LETTERS[self.turn.index()]);
        format!("{rows} {turn} {} {} {}", self.colours[0], self.colours[1], self.idle)
    }

    /// Reads and validates a position of a game with `count` colours.
    pub fn read(text: &str, board: &Board, count: usize) -> Result<Picture, String> {
        let text = text.trim_start_matches('\u{feff}').to_ascii_lowercase();
        let (rows, turn, first, second, idle) = match text.split_whitespace().collect::<Vec<_>>()[..]
        {
            [rows, turn, first, second] => (rows, turn, first, second, "0"),
            [rows, turn, first, second, idle] => (rows, turn, first, second, idle),
            _ => {
                let form = "a position is the rows, the seat to move, the colours of x and o, \
                            and optionally the plies without a gain";
                return Err(form.into());
            }
        };
        let seat = turn.parse().ok().and_then(read_seat);
        let plies = idle.parse().ok().filter(|&plies| plies <= MAX_IDLE_PLIES);
        let picture = Picture {
            tiles: read_tiles(rows, board, count)?,
            turn: seat.ok_or_else(|| format!("x or o is to move, not {}", quoted(turn)))?,
            colours: [read_colour(first, count)?, read_colour(second, count)?],
            idle: plies.ok_or_else(|| {
                format!("plies without a gain run from 0 to {MAX_IDLE_PLIES}, not {}", quoted(idle))
            })?,
        };
        picture.check_territories(board)?;
        Ok(picture)
    }

    fn check_territories(&self, board: &Board) -> Result<(), String> {
        if self.colours[0] == self.colours[1] {
            return Err(format!("x and o cannot both have colour {}", self.colours[0]));
        }
        for (seat, letter) in LETTERS.into_iter().enumerate() {
            let own = Tile::Owned(Seat::new(seat));
            if !self.tiles.contains(&own) {
                return Err(format!("{letter} has no tile"));
            }
            let territory = board.cells().filter(|cell| self.tiles[cell.index()] == own);
            let alike = Tile::Neutral(self.colours[seat]);
            let mut around = territory.flat_map(|cell| board.neighbours(cell));
            if let Some(&cell) = around.find(|cell| self.tiles[cell.index()] == alike) {
                let name = board.cell_name(cell);
                return Err(format!(
                    "{name} touches {letter} and has its colour, so it is {letter}'s"
                ));
            }
        }
        Ok(())
    }
}

fn read_tiles(text: &str, board: &Board, count: usize) -> Result<Vec<Tile>, String> {
    let rows: Vec<&str> = text.split('/').collect();
    if rows.len() != board.rows().len() {
        return Err(format!("the board has {} rows, not {}", board.rows().len(), rows.len()));
    }
    let mut tiles = vec![Tile::Hole; board.len()];
    for (index, (row, cells)) in rows.iter().zip(board.rows()).enumerate() {
        let (number, found, wanted) = (index + 1, row.chars().count(), cells.len());
        if found != wanted {
            return Err(format!("row {number} from the top has {found} tiles instead of {wanted}"));
        }
        for (symbol, &cell) in row.chars().zip(cells) {
            let name = board.cell_name(cell);
            tiles[cell.index()] = match (matches!(symbol, '-' | '#'), board.is_hole(cell)) {
                (true, true) => Tile::Hole,
                (true, false) => return Err(format!("{name} is no hole on this board")),
                (false, true) => return Err(format!("{name} is a hole on this board")),
                (false, false) => match read_seat(symbol) {
                    Some(seat) => Tile::Owned(seat),
                    None => read_colour(&symbol.to_string(), count)
                        .map(Tile::Neutral)
                        .map_err(|cause| format!("{name}: {cause}"))?,
                },
            };
        }
    }
    Ok(tiles)
}

fn read_seat(symbol: char) -> Option<Seat> {
    LETTERS.iter().position(|&letter| letter == symbol).map(Seat::new)
}

fn read_colour(text: &str, count: usize) -> Result<Colour, String> {
    Colour::parse(text, count)
        .ok_or_else(|| format!("{} is not a colour: choose from 1 to {count}", quoted(text)))
}
