//! Making a move by pointing: the cursor, the piece in hand, and what they can reach.

use colony_boards::{Board, Cell};
use colony_room::catalog::{Gesture, Scene};

use crate::draw::axes::{self, cells_and_holes};

const LEAP: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

/// What pointing at a cell would do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// Put a new piece there.
    Place,
    /// Move the piece in hand there.
    Shift,
}

pub struct Pointer<M> {
    pub cursor: Cell,
    /// The piece in hand.
    pub picked: Option<Cell>,
    /// The colour under the cursor, in a game of colours.
    pub paint: Option<usize>,
    /// The ways to make each legal move; none unless a person is to move.
    options: Vec<(Gesture, M)>,
    /// Where the cursor last went sideways, so that up and down do not drift on a hex board.
    column: i32,
}

impl<M: Clone> Pointer<M> {
    pub fn new(board: &Board, cursor: Cell) -> Pointer<M> {
        Pointer {
            cursor,
            picked: None,
            paint: None,
            options: Vec::new(),
            column: flat(board, cursor).0,
        }
    }

    pub fn offer(&mut self, options: Vec<(Gesture, M)>) {
        (self.options, self.picked) = (options, None);
        self.paint = self.paints().first().copied();
    }

    pub fn is_idle(&self) -> bool {
        self.options.is_empty()
    }

    pub fn find(&self, wanted: Gesture) -> Option<M> {
        self.options.iter().find(|(gesture, _)| *gesture == wanted).map(|(_, mv)| mv.clone())
    }

    /// The colours that may be picked.
    pub fn paints(&self) -> Vec<usize> {
        let paint = |&(gesture, _): &(Gesture, M)| match gesture {
            Gesture::Paint(index) => Some(index),
            _ => None,
        };
        self.options.iter().filter_map(paint).collect()
    }

    /// What each cell offers now, by its index.
    pub fn targets(&self, board: &Board) -> Vec<Option<Reach>> {
        let (mut places, mut shifts) = (vec![false; board.len()], vec![false; board.len()]);
        for &(gesture, _) in &self.options {
            match gesture {
                Gesture::Place(cell) => places[cell.index()] = true,
                Gesture::Shift { from, to } if self.picked == Some(from) => {
                    shifts[to.index()] = true
                }
                _ => {}
            }
        }
        let reach = |(is_place, is_shift)| match (is_place, is_shift) {
            (true, _) if is_shift || self.picked.is_none() => Some(Reach::Place),
            (_, true) => Some(Reach::Shift),
            _ => None,
        };
        places.into_iter().zip(shifts).map(reach).collect()
    }

    /// Under gravity, the free cell of the cursor's column.
    pub fn aim(&self, scene: &Scene) -> Cell {
        let column = scene.columns.iter().find(|column| column.contains(&self.cursor));
        let mut cells = column.into_iter().flatten().copied();
        cells.find(|&cell| scene.spot(cell).owner.is_none()).unwrap_or(self.cursor)
    }

    pub fn go_to(&mut self, board: &Board, cell: Cell) {
        (self.cursor, self.column) = (cell, flat(board, cell).0);
    }

    /// Presses where the cursor is. That gives a move, or picks a piece up or puts it down.
    pub fn press(&mut self, scene: &Scene) -> Result<Option<M>, String> {
        if let Some(paint) = self.paint {
            return Ok(self.find(Gesture::Paint(paint)));
        }
        let to = self.aim(scene);
        let shift = self.picked.and_then(|from| self.find(Gesture::Shift { from, to }));
        if let Some(mv) = shift.or_else(|| self.find(Gesture::Place(to))) {
            return Ok(Some(mv));
        }
        let shifts = || {
            self.options.iter().filter_map(|&(gesture, _)| match gesture {
                Gesture::Shift { from, to } => Some((from, to)),
                _ => None,
            })
        };
        let name = scene.board.cell_name(to);
        if shifts().any(|(from, _)| from == to) {
            self.picked = Some(to).filter(|&piece| self.picked != Some(piece));
            Ok(None)
        } else if shifts().any(|(_, target)| target == to) {
            Err(format!("To reach {name}, first pick a piece two cells from it"))
        } else {
            Err(format!("No move starts or ends on {name}"))
        }
    }

    pub fn step(&mut self, board: &Board, direction: Direction) {
        match self.paint {
            Some(_) => self.cycle(board, matches!(direction, Direction::Right | Direction::Down)),
            None => self.walk(board, direction),
        }
    }

    /// Crosses several cells, in a game of colours too. The window of a large board follows.
    pub fn leap(&mut self, board: &Board, direction: Direction) {
        (0..LEAP).for_each(|_| self.walk(board, direction));
    }

    fn walk(&mut self, board: &Board, direction: Direction) {
        let (x, y) = flat(board, self.cursor);
        let cost = |cell: Cell| {
            let (to_x, to_y) = flat(board, cell);
            let (ahead, aside) = match direction {
                Direction::Left => (x - to_x, (to_y - y).abs()),
                Direction::Right => (to_x - x, (to_y - y).abs()),
                Direction::Up => (to_y - y, (to_x - self.column).abs()),
                Direction::Down => (y - to_y, (to_x - self.column).abs()),
            };
            let is_sideways = matches!(direction, Direction::Left | Direction::Right);
            let order = if is_sideways { (aside, ahead) } else { (ahead, aside) };
            (ahead > 0).then_some((order, cell))
        };
        match (cells_and_holes(board).filter_map(cost).min(), direction) {
            (Some((_, cell)), Direction::Left | Direction::Right) => self.go_to(board, cell),
            (Some((_, cell)), _) => self.cursor = cell,
            (None, _) => {}
        }
    }

    /// Goes to the next, or the previous, place where pressing does something.
    pub fn cycle(&mut self, board: &Board, forward: bool) {
        if let Some(paint) = self.paint {
            self.paint = next(self.paints(), paint, forward);
            return;
        }
        let stops = self.options.iter().filter_map(|&(gesture, _)| match (gesture, self.picked) {
            (Gesture::Place(cell) | Gesture::Shift { from: cell, .. }, None) => Some(cell),
            (Gesture::Shift { from, to }, Some(picked)) if from == picked => Some(to),
            _ => None,
        });
        if let Some(cell) = next(stops.collect(), self.cursor, forward) {
            self.go_to(board, cell);
        }
    }

    /// Moves the cursor so that pressing makes this gesture.
    pub fn prepare(&mut self, board: &Board, gesture: Gesture) {
        self.picked = None;
        match gesture {
            Gesture::Place(cell) => self.go_to(board, cell),
            Gesture::Shift { from, to } => {
                self.picked = Some(from);
                self.go_to(board, to);
            }
            Gesture::Paint(index) => self.paint = Some(index),
        }
    }
}

/// A cell's point with the layers side by side, as they are drawn.
fn flat(board: &Board, cell: Cell) -> (i32, i32) {
    let point = board.point(cell);
    let layer_width = if point.layer == 0 { 0 } else { axes::extent(board).0 + 2 };
    (point.layer as i32 * layer_width + point.x, point.y)
}

/// The neighbour of `present` among `stops`, which form a ring in their own order.
fn next<T: Ord + Copy>(stops: Vec<T>, present: T, forward: bool) -> Option<T> {
    let stops = stops.into_iter();
    if forward {
        stops.min_by_key(|&stop| (stop <= present, stop))
    } else {
        stops.max_by_key(|&stop| (stop < present, stop))
    }
}
