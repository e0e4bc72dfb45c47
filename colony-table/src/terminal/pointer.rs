//! What the keyboard points at: a cell of the board, or else a card, a colour or a button.

use colony_boards::Cell;

use super::picker::Picker;
use crate::pictures::diagram::Diagram;
use crate::pictures::diagram::axes::cells_and_holes;
use crate::pictures::diagram::grid::{CharGrid, Place};
use crate::scene::{Scene, Step};

const LEAP: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

/// Something that can be pressed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    Step(Step),
    /// The legal move with this index.
    Move(usize),
}

#[derive(Default)]
pub struct Pointer {
    /// None without a board. The window of a large board follows it.
    pub cursor: Option<Cell>,
    /// What is pointed at in place of the cursor's cell.
    pub focus: Option<Target>,
    /// All that can be pressed besides cells, in the order of the screen.
    pub items: Vec<Target>,
    /// The cells that can be pressed.
    cells: Vec<Cell>,
    /// Where each cell is drawn, by its index.
    places: Vec<Place>,
    /// Where the cursor last went sideways, so that up and down do not drift on a hex board.
    column: i32,
}

impl Pointer {
    /// Follows a board that is new, or has been turned round.
    pub fn lay_out(&mut self, diagram: &Diagram) {
        let Some(board) = &diagram.scene.board else { return };
        let grid = CharGrid::new(diagram, board, (2, 1));
        self.places = cells_and_holes(board).map(|cell| grid.centre(cell)).collect();
        if let Some(cell) = self.cursor {
            self.column = self.places[cell.index()].0;
        }
    }

    /// Finds what can be pressed after a change, and points at something that can.
    pub fn follow(&mut self, picker: &Picker, scene: &Scene) {
        self.cells = Vec::from_iter(picker.next_cells());
        let next =
            Vec::from_iter(picker.next_steps().filter(|step| !matches!(step, Step::Cell(_))));
        let cards = scene.piles.iter().flat_map(|pile| {
            [Step::Pile(pile.name.clone())]
                .into_iter()
                .chain(pile.cards.iter().map(|card| card.step()))
        });
        let drawn = cards.chain((0..scene.palette.len()).map(Step::Paint));
        let open = drawn.filter(|step| next.contains(&step) || picker.taken.contains(step));
        self.items.clear();
        for step in open.chain(next.iter().copied().cloned()).map(Target::Step) {
            if !self.items.contains(&step) {
                self.items.push(step);
            }
        }
        let listed = Vec::from_iter(picker.listed().into_iter().map(Target::Move));
        self.items.extend(listed.iter().cloned());

        let kept = self.focus.take().filter(|focus| self.items.contains(focus));
        let first_step = next.first().filter(|_| !picker.taken.is_empty());
        self.focus = match (self.cells.is_empty(), next.is_empty()) {
            (false, _) => None,
            (true, true) => listed.first().cloned(),
            (true, false) => kept
                .or_else(|| first_step.map(|&step| Target::Step(step.clone())))
                .or_else(|| self.items.first().cloned()),
        };
    }

    /// The cursor's cell, or under gravity the free cell of its column.
    pub fn aim(&self, scene: &Scene) -> Option<Cell> {
        let cursor = self.cursor?;
        let column = scene.columns.iter().find(|column| column.contains(&cursor));
        let mut cells = column.into_iter().flatten().copied();
        Some(cells.find(|&cell| scene[cell].owner.is_none()).unwrap_or(cursor))
    }

    /// What Enter would press.
    pub fn target(&self, scene: &Scene) -> Option<Target> {
        self.focus.clone().or_else(|| Some(Target::Step(Step::Cell(self.aim(scene)?))))
    }

    /// Whether the cursor is what points, so that it should be drawn.
    pub fn is_on_board(&self) -> bool {
        self.focus.is_none() && !self.cells.is_empty()
    }

    pub fn point_at(&mut self, target: Target) {
        self.focus = match target {
            Target::Step(Step::Cell(cell)) => {
                self.cursor = Some(cell);
                self.column = self.places[cell.index()].0;
                None
            }
            other => Some(other),
        };
    }

    pub fn step(&mut self, direction: Direction) {
        match self.focus {
            Some(_) => self.cycle(matches!(direction, Direction::Right | Direction::Down)),
            None => self.walk(direction),
        }
    }

    /// Crosses several cells, in a game of colours too.
    pub fn leap(&mut self, direction: Direction) {
        (0..LEAP).for_each(|_| self.walk(direction));
    }

    /// Goes to the next, or the previous, place where pressing does something.
    pub fn cycle(&mut self, forward: bool) {
        let cells = self.cells.iter().map(|&cell| Target::Step(Step::Cell(cell)));
        let stops = Vec::from_iter(cells.chain(self.items.iter().cloned()));
        // The stops before the present place, and those up to and including it.
        let (before, through) =
            match self.items.iter().position(|item| Some(item) == self.focus.as_ref()) {
                Some(item) => (self.cells.len() + item, self.cells.len() + item + 1),
                None => (
                    self.cells.partition_point(|&cell| Some(cell) < self.cursor),
                    self.cells.partition_point(|&cell| Some(cell) <= self.cursor),
                ),
            };
        if !stops.is_empty() {
            let next = if forward { through } else { before + stops.len() - 1 };
            self.point_at(stops[next % stops.len()].clone());
        }
    }

    fn walk(&mut self, direction: Direction) {
        let Some(cursor) = self.cursor else { return };
        let (x, y) = self.places[cursor.index()];
        let is_sideways = matches!(direction, Direction::Left | Direction::Right);
        let cost = |(index, &(to_x, to_y)): (usize, &Place)| {
            let (ahead, aside) = match direction {
                Direction::Left => (x - to_x, (to_y - y).abs()),
                Direction::Right => (to_x - x, (to_y - y).abs()),
                Direction::Up => (y - to_y, (to_x - self.column).abs()),
                Direction::Down => (to_y - y, (to_x - self.column).abs()),
            };
            let order = if is_sideways { (aside, ahead) } else { (ahead, aside) };
            (ahead > 0).then_some((order, index))
        };
        if let Some((_, index)) = self.places.iter().enumerate().filter_map(cost).min() {
            self.cursor = Some(Cell::new(index));
            if is_sideways {
                self.column = self.places[index].0;
            }
        }
    }
}
