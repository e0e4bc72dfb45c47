//! Random boards that use every key of the file, as columns and rows that know nothing of the crate.

use std::collections::{BTreeMap, BTreeSet};

use colony_boards::{Board, BoardSpec, Cell, Direction, GraphSpec, Grid, TerrainSpec, Wrap};
use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};

/// Columns, rows and layers: on either side of 64, 128 and 256 cells, and of the longest line that
/// the fast path takes.
const SIZES: [[i32; 3]; 17] = [
    [1, 1, 1],
    [3, 4, 1],
    [4, 3, 2],
    [9, 7, 1],
    [8, 8, 1],
    [4, 4, 4],
    [10, 6, 1],
    [13, 5, 1],
    [1, 17, 1],
    [17, 7, 1],
    [18, 4, 1],
    [16, 8, 1],
    [43, 3, 1],
    [7, 6, 3],
    [11, 12, 1],
    [16, 16, 1],
    [19, 14, 1],
];

/// Layer, row from the bottom, and `x` (half cells on a hex grid): it sorts in index order.
pub type Place = [i32; 3];
pub type Set = BTreeSet<usize>;

pub struct Map {
    pub grid: Option<Grid>,
    pub wrap: Option<Wrap>,
    /// How far each row of a hex parallelogram is shifted; 0 for a rectangle.
    lean: i32,
    size: [i32; 3],
    pub places: Vec<Place>,
    pub symbols: Vec<char>,
    /// The weight of each step that an edge allows.
    pub edges: BTreeMap<(usize, usize), u32>,
    pub region: Set,
    pub rng: TestRng,
}

/// Every size with every grid, and as a graph, this many times.
pub fn maps(rounds: u8) -> impl Iterator<Item = (Map, Board)> {
    let grids = [Some(Grid::Hex), Some(Grid::Square), Some(Grid::Square4), None];
    let kinds = SIZES.into_iter().flat_map(move |size| grids.map(|grid| (grid, size)));
    (0..rounds).flat_map(move |round| {
        (0..).zip(kinds.clone()).map(move |(index, (grid, size))| {
            let mut seed = [round; 32];
            seed[0] = index;
            let map = Map::new(grid, size, round, TestRng::from_seed(RngAlgorithm::ChaCha, &seed));
            let board = map.board();
            (map, board)
        })
    })
}

impl Map {
    /// The first round has full, unwrapped rectangles, and the second has them wrapped.
    fn new(grid: Option<Grid>, size: [i32; 3], round: u8, mut rng: TestRng) -> Map {
        let [columns, rows, layers] = size;
        let is_hex = grid == Some(Grid::Hex);
        let lean = if is_hex { rng.random_range(-1..=1) } else { 0 };
        let fits = rows >= 3 && (!is_hex || lean != 0 || rows % 2 == 0);
        let may_wrap = grid.is_some() && (round == 1 || round > 2 && rng.random());
        let wrap = match [columns >= 3, fits].map(|can| can && may_wrap && rng.random_bool(0.8)) {
            [true, true] => Some(Wrap::Both),
            [true, false] => Some(Wrap::X),
            [false, true] => Some(Wrap::Y),
            [false, false] => None,
        };
        let alphabets = [".", ".......#", "......ff#", "......#_"];
        let alphabet = alphabets[if round < 2 { 0 } else { rng.random_range(0..4) }].as_bytes();
        let (places, symbols, edges, region) = Default::default();
        let mut map = Map { grid, wrap, lean, size, places, symbols, edges, region, rng };
        for index in 0..columns * rows * layers {
            let [column, y, layer] =
                [index % columns, index / columns % rows, index / columns / rows];
            let symbol = char::from(alphabet[map.rng.random_range(0..alphabet.len())]);
            let is_inner = (1..columns - 1).contains(&column) && (1..rows - 1).contains(&y);
            if symbol != '_' || !is_inner {
                map.places.push([layer, y, map.width() * column + map.indent(y)]);
                map.symbols.push(if symbol == '_' { '.' } else { symbol });
            }
        }
        let has_special_edges = round > 1 && map.rng.random();
        map.add_edges(has_special_edges);
        if round > 1 && map.rng.random_bool(0.2) {
            map.region = &map.random_set(0.1) & &map.playable();
        }
        map
    }

    fn add_edges(&mut self, are_special: bool) {
        let count = self.places.len();
        let pairs: BTreeSet<_> = match self.grid {
            Some(_) => (0..count)
                .flat_map(|a| self.directions().into_iter().map(move |way| (a, way)))
                .filter_map(|(a, way)| Some((a, self.beyond(a, way)?)))
                .collect(),
            None => (0..3 * count).map(|_| (self.any_cell(), self.any_cell())).collect(),
        };
        for (a, b) in pairs.into_iter().filter(|(a, b)| a < b) {
            let weights = match if are_special { self.rng.random_range(0..12) } else { 11 } {
                0 => [1, 0],
                1 => [0, 4],
                2 => [3, 3],
                3 => [1, 5],
                _ => [1, 1],
            };
            self.edges.extend([(a, b), (b, a)].into_iter().zip(weights).filter(|edge| edge.1 > 0));
        }
    }

    fn width(&self) -> i32 {
        if self.grid == Some(Grid::Hex) { 2 } else { 1 }
    }

