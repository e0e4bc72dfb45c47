use std::iter::successors;

use crate::{Board, Cell, Grid, cell::Step};

impl Board {
    /// Every maximal straight run of two or more playable cells, each listed once.
    ///
    /// A hole or a missing cell ends a run. Runs follow the grid's directions and go straight up
    /// through layers; except on [`Grid::Square4`] they also climb at a slant, one layer a step. An
    /// explicit graph has the lines that its file lists.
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

    fn runs(&self, forward: Step) -> impl Iterator<Item = Vec<Cell>> {
        let backward = (-forward.0, -forward.1, -forward.2);
        let next = |cell: Cell, step: Step| {
            let other = self.cell_at(self.point(cell).step(step)?)?;
            self.is_playable(other).then_some(other)
        };
        self.cells()
            .filter(move |&cell| next(cell, backward).is_none())
            .map(move |first| successors(Some(first), |&cell| next(cell, forward)).collect())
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
