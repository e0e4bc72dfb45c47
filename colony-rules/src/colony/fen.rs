//! Positions as text: the FEN of Ataxx, carried over to any board.

use std::fmt::Write;

use colony_boards::{Board, Cell};

use super::game::MOST_SEATS;
use super::{Colony, Position};
use crate::input::quoted;
use crate::{ParseError, ParseErrorKind, PositionText, Seat};

const LETTERS: [char; MOST_SEATS] = ['x', 'o', 'y', 'z', 'u', 'v'];
/// Leaves room to go on counting.
const LARGEST_COUNTER: u32 = 1_000_000_000;

impl PositionText for Colony {
    /// Rows from the top, the seat to move, the clock and the move number: `x5o/7/7/7/7/7/o5x x 0 1`.
    /// The seats are `x o y z u v`, and `-` is a hole. With over two seats, every ply has a number.
    fn position_text(&self, position: &Position) -> String {
        let mark = |cell: &Cell| match position.owner(*cell) {
            Some(seat) => Some(LETTERS[seat.index()]),
            None => self.board.is_hole(*cell).then_some('-'),
        };
        let mut text = String::new();
        for row in self.board.rows() {
            for run in row.chunk_by(|a, b| mark(a).is_none() && mark(b).is_none()) {
                let _ = match mark(&run[0]) {
                    Some(mark) => write!(text, "{mark}"),
                    None => write!(text, "{}", run.len()),
                };
            }
            text.push('/');
        }
        text.pop();
        let number =
            1 + u64::from(if self.rules.seats == 2 { position.plies / 2 } else { position.plies });
        format!("{text} {} {} {number}", LETTERS[position.turn.index()], position.clock)
    }

    /// The holes are those of the text. Also reads `startpos`, a FEN without its last fields, capitals,
    /// `b` and `w` for the seats, and Fairy-Stockfish's `P`, `p` and `*`.
    fn starting_at(&self, text: &str) -> Result<Colony, ParseError> {
        if fields(text).first().is_some_and(|word| word.eq_ignore_ascii_case("startpos"))
            && fields(text).len() == 1
        {
            return Ok(self.clone());
        }
        let (position, holes) = read(&self.board, self.rules.seats, text)?;
        let board = self.board.with_holes(holes);
        if board.cells().next().is_none() {
            return Err(ParseErrorKind::Impossible.because("every cell is a hole"));
        }
        Ok(Colony::assemble(board, self.reach.clone(), self.rules, position, self.simd()))
    }
}

/// Reads a position that must have the board's own holes.
pub(super) fn read_on(board: &Board, seats: usize, text: &str) -> Result<Position, ParseError> {
    let (position, mut holes) = read(board, seats, text)?;
    holes.sort_unstable();
    if board.holes().eq(holes) {
        Ok(position)
    } else {
        Err(ParseErrorKind::Impossible.because("its holes are not the board's"))
    }
}

fn fields(text: &str) -> Vec<&str> {
    let bare = text.trim_matches(|c: char| c.is_whitespace() || "\u{feff}\"';".contains(c));
    bare.split_whitespace().skip_while(|word| word.eq_ignore_ascii_case("fen")).collect()
}

fn read(board: &Board, seats: usize, text: &str) -> Result<(Position, Vec<Cell>), ParseError> {
    let fields = fields(text);
    let (&picture, mut rest) =
        fields.split_first().ok_or_else(|| ParseError::new("the FEN is empty"))?;
    let mut reader = Reader {
        board,
        seats,
        is_fairy: seats == 2 && picture.contains(['P', 'p']),
        position: Position::empty(board.len()),
        holes: Vec::new(),
    };
    reader.rows(picture).map_err(ParseError::new)?;
    if let [side, after @ ..] = rest {
        reader.position.turn = reader.side_to_move(side).map_err(ParseError::new)?;
        // Chess's castling and en passant fields.
        rest = after.strip_prefix(&["-", "-"]).filter(|_| reader.is_fairy).unwrap_or(after);
    }
    if let Some(surplus) = rest.get(2) {
        return Err(ParseError::new(format!(
            "{} stands after the end of the FEN",
            quoted(surplus)
        )));
    }

    let Reader { mut position, holes, .. } = reader;
    position.clock = counter(rest.first(), "half-move clock")?;
    let earlier = counter(rest.get(1), "full-move counter")?.saturating_sub(1);
    position.plies = if seats == 2 { 2 * earlier + position.turn.index() as u32 } else { earlier };
    let living = (0..seats).filter(|&index| position.has_pieces(Seat::new(index))).count();
    if living > 1 && !position.has_pieces(position.turn) {
        position.end_turn(seats);
    }
    Ok((position, holes))
}