    fn indent(&self, y: i32) -> i32 {
        match self.lean {
            0 => y.rem_euclid(self.width()),
            lean => self.size[1] + lean * y,
        }
    }

    /// The cell at a place, which may lie beyond a wrapped side.
    pub fn at(&self, [layer, y, x]: Place) -> Option<usize> {
        let [columns, rows, _] = self.size;
        let mut column = (x - self.indent(y)).div_euclid(self.width());
        if matches!(self.wrap, Some(Wrap::X | Wrap::Both)) {
            column = column.rem_euclid(columns);
        }
        let y =
            if matches!(self.wrap, Some(Wrap::Y | Wrap::Both)) { y.rem_euclid(rows) } else { y };
        self.places.binary_search(&[layer, y, self.width() * column + self.indent(y)]).ok()
    }

    pub fn directions(&self) -> Vec<Direction> {
        use Direction::*;
        let mut all = match self.grid {
            None => return Vec::new(),
            Some(Grid::Hex) => vec![East, NorthEast, NorthWest, West, SouthWest, SouthEast],
            Some(Grid::Square4) => vec![East, North, West, South],
            Some(_) => vec![East, NorthEast, North, NorthWest, West, SouthWest, South, SouthEast],
        };
        all.extend([Up, Down].into_iter().filter(|_| self.size[2] > 1));
        all
    }

    pub fn beyond(&self, cell: usize, direction: Direction) -> Option<usize> {
        use Direction::*;
        let along = |more: &[Direction], less: &[Direction]| {
            i32::from(more.contains(&direction)) - i32::from(less.contains(&direction))
        };
        let up = along(&[NorthEast, North, NorthWest], &[SouthEast, South, SouthWest]);
        let right = along(&[NorthEast, East, SouthEast], &[NorthWest, West, SouthWest]);
        let right = if up == 0 { right * self.width() } else { right };
        let [layer, y, x] = self.places[cell];
        self.at([layer + along(&[Up], &[Down]), y + up, x + right])
    }

    pub fn step(&self, cell: usize, direction: Direction) -> Option<usize> {
        let to = self.beyond(cell, direction).filter(|_| self.directions().contains(&direction))?;
        (self.symbols[to] != '#' && self.edges.contains_key(&(cell, to))).then_some(to)
    }

    pub fn playable(&self) -> Set {
        (0..self.places.len()).filter(|&cell| self.symbols[cell] != '#').collect()
    }

    pub fn any_cell(&mut self) -> usize {
        self.rng.random_range(0..self.places.len())
    }

    /// It has holes too, which every operation must ignore.
    pub fn random_set(&mut self, share: f64) -> Set {
        (0..self.places.len()).filter(|_| self.rng.random_bool(share)).collect()
    }

    fn masks(&self) -> Vec<String> {
        let [columns, rows, layers] = self.size;
        let row = |layer: i32, y: i32| {
            let place = |column: i32| [layer, y, self.width() * column + self.indent(y)];
            let symbol =
                |column| self.places.binary_search(&place(column)).map(|i| self.symbols[i]);
            let cells = (0..columns).flat_map(|column| [symbol(column).unwrap_or('_'), ' ']);
            format!("{}{}\n", " ".repeat(self.indent(y) as usize), String::from_iter(cells))
        };
        (0..layers).map(|layer| (0..rows).rev().map(|y| row(layer, y)).collect()).collect()
    }

    fn board(&self) -> Board {
        let mut spec = BoardSpec::default();
        let mut forest = TerrainSpec::default();
        forest.letter = Some('f');
        let all = 0..self.places.len();
        let mut names = Vec::from_iter(all.clone().map(|cell| format!("n{cell}")));
        if self.grid.is_some() {
            spec.grid = self.grid;
            spec.layers = self.masks();
            spec.wrap = self.wrap;
        } else {
            let with = |symbol| all.clone().filter(move |&cell| self.symbols[cell] == symbol);
            let pairs = self.edges.keys().filter(|(a, b)| a < b);
            let mut graph = GraphSpec::default();
            graph.cells = names.clone();
            graph.holes = with('#').map(|cell| names[cell].clone()).collect();
            graph.edges = pairs.map(|&(a, b)| vec![names[a].clone(), names[b].clone()]).collect();
            forest.cells = with('f').map(|cell| names[cell].clone()).collect();
            spec.graph = Some(graph);
        }
        spec.terrain.extend(self.symbols.contains(&'f').then(|| ("forest".to_owned(), forest)));
        let bare = Board::try_from(spec.clone()).unwrap();
        names = all.map(|cell| bare.cell_name(Cell::new(cell)).to_owned()).collect();
        for (&(a, b), &weight) in &self.edges {
            let back = self.edges.get(&(b, a));
            if back.is_none() {
                spec.edges.one_way.push(vec![names[a].clone(), names[b].clone()]);
            }
            if weight != 1 || back.is_some_and(|&back| back != 1) {
                spec.edges.weights.push((names[a].clone(), names[b].clone(), weight));
            }
        }
        let members = Vec::from_iter(self.region.iter().map(|&cell| names[cell].clone()));
        spec.regions.extend((!members.is_empty()).then(|| ("home".to_owned(), members)));
        spec.try_into().unwrap()
    }
}
