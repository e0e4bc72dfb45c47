//! Line of sight, exact in integers.

use crate::{Board, Cell, Grid, Point};

type Vector = (i32, i32);

/// The shape of a cell, in units in which its corners are whole.
struct Outline {
    /// The size of a step of `x` and of `y`.
    scale: Vector,
    /// Anticlockwise: each corner, and the step across the side that begins there.
    sides: &'static [(Vector, Vector)],
}

const SQUARE: Outline = Outline {
    scale: (2, 2),
    sides: &[((1, -1), (1, 0)), ((1, 1), (0, 1)), ((-1, 1), (-1, 0)), ((-1, -1), (0, -1))],
};

const HEXAGON: Outline = Outline {
    scale: (1, 3),
    sides: &[
        ((0, -2), (1, -1)),
        ((1, -1), (2, 0)),
        ((1, 1), (1, 1)),
        ((0, 2), (-1, 1)),
        ((-1, 1), (-2, 0)),
        ((-1, -1), (-1, -1)),
    ],
};

impl Board {
    /// Whether the straight line between the centres of two cells crosses no opaque cell. It is the
    /// same both ways.
    ///
    /// `is_opaque` is asked about cells and holes, but not the two ends; where the mask has no cell,
    /// sight is blocked. A line that runs along a side or through a corner is clear if it would be
    /// a hair to its left or to its right, and on [`Grid::Square`] corners never block. On a wrapped
    /// board it takes the shortest way. Between layers only cells straight above one another see
    /// each other, and on a graph only neighbours and the cells of one listed line.
    ///
    /// ```
    /// let board = colony_boards::Board::preset("hex61")?;
    /// let [archer, wood, behind, beside] = ["c5", "d5", "f5", "e7"].map(|name| board.parse_cell(name).unwrap());
    /// assert!(!board.line_of_sight(archer, behind, |cell| cell == wood));
    /// assert!(board.line_of_sight(archer, beside, |cell| cell == wood));
    /// # Ok::<(), colony_boards::BoardError>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If one of the cells is not on this board.
    #[doc(alias = "field_of_view", alias = "visible")]
    pub fn line_of_sight(
        &self,
        from: Cell,
        to: Cell,
        mut is_opaque: impl FnMut(Cell) -> bool,
    ) -> bool {
        let start = self.point(from);
        let end = self.point(to);
        let Some(grid) = self.grid() else {
            return self.is_clear_on_graph(from, to, is_opaque);
        };
        let mut is_clear =
            |point| self.geometry.cell_near(point).is_some_and(|cell| !is_opaque(cell));
        let offset = (end.x - start.x, end.y - start.y);
        if start.layer != end.layer {
            let mut layers = start.layer.min(end.layer) + 1..start.layer.max(end.layer);
            return offset == (0, 0) && layers.all(|layer| is_clear(Point { layer, ..start }));
        }
        let mut is_seen = |offset| {
            [false, true].into_iter().any(|side| walk(grid, start, offset, side, &mut is_clear))
        };
        let Some(frame) = &self.geometry.frame else { return is_seen(offset) };
        let row_height = if grid == Grid::Hex { 3 } else { 1 };
        let length = |(x, y): Vector| i64::from(x).pow(2) + row_height * i64::from(y).pow(2);
        let turns = 1 + (offset.0.abs() + offset.1.abs()) / frame.height.unwrap_or(1);
        let offsets = frame.offsets(offset, turns);
        let shortest = offsets.clone().map(length).min();
        offsets.filter(|&offset| Some(length(offset)) == shortest).any(is_seen)
    }

    fn is_clear_on_graph(
        &self,
        from: Cell,
        to: Cell,
        mut is_opaque: impl FnMut(Cell) -> bool,
    ) -> bool {
        let is_clear = |line: &Vec<Cell>| {
            let place = |cell| line.iter().position(|&other| other == cell);
            let ends = place(from).zip(place(to));
            ends.is_some_and(|(a, b)| !line[a.min(b) + 1..a.max(b)].iter().any(|&c| is_opaque(c)))
        };
        from == to
            || self.geometry.touching()[from.index()].contains(&to)
            || self.geometry.listed_lines.iter().any(is_clear)
    }
}

/// Follows the line from cell to cell. A corner that lies on it counts as left of it or as right.
fn walk(
    grid: Grid,
    start: Point,
    offset: Vector,
    ties_left: bool,
    is_clear: &mut impl FnMut(Point) -> bool,
) -> bool {
    let Outline { scale, sides } = if grid == Grid::Hex { HEXAGON } else { SQUARE };
    let (along_x, along_y) = (i64::from(offset.0 * scale.0), i64::from(offset.1 * scale.1));
    let leftness = |(x, y): Vector| along_x * i64::from(y) - along_y * i64::from(x);
    let mut at = (0, 0);
    while at != offset {
        let centre = leftness((at.0 * scale.0, at.1 * scale.1));
        let is_grazed = grid == Grid::Square && centre.abs() == along_x.abs() + along_y.abs();
        let point = Point { x: start.x + at.0, y: start.y + at.1, ..start };
        if at != (0, 0) && !is_grazed && !is_clear(point) {
            return false;
        }
        let is_left =
            |side: usize| centre + leftness(sides[side % sides.len()].0) + i64::from(ties_left) > 0;
        let exit = (0..sides.len()).find(|&side| !is_left(side) && is_left(side + 1));
        let (_, step) = sides[exit.expect("a line that enters a cell leaves it")];
        at = (at.0 + step.0, at.1 + step.1);
    }
    true
}
