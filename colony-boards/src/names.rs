use std::collections::BTreeMap;

use crate::{
    Board, Cell, Grid, Point,
    error::{excerpt, quoted},
};

/// The longest name of a cell in an explicit graph.
pub(crate) const MAX_NAME: usize = 32;

const LETTERS: usize = 26;

/// Why text names no cell of a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CellError {
    /// The text is empty.
    #[error("a square is missing")]
    Empty,
    /// The text does not have the form of a name.
    #[error("`{0}` is not a square")]
    Malformed(String),
    /// The file lies beyond the board.
    #[error("file {0} is off the board")]
    File(String),
    /// The rank lies beyond the board.
    #[error("rank {0} is off the board")]
    Rank(String),
    /// The board has no such layer.
    #[error("layer {0} is off the board")]
    Layer(String),
    /// The board has no cell or hole of that name.
    #[error("the board has no cell `{0}`")]
    Missing(String),
}

/// The message, so that a game can write `.map_err(ParseError::new)?`.
impl From<CellError> for std::borrow::Cow<'static, str> {
    fn from(error: CellError) -> Self {
        error.to_string().into()
    }
}

/// The names of a board's cells, both ways.
#[derive(PartialEq)]
pub(crate) struct Names {
    by_cell: Vec<String>,
    by_lowercase: BTreeMap<String, Cell>,
    /// `None` for an explicit graph.
    extent: Option<Extent>,
}

#[derive(Clone, Copy, PartialEq)]
struct Extent {
    files: usize,
    ranks: usize,
    layers: usize,
}

impl Names {
    pub fn listed(by_cell: Vec<String>) -> Self {
        let lowercase = by_cell.iter().map(|name| name.to_ascii_lowercase());
        Self {
            by_lowercase: lowercase.zip((0..by_cell.len()).map(Cell::new)).collect(),
            by_cell,
            extent: None,
        }
    }

    pub fn on_grid(grid: Grid, points: &[Point]) -> Self {
        // A hex file is a straight line that leans left as it rises.
        let column = |point: &Point| match grid {
            Grid::Hex => (point.x + point.y) as usize / 2,
            Grid::Square | Grid::Square4 => point.x as usize,
        };
        let first = points.iter().map(column).min().unwrap_or(0);
        let file = |point: &Point| column(point) - first + 1;
        let rank = |point: &Point| point.y as usize + 1;
        let name = |point: &Point| match (file_letters(file(point)), point.layer) {
            (letters, 0) => format!("{letters}{}", rank(point)),
            (letters, layer) => format!("{letters}{}:{}", rank(point), layer + 1),
        };
        Self {
            extent: Some(Extent {
                files: points.iter().map(file).max().unwrap_or(0),
                ranks: points.iter().map(rank).max().unwrap_or(0),
                layers: points.last().map_or(0, |point| point.layer + 1),
            }),
            ..Self::listed(points.iter().map(name).collect())
        }
    }

    pub fn of(&self, cell: Cell) -> &str {
        &self.by_cell[cell.index()]
    }

    pub fn parse(&self, text: &str) -> Result<Cell, CellError> {
        let text = text.trim();
        match (self.split(text)?, self.extent) {
            ((cell, ""), _) => Ok(cell),
            (_, Some(_)) => Err(CellError::Malformed(excerpt(text))),
            (_, None) => Err(CellError::Missing(excerpt(text))),
        }
    }

