//! Cheapest paths beside the crate `hexx`, between the same random cells of the same maps.

use colony_boards::{Board, Cell, Grid};
use colony_rules::Seed;
use hexx::{Hex, algorithms::a_star};

use crate::timing::Comparison;

const QUERIES: usize = 100;

/// Both sides read a cell's cost from an array, so only the search differs.
struct Map {
    board: Board,
    side: i32,
    costs: Vec<Option<u32>>,
    queries: Vec<(Cell, Cell)>,
}

impl Map {
    fn new(side: usize, terrain: &[Option<u32>]) -> Map {
        let board = Board::rectangle(Grid::Hex, side, side).unwrap();
        let mut rng = Seed::from(1).rng();
        let costs = Vec::from_iter(board.cells().map(|_| *rng.choose(terrain).unwrap()));
        let open = Vec::from_iter(board.cells().filter(|cell| costs[cell.index()].is_some()));
        let mut any = || *rng.choose(&open).unwrap();
        let queries = (0..QUERIES).map(|_| (any(), any())).collect();
        Map { board, side: side as i32, costs, queries }
    }

    fn hex(&self, cell: Cell) -> Hex {
        let point = self.board.point(cell);
        Hex::new((point.x - point.y) / 2, point.y)
    }

    fn hex_cost(&self, hex: Hex) -> Option<u32> {
        let column = hex.x + (hex.y >> 1);
        let is_inside = (0..self.side).contains(&column) && (0..self.side).contains(&hex.y);
        if is_inside { self.costs[(hex.y * self.side + column) as usize] } else { None }
    }

    fn ours(&self, &(from, to): &(Cell, Cell)) -> Option<u32> {
        Some(self.board.path(from, to, |_, next| self.costs[next.index()])?.cost())
    }

    fn theirs(&self, &(from, to): &(Cell, Cell)) -> Option<u32> {
        let path = a_star(self.hex(from), self.hex(to), |_, next| self.hex_cost(next))?;
        path[1..].iter().map(|&hex| self.hex_cost(hex)).sum()
    }
}

pub fn compare() {
    let open = [Some(1)];
    let rough = [Some(1), Some(1), Some(2), Some(4), None];
    for side in [16, 64] {
        for (name, terrain) in [("open", &open[..]), ("rough", &rough)] {
            let map = Map::new(side, terrain);
            assert!(map.queries.iter().all(|query| map.ours(query) == map.theirs(query)));
            let mut comparison = Comparison::new(format!("paths, {side}×{side}, {name}"));
            comparison
                .add("hexx", || map.queries.iter().filter_map(|q| map.theirs(q)).count() as u64);
            comparison
                .add("colony", || map.queries.iter().filter_map(|q| map.ours(q)).count() as u64);
            comparison.run();
        }
    }
}