fn counter(field: Option<&&str>, name: &str) -> Result<u32, ParseError> {
    let Some(&text) = field else { return Ok(0) };
    text.parse().ok().filter(|&count| count <= LARGEST_COUNTER).ok_or_else(|| {
        let digits = text.strip_prefix('-').unwrap_or(text);
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        let fault = if is_number { "out of range" } else { "not a number" };
        ParseError::new(format!(
            "the {name} {} is {fault}: give 0 to {LARGEST_COUNTER}",
            quoted(text)
        ))
    })
}

struct Reader<'b> {
    board: &'b Board,
    seats: usize,
    /// Fairy-Stockfish calls the first seat White, and the others call it Black.
    is_fairy: bool,
    position: Position,
    holes: Vec<Cell>,
}

impl Reader<'_> {
    fn rows(&mut self, picture: &str) -> Result<(), String> {
        let picture = picture.strip_suffix("[]").unwrap_or(picture);
        let texts: Vec<&str> = picture.strip_suffix('/').unwrap_or(picture).split('/').collect();
        let rows = self.board.rows();
        if texts.len() != rows.len() {
            let plural = if texts.len() == 1 { "" } else { "s" };
            return Err(format!(
                "the FEN has {} row{plural}, expected {}",
                texts.len(),
                rows.len()
            ));
        }
        texts.iter().zip(rows).try_for_each(|(text, cells)| self.row(text, cells))
    }

    fn row(&mut self, mut text: &str, cells: &[Cell]) -> Result<(), String> {
        let place = self.row_name(cells[0]);
        let mut filled = 0usize;
        while let Some(mark) = text.chars().next() {
            let mut length = mark.len_utf8();
            let mut run = 1;
            match mark {
                '0' => {
                    return Err(format!(
                        "the digit 0 in {place} is no count of cells (is it the letter o?)"
                    ));
                }
                '1'..='9' => {
                    // In a row too short for ten, each digit is a count of its own.
                    if cells.len() >= 10 {
                        length = text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len());
                    }
                    run = text[..length]
                        .parse()
                        .map_err(|_| format!("a count in {place} is out of range"))?;
                }
                '.' => {}
                '-' | '*' | '–' | '−' => self.holes.extend(cells.get(filled)),
                _ => {
                    let seat = self
                        .piece(mark)
                        .map_err(|why| format!("`{}` in {place} {why}", mark.escape_debug()))?;
                    cells.get(filled).into_iter().for_each(|&cell| self.position.put(cell, seat));
                }
            }
            filled = filled.saturating_add(run);
            text = &text[length..];
        }
        if filled == cells.len() {
            Ok(())
        } else {
            Err(format!("{place} has {filled} cells, expected {}", cells.len()))
        }
    }

    fn row_name(&self, cell: Cell) -> String {
        let point = self.board.point(cell);
        match self.board.layers() {
            _ if self.board.grid().is_none() => "the row".into(),
            1 => format!("row {}", point.y + 1),
            _ => format!("row {} of layer {}", point.y + 1, point.layer + 1),
        }
    }

    fn piece(&self, mark: char) -> Result<Seat, String> {
        match (mark, self.is_fairy) {
            ('P', true) => Ok(Seat::FIRST),
            ('p', true) => Ok(Seat::SECOND),
            (_, true) => Err("is not a piece: with P and p, no other letter is".into()),
            _ => self.seat(mark),
        }
    }

    fn seat(&self, letter: char) -> Result<Seat, String> {
        let letter = letter.to_ascii_lowercase();
        let alias = ['b', 'w'].iter().position(|&alias| alias == letter);
        match alias.or(LETTERS.iter().position(|&known| known == letter)) {
            Some(index) if index < self.seats => Ok(Seat::new(index)),
            Some(index) => Err(format!("is seat {}, but {} seats play", index + 1, self.seats)),
            None => Err(format!("is no seat: use {}", self.letters())),
        }
    }

    fn side_to_move(&self, field: &str) -> Result<Seat, String> {
        let found = match (field.to_ascii_lowercase().as_str(), self.is_fairy) {
            ("w" | "white", true) | ("black", false) => Some(Seat::FIRST),
            ("b" | "black", true) | ("white", false) => Some(Seat::SECOND),
            (other, _) => other.parse().ok().and_then(|letter| self.seat(letter).ok()),
        };
        found.ok_or_else(|| format!("bad side to move {}: use {}", quoted(field), self.letters()))
    }

    fn letters(&self) -> String {
        Vec::from_iter(LETTERS[..self.seats].iter().map(char::to_string)).join(" or ")
    }
}
