use std::iter::successors;

use crate::{Board, Cell, CellSet, Grid, cell::Step};

impl Board {
    /// Every maximal straight run of two or more playable cells, each listed once.
    ///
    /// A hole or a missing cell ends a run. Runs follow the grid's directions and go straight up
    /// through layers; except on [`Grid::Square4`] they also climb at a slant, one layer a step. An
    /// explicit graph has the lines that its file lists. Runs cross wrapped sides, and may be
    /// [loops](Self::is_loop); one-way edges and terrain do not end them.
    ///
    /// ```
    /// use colony_boards::{Board, Grid};
    ///
    /// let lines = Board::rectangle(Grid::Square, 3, 3)?.lines();
    /// assert_eq!(lines.iter().filter(|line| line.len() == 3).count(), 8);
    /// # Ok::<(), colony_boards::BoardError>(())
    /// ```
    pub fn lines(&self) -> Vec<Vec<Cell>> {
        let mut lines: Vec<_> = match self.grid() {
            Some(grid) => steps(grid).into_iter().flat_map(|step| self.runs(step)).collect(),
            None => (self.geometry.listed_lines.iter())
                .flat_map(|line| line.split(|&cell| self.is_hole(cell)))
                .map(<[Cell]>::to_vec)
                .collect(),
        };
        lines.retain(|line| line.len() >= 2);
        lines
    }

    /// Whether one of the [`lines`](Self::lines) goes all the way round a wrapped board, so that its
    /// first cell follows its last.
    ///
    /// ```
    /// let board: colony_boards::Board = "grid = 'square'\nwrap = 'x'\nmask = '. . .'".parse()?;
    /// assert!(board.is_loop(&board.lines()[0]));
    /// # Ok::<(), colony_boards::BoardError>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If one of the cells is not on this board.
    pub fn is_loop(&self, line: &[Cell]) -> bool {
        let (Some(grid), &[first, second, .., last]) = (self.grid(), line) else { return false };
        let leads = |from, to, step| self.geometry.beyond(from, step) == Some(to);
        steps(grid).into_iter().any(|step| leads(first, second, step) && leads(last, first, step))
    }

    fn runs(&self, forward: Step) -> Vec<Vec<Cell>> {
        let backward = (-forward.0, -forward.1, -forward.2);
        let next = |cell, step| self.geometry.beyond(cell, step).filter(|&to| !self.is_hole(to));
        let beginnings = self.cells().filter(|&cell| next(cell, backward).is_none());
        let mut seen = CellSet::new();
        // Whatever no run with a beginning has passed lies on a loop.
        let runs = beginnings.chain(self.cells()).map(|first| {
            let cells = successors(Some(first), |&cell| next(cell, forward));
            Vec::from_iter(cells.take_while(|&cell| seen.insert(cell)))
        });
        runs.filter(|run| !run.is_empty()).collect()
    }
}

fn steps(grid: Grid) -> Vec<Step> {
    let directions = grid.directions().iter();
    let mut steps: Vec<_> = directions.clone().map(|&(x, y)| (x, y, 0)).collect();
    steps.push((0, 0, 1));
    if grid != Grid::Square4 {
        steps.extend(directions.flat_map(|&(x, y)| [(x, y, 1), (-x, -y, 1)]));
    }
    steps
}
