use std::collections::BTreeMap;

use crate::{
    Board, Cell, CellError, Grid, Naming, Point,
    error::{excerpt, quoted},
    naming::Coordinates,
};

/// The longest name of a cell in an explicit graph.
pub(crate) const MAX_NAME: usize = 32;

/// The names of a board's cells, both ways.
#[derive(PartialEq)]
pub(crate) struct Names {
    by_cell: Vec<String>,
    by_lowercase: BTreeMap<String, Cell>,
    /// `None` for an explicit graph.
    pub naming: Option<Naming>,
    coordinates: Vec<Coordinates>,
    /// The largest of each coordinate.
    extent: Coordinates,
}

impl Names {
    pub fn listed(by_cell: Vec<String>) -> Self {
        let lowercase = by_cell.iter().map(|name| name.to_ascii_lowercase());
        Self {
            by_lowercase: lowercase.zip((0..by_cell.len()).map(Cell::new)).collect(),
            by_cell,
            naming: None,
            coordinates: Vec::new(),
            extent: [0; 3],
        }
    }

    pub fn on_grid(grid: Grid, naming: Naming, points: &[Point]) -> Self {
        let coordinates = naming.coordinates(grid, points);
        let listed = Self::listed(coordinates.iter().map(|&place| naming.name(place)).collect());
        let largest = |axis: usize| coordinates.iter().map(|place| place[axis]).max().unwrap_or(0);
        Self { naming: Some(naming), extent: [0, 1, 2].map(largest), coordinates, ..listed }
    }

    /// The cells of a grid whose coordinates lie between those of two corners.
    pub fn between(&self, a: Cell, b: Cell) -> impl Iterator<Item = Cell> {
        let [a, b] = [a, b].map(|corner| self.coordinates[corner.index()]);
        let spans = [0, 1, 2].map(|axis| a[axis].min(b[axis])..=a[axis].max(b[axis]));
        let is_inside = move |&index: &usize| {
            spans.iter().zip(&self.coordinates[index]).all(|(span, value)| span.contains(value))
        };
        (0..self.coordinates.len()).filter(is_inside).map(Cell::new)
    }

    pub fn of(&self, cell: Cell) -> &str {
        &self.by_cell[cell.index()]
    }

    pub fn parse(&self, text: &str) -> Result<Cell, CellError> {
        let text = text.trim();
        match (self.split(text)?, self.naming) {
            ((cell, ""), _) => Ok(cell),
            (_, Some(_)) => Err(CellError::Malformed(excerpt(text))),
            (_, None) => Err(CellError::Missing(excerpt(text))),
        }
    }

    fn split<'t>(&self, text: &'t str) -> Result<(Cell, &'t str), CellError> {
        match self.naming {
            _ if text.is_empty() => Err(CellError::Empty),
            Some(Naming::Numbers) => self.split_number(text),
            Some(naming) => self.split_coordinates(text, naming),
            None => self.split_longest(text),
        }
    }

    fn split_coordinates<'t>(
        &self,
        text: &'t str,
        naming: Naming,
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
        let [files, ranks, layers] = self.extent;
        let file = match naming.file_number(&file) {
            Some(number) if number <= files => number,
            Some(_) => return Err(CellError::File(excerpt(&file))),
            None => return Err(CellError::SkippedFile(excerpt(&file))),
        };
        let rank = up_to(rank, ranks).ok_or_else(|| CellError::Rank(excerpt(rank)))?;
        let layer = up_to(layer, layers).ok_or_else(|| CellError::Layer(excerpt(layer)))?;
        let name = naming.name([file, rank, layer]);
        let cell = self.by_lowercase.get(&name);
        Ok((*cell.ok_or(CellError::Missing(name))?, rest))
    }

    fn split_number<'t>(&self, text: &'t str) -> Result<(Cell, &'t str), CellError> {
        let (digits, rest) = split_while(text, char::is_ascii_digit);
        match self.by_lowercase.get(digits.trim_start_matches('0')) {
            Some(&cell) => Ok((cell, rest)),
            None if digits.is_empty() => Err(CellError::Malformed(excerpt(text))),
            None => Err(CellError::Missing(excerpt(digits))),
        }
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
    /// How the cells of a grid are named, or `None` for an explicit graph.
    pub fn naming(&self) -> Option<Naming> {
        self.geometry.names.naming
    }

    /// A cell's name. With the usual [`Naming`], `a1` is at the bottom left, `aa1` right of `z1`,
    /// and `a1:2` in the second layer.
    ///
    /// ```
    /// # use colony_boards::{Board, Grid};
    /// let board = Board::rectangle(Grid::Square, 8, 8)?;
    /// assert_eq!(board.cell_name(board.parse_cell("E4")?), "e4");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If the cell is not on this board.
    #[inline]
    pub fn cell_name(&self, cell: Cell) -> &str {
        self.geometry.names.of(cell)
    }

    /// The cell or hole of this name, in any case.
    ///
    /// ```
    /// # use colony_boards::{Board, Grid};
    /// let board = Board::rectangle(Grid::Square, 8, 8)?;
    /// assert_eq!(board.parse_cell("e9").unwrap_err().to_string(), "rank 9 is off the board");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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

fn up_to(digits: &str, last: usize) -> Option<usize> {
    digits.parse().ok().filter(|n| (1..=last).contains(n))
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

fn split_while(text: &str, keep: fn(&char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !keep(&c)).unwrap_or(text.len()))
}
