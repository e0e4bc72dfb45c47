//! Where the file letters and rank numbers of a grid stand.

use std::collections::BTreeMap;

use colony_boards::{Board, Cell, Grid, Naming, Point};

use crate::scene::{Layout, Scene};

/// The [`Layout`] of a board, turned round for a viewer who sits across it.
pub struct Placement {
    pub layout: Layout,
    is_flipped: bool,
}

impl Placement {
    pub fn new(board: &Board, is_flipped: bool) -> Placement {
        Placement { layout: Layout::of(board), is_flipped }
    }

    /// Where a point lies within its layer.
    pub fn at(&self, point: Point) -> [f32; 2] {
        let [x, y] = self.layout.at(point);
        if self.is_flipped { [self.layout.width - x, self.layout.height - y] } else { [x, y] }
    }

    /// From one row of a grid to the next.
    pub fn row_pitch(&self) -> f32 {
        let at_row = |y| self.layout.at(Point { x: 0, y, layer: 0 })[1];
        at_row(0) - at_row(1)
    }
}

/// The difference in `x` between neighbours in a row.
fn cell_step(board: &Board) -> i32 {
    if board.grid() == Some(Grid::Hex) { 2 } else { 1 }
}

pub fn cells_and_holes(board: &Board) -> impl Iterator<Item = Cell> + Clone + use<> {
    (0..board.len()).map(Cell::new)
}

/// Whether this end of an edge is the one that draws it.
pub fn is_drawn_from(board: &Board, cell: Cell, other: Cell) -> bool {
    cell < other || board.weight(other, cell).is_none()
}

/// The largest `x` and `y` of any cell.
fn extent(board: &Board) -> (i32, i32) {
    let points = cells_and_holes(board).map(|cell| board.point(cell));
    points.fold((0, 0), |(x, y), point| (x.max(point.x), y.max(point.y)))
}

/// What stands above a layer, if the board has several.
pub fn layer_title(board: &Board, layer: usize) -> Option<String> {
    let suffix = if layer == 0 { String::new() } else { format!(" (:{})", layer + 1) };
    (board.layers() > 1).then(|| format!("layer {}{suffix}", layer + 1))
}

/// Whether a move is the number of a column.
pub fn has_numbered_columns(scene: &Scene, board: &Board) -> bool {
    !scene.columns.is_empty() && board.layers() == 1
}

/// Each file's letter below its lowest cell, then each rank's number left of its row. A graph or a
/// numbered board has neither, and under gravity there are only the columns' numbers.
pub fn labels(scene: &Scene, board: &Board, is_flipped: bool) -> Vec<(Point, String)> {
    let Some(grid) = board.grid() else { return Vec::new() };
    // Squares that are turned round keep their labels below and on the left.
    let (right, top) = extent(board);
    let (outer_x, outer_y) = if is_flipped { (right + 1, top + 1) } else { (-1, -1) };
    let below = |point: Point| match grid {
        Grid::Hex => Point { x: point.x + 1, y: point.y - 1, ..point },
        _ => Point { y: outer_y, ..point },
    };
    if has_numbered_columns(scene, board) {
        let bottoms = scene.columns.iter().map(|column| below(board.point(column[0])));
        return bottoms.zip((1..).map(|number: usize| number.to_string())).collect();
    }
    if board.naming() == Some(Naming::Numbers) {
        return Vec::new();
    }
    let mut files = BTreeMap::new();
    for cell in cells_and_holes(board) {
        let point = board.point(cell);
        let letters: String =
            board.cell_name(cell).chars().take_while(char::is_ascii_alphabetic).collect();
        // Cells are indexed from the bottom, so the first of a file is its lowest.
        files.entry((point.layer, letters.clone())).or_insert((below(point), letters));
    }
    let mut labels: Vec<_> = files.into_values().collect();
    for row in board.rows() {
        let first = board.point(row[0]);
        let in_row = labels.iter().filter(|(at, _)| (at.layer, at.y) == (first.layer, first.y));
        let leftmost = in_row.map(|(at, _)| at.x).fold(first.x, i32::min);
        let x = if grid == Grid::Hex { leftmost - cell_step(board) } else { outer_x };
        let name = board.cell_name(row[0]).trim_start_matches(|c: char| c.is_ascii_alphabetic());
        labels
            .push((Point { x, ..first }, name.chars().take_while(char::is_ascii_digit).collect()));
    }
    labels
}
