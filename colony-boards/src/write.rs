//! From a board back to its spec.

use crate::{
    Board, BoardSpec, Cell, EdgesSpec, GraphSpec, Grid, Start, Terrain, TerrainSpec,
    mask::{CELL, HOLE, NOTHING},
};

impl Board {
    /// A spec that gives this board again. Equal boards have equal specs.
    ///
    /// ```
    /// # use colony_boards::Board;
    /// let board = Board::preset("hex58")?;
    /// let file = board.to_spec().to_string();
    /// assert_eq!(file.parse::<Board>()?, board);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_spec(&self) -> BoardSpec {
        let named = |start: &Start| Some((start.name()?.to_owned(), self.seat_names(start)));
        let mut spec = BoardSpec {
            name: self.name().map(str::to_owned),
            grid: self.grid(),
            starts: self.starts().iter().filter_map(named).collect(),
            wrap: self.wrap(),
            names: self.naming().unwrap_or_default(),
            terrain: self.terrains().iter().map(|kind| self.terrain_spec(kind)).collect(),
            regions: self.regions().map(|(name, cells)| (name.into(), self.names(cells))).collect(),
            edges: self.edges_spec(),
            ..BoardSpec::default()
        };
        match self.grid() {
            Some(grid) if self.layers() == 1 => spec.mask = self.masks(grid).pop(),
            Some(grid) => spec.layers = self.masks(grid),
            None => spec.graph = Some(self.graph_spec()),
        }
        spec
    }

    fn masks(&self, grid: Grid) -> Vec<String> {
        let points = &self.geometry.points;
        let width = points.iter().map(|point| point.x).max().unwrap_or(0) as usize + 1;
        let height = points.iter().map(|point| point.y).max().unwrap_or(0) as usize + 1;
        let filler = if grid == Grid::Hex { ' ' } else { NOTHING };
        let mut layers = vec![vec![vec![filler; width]; height]; self.layers()];
        for (cell, point) in self.geometry.all().zip(points) {
            layers[point.layer][point.y as usize][point.x as usize] = self.symbol(cell);
        }
        let mask = |rows: &Vec<Vec<char>>| rows.iter().rev().map(|row| line(grid, row)).collect();
        layers.iter().map(mask).collect()
    }

    fn symbol(&self, cell: Cell) -> char {
        let digit = self.start().and_then(|start| {
            let holds = |seat: &usize| start.cells(*seat).binary_search(&cell).is_ok();
            (0..start.seats()).find(holds).map(|seat| b'1' + seat as u8)
        });
        let ground = self.terrain(cell).and_then(Terrain::letter).unwrap_or(CELL);
        digit.map_or(if self.is_hole(cell) { HOLE } else { ground }, char::from)
    }

    fn terrain_spec(&self, kind: &Terrain) -> (String, TerrainSpec) {
        let is_listed = self.grid().is_none() && kind.letter() != Some(CELL);
        let has_it = |&cell: &Cell| self.terrain(cell).is_some_and(|own| std::ptr::eq(own, kind));
        let spec = TerrainSpec {
            letter: kind.letter(),
            colour: kind.colour().map(|[r, g, b]| format!("#{r:02x}{g:02x}{b:02x}")),
            cells: if is_listed { self.names(self.cells().filter(has_it)) } else { Vec::new() },
            data: kind.data.clone(),
        };
        (kind.name().to_owned(), spec)
    }

    fn edges_spec(&self) -> EdgesSpec {
        let entry = |(from, to): (Cell, Cell)| {
            let weight = self.weight(from, to)?;
            let is_needed = match self.weight(to, from) {
                Some(back) if back != weight => true,
                Some(_) => weight != 1 && from < to,
                None => weight != 1,
            };
            is_needed.then(|| (self.cell_name(from).into(), self.cell_name(to).into(), weight))
        };
        let weighted = self.geometry.weights.iter().flat_map(|_| self.geometry.steps());
        EdgesSpec {
            one_way: self.one_way_edges().map(|(from, to)| self.names([from, to])).collect(),
            weights: weighted.filter_map(entry).collect(),
        }
    }

    fn graph_spec(&self) -> GraphSpec {
        let geometry = &*self.geometry;
        let position = |cell| {
            let point = self.point(cell);
            (self.cell_name(cell).to_owned(), vec![point.x, point.y])
        };
        let lines = geometry.listed_lines.iter();
        let is_plain = |&(a, b): &(Cell, Cell)| {
            a < b && self.weight(a, b) == Some(1) && self.weight(b, a) == Some(1)
        };
        GraphSpec {
            cells: self.names(geometry.all()),
            holes: self.names(self.holes()),
            edges: geometry.steps().filter(is_plain).map(|(a, b)| self.names([a, b])).collect(),
            lines: lines.map(|line| self.names(line.iter().copied())).collect(),
            start: self.start().map_or(Vec::new(), |start| self.seat_names(start)),
            positions: geometry.all().map(position).collect(),
        }
    }

    fn seat_names(&self, start: &Start) -> Vec<Vec<String>> {
        let names = |seat| self.names(start.cells(seat).iter().copied());
        (0..start.seats()).map(names).collect()
    }

    fn names(&self, cells: impl IntoIterator<Item = Cell>) -> Vec<String> {
        let name = |cell| self.cell_name(cell).to_owned();
        cells.into_iter().map(name).collect()
    }
}

impl From<Board> for BoardSpec {
    fn from(board: Board) -> Self {
        board.to_spec()
    }
}

fn line(grid: Grid, symbols: &[char]) -> String {
    let text: String = match grid {
        Grid::Hex => symbols.iter().collect(),
        Grid::Square | Grid::Square4 => symbols.iter().flat_map(|&c| [c, ' ']).collect(),
    };
    match text.trim_end() {
        "" => format!("{NOTHING}\n"),
        text => format!("{text}\n"),
    }
}
