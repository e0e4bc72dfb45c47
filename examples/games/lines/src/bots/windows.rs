//! The runs of k cells on which each seat can still win, kept up to date stone by stone.

use colony_boards::Cell;
use colony_rules::Seat;

use crate::{Lines, MAX_SEATS, Position};

/// A cell is at least this hot for a seat exactly if a stone on it fills a window.
pub(super) const WINNING: i32 = 1 << 20;
/// The worth of an open window, by the stones that it lacks, from one. It is 1 if it lacks more.
const WORTH: [i32; 3] = [120, 40, 8];
/// The heat of each cell of an open window, likewise.
const HEAT: [i32; 3] = [WINNING, 64, 8];

#[derive(Clone, Copy, Debug, Default)]
struct Window {
    stones: [u16; MAX_SEATS],
    total: u16,
    /// The seat of the first stone. The window is open if that seat has them all.
    first: Seat,
}

#[derive(Clone, Debug)]
pub(super) struct Windows {
    k: usize,
    /// By the stones in an open window: what it adds to the worth, the threats and the heat.
    weights: Vec<[i32; 3]>,
    /// The cells of each window, end to end.
    cells: Vec<Cell>,
    /// For each cell, the windows that it is part of.
    through: Vec<Vec<usize>>,
    windows: Vec<Window>,
    /// For each cell and seat: what the seat's open windows gain by a stone there.
    pub heat: Vec<[i32; MAX_SEATS]>,
    /// The sum over each seat's open windows.
    pub worth: [i32; MAX_SEATS],
    /// How many of each seat's open windows lack only one stone.
    pub threats: [i32; MAX_SEATS],
}

impl Windows {
    pub fn new(game: &Lines, position: &Position) -> Windows {
        let cells: Vec<Cell> = game.layout.windows(game.k).flatten().copied().collect();
        let mut through = vec![Vec::new(); game.board.len()];
        for (place, cell) in cells.iter().enumerate() {
            through[cell.index()].push(place / game.k);
        }
        let mut windows = Windows {
            k: game.k,
            weights: (0..=game.k).map(|stones| weights(stones, game.k - stones)).collect(),
            windows: vec![Window::default(); cells.len() / game.k],
            cells,
            through,
            heat: vec![[0; MAX_SEATS]; game.board.len()],
            worth: [0; MAX_SEATS],
            threats: [0; MAX_SEATS],
        };
        for cell in game.board.cells() {
            if let Some(seat) = game.owner(position, cell) {
                windows.place(cell, seat);
            }
        }
        windows
    }

    pub fn place(&mut self, cell: Cell, seat: Seat) {
        for place in 0..self.through[cell.index()].len() {
            let index = self.through[cell.index()][place];
            let window = &mut self.windows[index];
            if window.total == 0 {
                window.first = seat;
            }
            self.account(index, seat, 1);
            let window = &mut self.windows[index];
            window.stones[seat.index()] += 1;
            window.total += 1;
        }
    }

    /// Takes back the last stone that was placed.
    pub fn remove(&mut self, cell: Cell, seat: Seat) {
        for place in 0..self.through[cell.index()].len() {
            let index = self.through[cell.index()][place];
            let window = &mut self.windows[index];
            window.stones[seat.index()] -= 1;
            window.total -= 1;
            self.account(index, seat, -1);
        }
    }

    /// Adds, `sign` times, the change that a further stone of `seat` makes to a window.
    #[inline]
    fn account(&mut self, index: usize, seat: Seat, sign: i32) {
        let window = &self.windows[index];
        let (holder, before) = (window.first.index(), usize::from(window.total));
        if window.stones[holder] != window.total {
            return;
        }
        let after = if window.first == seat { before + 1 } else { 0 };
        let (old, new) = (self.weights[before], self.weights[after]);
        let [worth, threats, heat] = std::array::from_fn(|part| sign * (new[part] - old[part]));
        self.worth[holder] += worth;
        self.threats[holder] += threats;
        for cell in &self.cells[index * self.k..][..self.k] {
            self.heat[cell.index()][holder] += heat;
        }
    }
}

fn weights(stones: usize, lacking: usize) -> [i32; 3] {
    if stones == 0 || lacking == 0 {
        return [0; 3];
    }
    let pick = |table: [i32; 3]| table.get(lacking - 1).copied().unwrap_or(1);
    [pick(WORTH), i32::from(lacking == 1), pick(HEAT)]
}