    fn split<'t>(&self, text: &'t str) -> Result<(Cell, &'t str), CellError> {
        match self.extent {
            _ if text.is_empty() => Err(CellError::Empty),
            Some(extent) => self.split_coordinates(text, extent),
            None => self.split_longest(text),
        }
    }

    fn split_coordinates<'t>(
        &self,
        text: &'t str,
        extent: Extent,
    ) -> Result<(Cell, &'t str), CellError> {
        let (file, rest) = split_while(text, char::is_ascii_alphabetic);
        let (rank, rest) = split_while(rest, char::is_ascii_digit);
        let (layer, rest) = match rest.strip_prefix(':') {
            Some(after) if starts_with_digit(after) => split_while(after, char::is_ascii_digit),
            _ => ("1", rest),
        };
        if file.is_empty() || rank.is_empty() {
            return Err(CellError::Malformed(excerpt(text)));
        }
        let file = file.to_ascii_lowercase();
        if file_number(&file) > extent.files {
            return Err(CellError::File(excerpt(&file)));
        }
        let rank = up_to(rank, extent.ranks).ok_or_else(|| CellError::Rank(excerpt(rank)))?;
        let name = match up_to(layer, extent.layers) {
            Some(1) => format!("{file}{rank}"),
            Some(layer) => format!("{file}{rank}:{layer}"),
            None => return Err(CellError::Layer(excerpt(layer))),
        };
        let cell = self.by_lowercase.get(&name);
        Ok((*cell.ok_or(CellError::Missing(name))?, rest))
    }

    fn split_longest<'t>(&self, text: &'t str) -> Result<(Cell, &'t str), CellError> {
        (1..=MAX_NAME)
            .rev()
            .filter_map(|length| text.split_at_checked(length))
            .filter(|(_, rest)| !starts_with_digit(rest))
            .find_map(|(name, rest)| {
                Some((*self.by_lowercase.get(&name.to_ascii_lowercase())?, rest))
            })
            .ok_or_else(|| CellError::Missing(excerpt(text)))
    }

    /// Why the longest name at the front of two joined names might not be the first of them.
    pub fn ambiguity(&self, cell: Cell) -> Option<String> {
        let long = self.of(cell).to_ascii_lowercase();
        (1..long.len()).find_map(|length| {
            let (front, rest) = long.split_at_checked(length)?;
            let first = self.by_lowercase.get(front)?;
            let shorter = (1..rest.len()).find_map(|end| self.by_lowercase.get(rest.get(..end)?));
            let (next_name, next) = self.by_lowercase.range(rest.to_owned()..).next().unzip();
            let longer = next.filter(|_| next_name.is_some_and(|name| name.starts_with(rest)));
            let second = shorter.or(longer)?;
            let [long, first, second] = [cell, *first, *second].map(|cell| quoted(self.of(cell)));
            Some(format!(
                "{long} can be mistaken for {first} followed by {second} in a move: rename one"
            ))
        })
    }
}

impl Board {
    /// A cell's name: `a1` at the bottom left, `aa1` right of `z1`, `a1:2` in the second layer.
    ///
    /// # Panics
    ///
    /// If the cell is not on this board.
    pub fn cell_name(&self, cell: Cell) -> &str {
        self.geometry.names.of(cell)
    }

    /// The cell or hole of this name, in any case.
    ///
    /// # Errors
    ///
    /// If the text is not a name, or the board has no such cell.
    pub fn parse_cell(&self, text: &str) -> Result<Cell, CellError> {
        self.geometry.names.parse(text)
    }

    /// Reads one name from the front of the text, and returns what follows it.
    ///
    /// ```
    /// let board = colony_boards::Board::preset("ataxx")?;
    /// let (from, rest) = board.split_cell("A1c3")?;
    /// assert_eq!((board.cell_name(from), rest), ("a1", "c3"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text does not start with the name of a cell or hole.
    pub fn split_cell<'t>(&self, text: &'t str) -> Result<(Cell, &'t str), CellError> {
        self.geometry.names.split(text)
    }
}

/// Letters as a spreadsheet's columns have them: 1 is `a`, 27 is `aa`.
fn file_letters(number: usize) -> String {
    if number == 0 {
        return String::new();
    }
    let mut letters = file_letters((number - 1) / LETTERS);
    letters.push(char::from(b'a' + ((number - 1) % LETTERS) as u8));
    letters
}

fn file_number(lowercase: &str) -> usize {
    lowercase.bytes().fold(0, |number: usize, letter| {
        let value = usize::from(letter - b'a') + 1;
        number.saturating_mul(LETTERS).saturating_add(value)
    })
}

fn up_to(digits: &str, last: usize) -> Option<usize> {
    digits.parse().ok().filter(|n| (1..=last).contains(n))
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

fn split_while(text: &str, keep: fn(&char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !keep(&c)).unwrap_or(text.len()))
}
