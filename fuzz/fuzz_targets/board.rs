//! A board file that is accepted is written and read back whole, and its geometry is sound.

#![no_main]

use colony_boards::{Board, Cell, CellSet};
use colony_rules::Game;
use colony_rules::colony::Colony;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let board = match text.parse::<Board>() {
        Ok(board) => board,
        Err(error) => return assert!(!error.faults().is_empty()),
    };
    assert_eq!(board.to_spec().to_string().parse().as_ref(), Ok(&board));
    assert_eq!(serde_json::from_value::<Board>(serde_json::json!(board)).unwrap(), board);

    let first = Cell::new(0);
    let reach = board.reach(first, u32::MAX, |_, _| Some(1));
    assert_eq!(reach.cells(), &board.flood(&first.into(), board.playable()));
    for cell in (0..board.len()).map(Cell::new) {
        assert_eq!(board.parse_cell(board.cell_name(cell)), Ok(cell));
        assert_eq!(board.cell_at(board.point(cell)), Some(cell));
        for &near in board.neighbours(cell) {
            assert!(near != cell && board.weight(cell, near).is_some());
        }
        for turn in board.symmetries().iter().take(4) {
            assert!(board.neighbours(cell).iter().all(|&near| {
                board.weight(turn.apply(cell), turn.apply(near)) == board.weight(cell, near)
            }));
            if board.is_playable(cell) && board.is_playable(turn.apply(cell)) {
                assert_eq!(board.terrain(turn.apply(cell)), board.terrain(cell));
            }
        }
    }
    for cell in board.cells().rev().take(8) {
        let path = board.path(first, cell, |_, _| Some(1));
        assert_eq!(path.map(|path| path.cost()), reach.cost(cell));
        let sees = |from, to| board.line_of_sight(from, to, |cell| board.is_hole(cell));
        assert_eq!(sees(first, cell), sees(cell, first));
        for &direction in board.directions() {
            let step = CellSet::from_iter(board.step(cell, direction));
            assert_eq!(board.shift(&cell.into(), direction), step);
        }
    }
    assert!(board.regions().all(|(_, cells)| cells.is_subset(board.playable())));
    assert!(board.terrain_data::<serde_json::Value>().is_ok());
    let gapped = board.with_holes(board.cells().take(1));
    assert_eq!(gapped.to_spec().to_string().parse(), Ok(gapped));
    assert!(board.lines().iter().flatten().all(|&cell| board.is_playable(cell)));
    if let Some(mesh) = board.mesh() {
        let shore = mesh.edges().filter(|&edge| mesh.edge_cells(edge).len() == 1);
        assert_eq!(mesh.coasts().iter().flatten().count(), shore.count());
    }
    if let Ok(game) = Colony::new(board) {
        colony_fuzz::play_on(&game, game.start());
    }
});
