//! Which inputs a game has.

#[cfg(feature = "boards")]
use colony_boards::{Board, Cell, Symmetry};

use super::shape::Geometry;

/// Which inputs a game has: the cells of a board, a list of facts, or both.
///
/// Weights fit only the layout that they were learned for, with the same seats and teams.
///
/// ```
/// # #[cfg(feature = "boards")] {
/// use colony_ai::learn::Layout;
/// use colony_boards::{Board, Grid};
///
/// let board = Board::rectangle(Grid::Square, 15, 15)?;
/// let gomoku = Layout::board("five in a row", &board).with_runs(5);
/// let hearts = Layout::new("hearts").with_inputs(3 * 52).with_move_ids(52).with_stake(13.0);
/// assert_ne!(gomoku, hearts);
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Layout {
    pub(super) name: String,
    pub(super) geometry: Geometry,
    pub(super) kinds: usize,
    pub(super) marks: usize,
    pub(super) run: Option<usize>,
    pub(super) inputs: usize,
    pub(super) move_ids: usize,
    pub(super) stake: Option<f64>,
}

impl Layout {
    /// A game without a board. `name` tells its weights from those of other games, so it should
    /// also name any rule that changes how to play.
    pub fn new(name: impl Into<String>) -> Layout {
        Layout {
            name: name.into(),
            geometry: Geometry::default(),
            kinds: 1,
            marks: 0,
            run: None,
            inputs: 0,
            move_ids: 0,
            stake: None,
        }
    }

    /// Allows [`Inputs::set`](super::Inputs::set) with numbers below `count`, at most 65,535. On a
    /// board, the facts must not change under its symmetries.
    pub fn with_inputs(self, count: usize) -> Layout {
        Layout { inputs: count, ..self }
    }

    /// Allows [`MoveInputs::with_id`](super::MoveInputs::with_id) with numbers below `count`, at
    /// most 65,535.
    pub fn with_move_ids(self, count: usize) -> Layout {
        Layout { move_ids: count, ..self }
    }

    /// Plays for the [payoff](colony_rules::Game::payoff) alone, as in poker. `stake` is the size of
    /// a large one, and above 0. Without this the bot plays to win, and payoffs only speed up learning.
    pub fn with_stake(self, stake: f64) -> Layout {
        Layout { stake: Some(stake), ..self }
    }
}

#[cfg(feature = "boards")]
impl Layout {
    /// A game on this board, named as in [`new`](Layout::new). Its patterns are the cells, the
    /// patches of cells that all touch, and stretches of the board's lines. They are shared under
    /// every symmetry that keeps the holes.
    pub fn board(name: impl Into<String>, board: &Board) -> Layout {
        const LONGEST_STRETCH: usize = 8;
        let all = || (0..board.len()).map(Cell::new);
        let rotations = |line: Vec<Cell>| {
            // A stretch may cross the place where a loop is listed as ending.
            let count = if board.is_loop(&line) { LONGEST_STRETCH.min(line.len()) } else { 1 };
            (0..count).map(move |turn| {
                let mut cells = indices(&line);
                cells.rotate_right(turn);
                cells
            })
        };
        let open = |cell: Cell| {
            let near = board.neighbours(cell).iter().filter(|&&near| board.is_playable(near));
            near.filter(|_| board.is_playable(cell)).map(|near| near.index()).collect()
        };
        let geometry = Geometry {
            fingerprint: board.fingerprint(),
            points: all()
                .map(|cell| board.point(cell))
                .map(|point| [point.layer as i32, point.y, point.x])
                .collect(),
            playable: board.cells().map(Cell::index).collect(),
            neighbours: all().map(open).collect(),
            lines: board.lines().into_iter().flat_map(rotations).collect(),
            symmetries: (board.symmetries().iter().filter(|each| board.keeps_holes(each)))
                .map(|symmetry| indices(symmetry.as_slice()))
                .collect(),
        };
        Layout { geometry, ..Layout::new(name) }
    }

    /// Gives each seat this many kinds of piece instead of one.
    pub fn with_kinds(self, kinds: usize) -> Layout {
        Layout { kinds: kinds.max(1), ..self }
    }

    /// Allows this many things on a cell that are nobody's piece, such as a ball, fog, or "a stone
    /// would land here".
    pub fn with_marks(self, marks: usize) -> Layout {
        Layout { marks, ..self }
    }

    /// Takes every run of this many cells along a line as a pattern, in place of the patches and
    /// stretches, for a game that is won by filling one. Runs that two sides have entered count alike.
    pub fn with_runs(self, length: usize) -> Layout {
        Layout { run: Some(length), ..self }
    }

    /// Leaves out the board's lines, which makes the net faster for a game that does not use them.
    pub fn without_lines(mut self) -> Layout {
        self.geometry.lines.clear();
        self
    }

    /// Shares patterns only under these of the board's symmetries, for rules that tell directions
    /// apart, as gravity does. Pass all that keep the rules, which form a group, or none.
    pub fn with_symmetries<'a>(
        mut self,
        allowed: impl IntoIterator<Item = &'a Symmetry>,
    ) -> Layout {
        let allowed = Vec::from_iter(allowed.into_iter().map(|each| indices(each.as_slice())));
        self.geometry.symmetries.retain(|images| images.is_sorted() || allowed.contains(images));
        self
    }
}

#[cfg(feature = "boards")]
fn indices(cells: &[Cell]) -> Vec<usize> {
    cells.iter().map(|cell| cell.index()).collect()
}
