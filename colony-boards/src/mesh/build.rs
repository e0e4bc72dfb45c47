use std::collections::BTreeMap;

use super::{CellLinks, Corner, CornerLinks, EdgeLinks, HexMesh};
use crate::{Board, Cell, Point};

/// From a hexagon's centre to its corners, anticlockwise from the bottom.
const CORNER_OFFSETS: [(i32, i32); 6] = [(0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)];

/// The height of a row, in the unit of corner positions.
const ROW_HEIGHT: i32 = 3;

impl HexMesh {
    pub(super) fn of(board: &Board) -> Self {
        let mut mesh = Self {
            cells: vec![CellLinks::default(); board.len()],
            corners: Vec::new(),
            edges: Vec::new(),
            coasts: Vec::new(),
        };
        mesh.add_corners(board);
        mesh.add_edges(board);
        mesh.add_coasts();
        mesh
    }

    fn add_corners(&mut self, board: &Board) {
        let around = |cell: Cell| {
            let Point { x, y, layer } = board.point(cell);
            CORNER_OFFSETS.map(|(right, up)| Point { x: x + right, y: y * ROW_HEIGHT + up, layer })
        };
        let mut points: Vec<_> = board.cells().flat_map(around).collect();
        points.sort_unstable_by_key(|point| point.order());
        points.dedup();
        let unlinked = |&point: &Point| CornerLinks { point, ..CornerLinks::default() };
        self.corners = points.iter().map(unlinked).collect();
        for cell in board.cells() {
            for point in around(cell) {
                let index = points.partition_point(|other| other.order() < point.order());
                self.corners[index].cells.push(cell);
                self.cells[cell.index()].corners.push(Corner::new(index));
            }
        }
    }

    fn add_edges(&mut self, board: &Board) {
        let mut by_ends = BTreeMap::new();
        for cell in board.cells() {
            for corners @ [a, b] in self.sides(cell) {
                let unlinked = EdgeLinks { corners, cells: Vec::new() };
                by_ends.entry((a.min(b), a.max(b))).or_insert(unlinked).cells.push(cell);
            }
        }
        self.edges = by_ends.into_values().collect();
        for edge in self.edges() {
            let [a, b] = self.edge_corners(edge);
            for (near, far) in [(a, b), (b, a)] {
                self.corners[near.index()].edges.push(edge);
                self.corners[near.index()].neighbours.push(far);
            }
        }
        for cell in board.cells() {
            let sides = self.sides(cell).filter_map(|[a, b]| self.edge_between(a, b));
            self.cells[cell.index()].edges = sides.collect();
        }
    }

    fn sides(&self, cell: Cell) -> impl Iterator<Item = [Corner; 2]> {
        let corners = self.cell_corners(cell);
        corners.iter().zip(corners.iter().cycle().skip(1)).map(|(&a, &b)| [a, b])
    }

    /// Hexagons never touch at a corner alone, so one coast edge leaves each corner of the coast.
    fn add_coasts(&mut self) {
        let shore: Vec<_> = self.edges().filter(|&edge| self.edge_cells(edge).len() == 1).collect();
        let mut leaving = vec![None; self.corners.len()];
        for &edge in &shore {
            leaving[self.edge_corners(edge)[0].index()] = Some(edge);
        }
        for first in shore {
            let mut coast = Vec::new();
            let mut corner = self.edge_corners(first)[0];
            while let Some(edge) = leaving[corner.index()].take() {
                coast.push(edge);
                corner = self.edge_corners(edge)[1];
            }
            if !coast.is_empty() {
                self.coasts.push(coast);
            }
        }
    }
}
