//! Random masks, and their geometry worked out the slow way from coordinates.

use colony_boards::{Board, BoardSpec, Grid};
use proptest::{collection::vec, prelude::*, sample::select};

/// Layer, row from the bottom, and column (half cells on a hex grid): it sorts in index order.
pub type Place = [i32; 3];

#[derive(Clone, Debug)]
pub struct Plain {
    pub grid: Grid,
    pub places: Vec<Place>,
    pub symbols: Vec<char>,
    pub masks: Vec<String>,
}

pub fn boards(grids: &[Grid], side: usize) -> impl Strategy<Value = Plain> + use<> {
    let alphabets = select(vec![".", "....#1", "....#1_", ".#___"]);
    (select(grids.to_vec()), 1..=side, 1..=side, select(vec![1, 1, 2, 3]), alphabets)
        .prop_flat_map(|(grid, columns, rows, layers, alphabet)| {
            let symbol = select(Vec::from_iter(alphabet.chars()));
            vec(vec(vec(symbol, columns), rows), layers).prop_map(move |all| Plain::new(grid, &all))
        })
        .prop_filter("a board needs a cell", |plain| !plain.places.is_empty())
}

impl Plain {
    fn new(grid: Grid, layers: &[Vec<Vec<char>>]) -> Self {
        let mut plain = Self { grid, places: Vec::new(), symbols: Vec::new(), masks: Vec::new() };
        for (layer, rows) in (0..).zip(layers) {
            let mut mask = String::new();
            for (y, row) in (0..).zip(rows) {
                let shift = if grid == Grid::Hex { y % 2 } else { 0 };
                let mut line = " ".repeat(shift as usize);
                for (column, &symbol) in (0..).zip(row) {
                    line.extend([symbol, ' ']);
                    if symbol != '_' {
                        let x = if grid == Grid::Hex { 2 * column + shift } else { column };
                        plain.places.push([layer, y, x]);
                        plain.symbols.push(symbol);
                    }
                }
                mask = format!("{line}\n{mask}");
            }
            plain.masks.push(mask);
        }
        plain
    }

    pub fn board(&self) -> Board {
        let mut spec = BoardSpec::default();
        spec.grid = Some(self.grid);
        spec.layers = self.masks.clone();
        spec.try_into().unwrap()
    }

    pub fn offset(&self, from: usize, to: usize) -> Place {
        [0, 1, 2].map(|axis| self.places[to][axis] - self.places[from][axis])
    }

    /// The squared length of an offset within a layer, scaled so that it is a whole number.
    pub fn length(&self, [_, y, x]: Place) -> i32 {
        x * x + y * y * if self.grid == Grid::Hex { 3 } else { 1 }
    }

    fn is_flat_step(&self, offset: Place) -> bool {
        matches!(
            (self.grid, self.length(offset)),
            (Grid::Hex, 4) | (Grid::Square, 1 | 2) | (Grid::Square4, 1)
        )
    }

    pub fn touch(&self, a: usize, b: usize) -> bool {
        match self.offset(a, b) {
            [-1 | 1, 0, 0] => true,
            offset => offset[0] == 0 && self.is_flat_step(offset),
        }
    }

    /// Floyd–Warshall.
    pub fn distances(&self) -> Vec<Vec<Option<usize>>> {
        let all = 0..self.places.len();
        let direct = |a, b| {
            if a == b { Some(0) } else { self.touch(a, b).then_some(1) }
        };
        let row = |a| all.clone().map(|b| direct(a, b)).collect();
        let mut table: Vec<Vec<_>> = all.clone().map(row).collect();
        for via in all.clone() {
            for a in all.clone() {
                for b in all.clone() {
                    let detour = table[a][via].zip(table[via][b]).map(|(x, y)| x + y);
                    table[a][b] = table[a][b].into_iter().chain(detour).min();
                }
            }
        }
        table
    }

    /// Extends every pair of cells that is a step apart, both ways.
    pub fn lines(&self) -> Vec<Vec<usize>> {
        let open: Vec<_> = (0..self.places.len()).filter(|&i| self.symbols[i] != '#').collect();
        let mut lines = Vec::new();
        for &a in &open {
            for &b in open.iter().filter(|&&b| b > a) {
                let step = self.offset(a, b);
                let slants = self.grid != Grid::Square4 && step[0] == 1 && self.is_flat_step(step);
                if !self.touch(a, b) && !slants {
                    continue;
                }
                let at =
                    |times| open.iter().find(|&&c| self.offset(a, c) == step.map(|d| d * times));
                let mut line: Vec<_> = (0..).map_while(at).copied().collect();
                line.extend((1..).map_while(|times| at(-times)));
                line.sort();
                lines.push(line);
            }
        }
        lines.sort();
        lines.dedup();
        lines
    }

    /// Tries every small linear map that keeps the lengths of the grid's steps.
    pub fn symmetries(&self) -> Vec<Vec<usize>> {
        let (right, up) =
            if self.grid == Grid::Hex { ([0, 0, 2], [0, 1, 1]) } else { ([0, 0, 1], [0, 1, 0]) };
        let between = |a: Place, b: Place| self.length([0, a[1] - b[1], a[2] - b[2]]);
        let nearby = (-1..=1).flat_map(|y| (-2..=2).map(move |x| [0, y, x]));
        let steps: Vec<_> = nearby.filter(|&s| self.length(s) == self.length(right)).collect();
        let mut found = Vec::new();
        for &new_right in &steps {
            for &new_up in steps.iter().filter(|&&s| between(s, new_right) == between(up, right)) {
                for flip in [1, -1] {
                    let image = |&[layer, y, x]: &Place| {
                        let across = (x - y * up[2]) / right[2];
                        let along = |axis: usize| across * new_right[axis] + y * new_up[axis];
                        [layer * flip, along(1), along(2)]
                    };
                    found.extend(self.match_up(&Vec::from_iter(self.places.iter().map(image))));
                }
            }
        }
        found.sort();
        found.dedup();
        found
    }

    fn match_up(&self, images: &[Place]) -> Option<Vec<usize>> {
        let first = images.iter().min()?;
        let shifted = |image: &Place| [0, 1, 2].map(|i| image[i] - first[i] + self.places[0][i]);
        images.iter().map(|image| self.places.binary_search(&shifted(image)).ok()).collect()
    }
}
