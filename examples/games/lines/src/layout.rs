//! The lines and columns of a board, as tables.

use std::collections::BTreeMap;

use colony_boards::{Board, Cell, Grid, Point};

/// What the rules need to know of a board.
#[derive(Debug)]
pub(crate) struct Layout {
    /// The straight runs that are long enough to win on.
    pub lines: Vec<Vec<Cell>>,
    /// Whether a run of more than k is no line.
    pub exact: bool,
    /// The same, but a loop is written out three times, so that it goes on beyond both its ends.
    unrolled: Vec<Vec<Cell>>,
    /// For each cell: the index of each line through it, and the cell's place on that line unrolled.
    crossings: Vec<Vec<(usize, usize)>>,
    /// The columns from left to right, each from its lowest cell.
    pub columns: Vec<Vec<Cell>>,
    /// The index of each playable cell's column.
    pub column_of: Vec<usize>,
    /// For each cell, the number of winning runs that it is part of.
    pub windows_through: Vec<u16>,
}

impl Layout {
    pub fn new(board: &Board, mut lines: Vec<Vec<Cell>>, k: usize, exact: bool) -> Layout {
        lines.retain(|line| line.len() >= k);
        let mut crossings = vec![Vec::new(); board.len()];
        let mut unrolled = Vec::new();
        for (index, line) in lines.iter().enumerate() {
            let (copies, first) = if board.is_loop(line) { (3, line.len()) } else { (1, 0) };
            unrolled.push(line.repeat(copies));
            for (place, cell) in (first..).zip(line) {
                crossings[cell.index()].push((index, place));
            }
        }
        let columns = columns(board);
        let mut column_of = vec![0; board.len()];
        for (index, column) in columns.iter().enumerate() {
            column.iter().for_each(|cell| column_of[cell.index()] = index);
        }
        let windows_through = Vec::new();
        let layout =
            Layout { lines, exact, unrolled, crossings, columns, column_of, windows_through };
        let mut windows_through = vec![0u16; board.len()];
        for cell in layout.windows(k).flatten() {
            windows_through[cell.index()] = windows_through[cell.index()].saturating_add(1);
        }
        Layout { windows_through, ..layout }
    }

    /// Whether a stone on `cell` makes a line of `k` with the cells for which `is_own` holds.
    #[inline]
    pub fn completes(&self, cell: Cell, k: usize, is_own: impl Fn(Cell) -> bool) -> bool {
        self.crossings[cell.index()].iter().any(|&(line, place)| {
            let longest = self.lines[line].len();
            let line = &self.unrolled[line];
            let before = line[..place].iter().rev().take_while(|&&cell| is_own(cell)).count();
            let after = line[place + 1..].iter().take_while(|&&cell| is_own(cell)).count();
            self.is_line(longest.min(before + 1 + after), k)
        })
    }

    /// Whether a run of this length, with no further stone of its seat at either end, wins.
    #[inline]
    pub fn is_line(&self, length: usize, k: usize) -> bool {
        length == k || length > k && !self.exact
    }

    /// Every run of exactly `k` cells.
    pub fn windows(&self, k: usize) -> impl Iterator<Item = &[Cell]> {
        self.lines.iter().zip(&self.unrolled).flat_map(move |(line, unrolled)| {
            unrolled.windows(k).take(if line.len() == k { 1 } else { line.len() })
        })
    }

    /// Every line, cut wherever the next cell is not of the `same` kind.
    pub fn runs(
        &self,
        same: impl Fn(&Cell, &Cell) -> bool + Copy,
    ) -> impl Iterator<Item = &[Cell]> {
        self.lines.iter().zip(&self.unrolled).flat_map(move |(line, unrolled)| {
            let is_loop = unrolled.len() > line.len();
            let cut = unrolled.windows(2).position(|pair| !same(&pair[0], &pair[1]));
            let first = cut.filter(|_| is_loop).map_or(0, |last| last + 1);
            unrolled[first..][..line.len()].chunk_by(same)
        })
    }

    /// The column in which a playable cell lies.
    pub fn column(&self, cell: Cell) -> &[Cell] {
        &self.columns[self.column_of[cell.index()]]
    }
}

/// Numbers the upright lines of a flat board. On a hex grid they lean left, as its files do.
pub(crate) fn file(board: &Board, point: Point) -> i32 {
    if board.grid() == Some(Grid::Hex) { (point.x + point.y) / 2 } else { point.x }
}

/// Stones fall through the layers of a board that has several, and down the files of any other.
fn columns(board: &Board) -> Vec<Vec<Cell>> {
    let mut columns: BTreeMap<(i32, i32), Vec<Cell>> = BTreeMap::new();
    for cell in board.cells() {
        let point = board.point(cell);
        let place = if board.layers() > 1 { (point.y, point.x) } else { (0, file(board, point)) };
        columns.entry(place).or_default().push(cell);
    }
    let mut columns: Vec<_> = columns.into_values().collect();
    for column in &mut columns {
        column.sort_unstable_by_key(|&cell| (board.point(cell).layer, board.point(cell).y));
    }
    columns
}
