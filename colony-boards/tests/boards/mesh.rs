use std::collections::BTreeSet;

use colony_boards::{Board, Cell, Corner, Grid, HexMesh};
use proptest::prelude::*;

use crate::{board, plain, seeded};

fn island(rows: &[usize]) -> HexMesh {
    let row = |&count: &usize| format!("{}{}\n", " ".repeat(6 - count), ". ".repeat(count));
    board(Grid::Hex, &String::from_iter(rows.iter().map(row))).mesh().unwrap()
}

fn counts(mesh: &HexMesh) -> (usize, usize, Vec<usize>) {
    (mesh.corners().len(), mesh.edges().len(), mesh.coasts().iter().map(Vec::len).collect())
}

#[test]
fn islands_and_lakes_have_their_counts() {
    assert_eq!(counts(&island(&[3, 4, 5, 4, 3])), (54, 72, vec![30]));
    assert_eq!(counts(&island(&[3, 4, 5, 6, 5, 4, 3])), (80, 109, vec![38]));
    assert_eq!(
        counts(&Board::preset("hex58").unwrap().mesh().unwrap()),
        (150, 210, vec![54, 6, 6, 6])
    );
    assert_eq!(Board::preset("ataxx").unwrap().mesh(), None);
}

/// Whether a corner is one side's length from a cell's centre, in a regular hexagon.
fn touches(board: &Board, mesh: &HexMesh, cell: Cell, corner: Corner) -> bool {
    let (centre, point) = (board.point(cell), mesh.corner_point(corner));
    let (x, y) = (point.x - centre.x, point.y - 3 * centre.y);
    centre.layer == point.layer && 3 * x * x + y * y == 4
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn incidences_match_coordinates(plain in plain::boards(&[Grid::Hex], 6)) {
        let board = plain.board();
        let mesh = board.mesh().unwrap();
        let points = mesh.corners().map(|corner| mesh.corner_point(corner));
        assert!(points.is_sorted_by(|a, b| (a.layer, a.y, a.x) < (b.layer, b.y, b.x)));
        for corner in mesh.corners() {
            let cells = board.cells().filter(|&cell| touches(&board, &mesh, cell, corner));
            assert_eq!(mesh.corner_cells(corner), Vec::from_iter(cells));
            let edges = mesh.edges().filter(|&edge| mesh.edge_corners(edge).contains(&corner));
            assert_eq!(mesh.corner_edges(corner), Vec::from_iter(edges));
            assert!(mesh.corner_neighbours(corner).is_sorted());
        }
        for edge in mesh.edges() {
            let on_both = |&cell: &Cell| mesh.edge_corners(edge).iter().all(|&c| touches(&board, &mesh, cell, c));
            assert_eq!(mesh.edge_cells(edge), Vec::from_iter(board.cells().filter(on_both)));
        }
        for cell in board.cells() {
            let corners = mesh.cell_corners(cell);
            assert_eq!(BTreeSet::from_iter(corners).len(), 6);
            for side in 0..6 {
                assert!(touches(&board, &mesh, cell, corners[side]));
                let edge = mesh.edge_between(corners[(side + 1) % 6], corners[side]);
                assert_eq!(edge, Some(mesh.cell_edges(cell)[side]));
            }
        }
        assert!(board.holes().all(|hole| mesh.cell_corners(hole).is_empty()));
    }

    #[test]
    fn coasts_are_closed_and_keep_the_land_on_their_left(plain in plain::boards(&[Grid::Hex], 8)) {
        let board = plain.board();
        let mesh = board.mesh().unwrap();
        let mut walked = mesh.coasts().concat();
        walked.sort();
        assert_eq!(walked, Vec::from_iter(mesh.edges().filter(|&e| mesh.edge_cells(e).len() == 1)));
        for coast in mesh.coasts() {
            assert_eq!(coast.first(), coast.iter().min());
            for (&edge, &next) in coast.iter().zip(coast.iter().cycle().skip(1)) {
                assert_eq!(mesh.edge_corners(edge)[1], mesh.edge_corners(next)[0]);
                let [from, to] = mesh.edge_corners(edge).map(|corner| mesh.corner_point(corner));
                let land = board.point(mesh.edge_cells(edge)[0]);
                assert!((to.x - from.x) * (3 * land.y - from.y) > (to.y - from.y) * (land.x - from.x));
            }
        }
    }
}
