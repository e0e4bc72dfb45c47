use colony_boards::{Board, BoardSpec, Cell, Grid};
use proptest::prelude::*;

use crate::{assert_joined_names_split, assert_round_trips, board, every_cell, plain, seeded};

const GRIDS: [Grid; 3] = [Grid::Hex, Grid::Square, Grid::Square4];

fn indices(cells: &[Cell]) -> Vec<usize> {
    cells.iter().map(|cell| cell.index()).collect()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn cells_stand_where_the_mask_has_them(plain in plain::boards(&GRIDS, 8)) {
        let board = plain.board();
        assert_eq!(board.len(), plain.places.len());
        let first = board.point(Cell::new(0));
        let starting = board.start().map_or(&[][..], |start| start.cells(0));
        for cell in every_cell(&board) {
            let point = board.point(cell);
            let offset = [(point.layer - first.layer) as i32, point.y - first.y, point.x - first.x];
            assert_eq!(offset, plain.offset(0, cell.index()));
            assert_eq!(board.cell_at(point), Some(cell));
            assert_eq!(board.is_hole(cell), plain.symbols[cell.index()] == '#');
            assert_eq!(starting.contains(&cell), plain.symbols[cell.index()] == '1');
        }
        let mut reading = every_cell(&board);
        reading.sort_by_key(|&cell| (board.point(cell).layer, -board.point(cell).y));
        assert_eq!(board.rows().concat(), reading);
    }

    #[test]
    fn distances_match_floyd_warshall(plain in plain::boards(&GRIDS, 6)) {
        let board = plain.board();
        for (a, distances) in every_cell(&board).into_iter().zip(plain.distances()) {
            let at = |far| Vec::from_iter((0..board.len()).filter(|&b| distances[b] == Some(far)));
            assert_eq!(indices(board.neighbours(a)), at(1));
            for far in 0..5 {
                assert_eq!(indices(&board.ring(a, far)), at(far));
            }
            for b in every_cell(&board) {
                assert_eq!(board.distance(a, b), distances[b.index()]);
            }
        }
    }

    #[test]
    fn lines_match_extended_pairs(plain in plain::boards(&GRIDS, 6)) {
        let mut lines: Vec<_> = plain.board().lines().iter().map(|line| indices(line)).collect();
        lines.sort();
        assert_eq!(lines, plain.lines());
    }

    #[test]
    fn symmetries_match_linear_maps(plain in plain::boards(&GRIDS, 4)) {
        let board = plain.board();
        let found: Vec<_> = board.symmetries().iter().map(|s| indices(s.as_slice())).collect();
        assert_eq!(found, plain.symmetries());
        for symmetry in board.symmetries() {
            assert!(board.cells().all(|c| symmetry.inverse().apply(symmetry.apply(c)) == c));
        }
    }

    #[test]
    fn boards_round_trip_with_any_holes(plain in plain::boards(&GRIDS, 8), holes: u64) {
        let board = plain.board();
        assert_round_trips(&board);
        let chosen = every_cell(&board).into_iter().filter(|c| holes >> (c.index() % 64) & 1 == 1);
        assert_round_trips(&board.with_holes(chosen));
    }

    #[test]
    fn joined_names_split(plain in plain::boards(&GRIDS, 5)) {
        assert_joined_names_split(&plain.board());
    }
}

#[test]
fn a_jump_crosses_a_hole_but_only_goes_round_a_missing_cell() {
    let across = |mask| {
        let board = board(Grid::Square, mask);
        board.distance(board.parse_cell("a1").unwrap(), board.parse_cell("c1").unwrap())
    };
    assert_eq!(across(". # ."), Some(2));
    assert_eq!(across(". _ ."), None);
    assert_eq!(across("_ . _\n. _ ."), Some(2));
    assert_eq!(across("_ . _\n. _ .\n. _ ."), Some(4));
}

#[test]
fn a_cube_of_four_has_76_winning_lines() {
    let mut spec = BoardSpec::default();
    spec.grid = Some(Grid::Square);
    spec.layers = vec!["....\n".repeat(4); 4];
    let cube = Board::try_from(spec).unwrap();
    assert_eq!(cube.lines().iter().filter(|line| line.len() == 4).count(), 76);
    assert_eq!((cube.layers(), cube.symmetries().len()), (4, 16));
}

#[test]
fn rectangles_equal_their_masks() {
    assert_eq!(Board::rectangle(Grid::Square4, 3, 2), Ok(board(Grid::Square4, "...\n...")));
    assert_eq!(Board::rectangle(Grid::Hex, 2, 3), Ok(board(Grid::Hex, ". .\n . .\n. .")));
}
