//! A board file that is accepted is written and read back whole, and its geometry is sound.

#![no_main]

use colony_boards::{Board, Cell};
use colony_rules::Game;
use colony_rules::colony::Colony;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let board = match text.parse::<Board>() {
        Ok(board) => board,
        Err(error) => return assert!(!error.faults().is_empty()),
    };
    assert_eq!(board.to_spec().to_string().parse().as_ref(), Ok(&board));
    assert_eq!(serde_json::from_value::<Board>(serde_json::json!(board)).unwrap(), board);

    let touch = |a: Cell, b: Cell| board.neighbours(a).contains(&b);
    for cell in (0..board.len()).map(Cell::new) {
        assert_eq!(board.parse_cell(board.cell_name(cell)), Ok(cell));
        assert_eq!(board.cell_at(board.point(cell)), Some(cell));
        for &near in board.neighbours(cell) {
            assert!(near != cell && touch(near, cell));
            let mut symmetries = board.symmetries().iter().take(4);
            assert!(symmetries.all(|turn| touch(turn.apply(cell), turn.apply(near))));
        }
    }
    assert!(board.lines().iter().flatten().all(|&cell| board.is_playable(cell)));
    if let Some(mesh) = board.mesh() {
        let shore = mesh.edges().filter(|&edge| mesh.edge_cells(edge).len() == 1);
        assert_eq!(mesh.coasts().iter().flatten().count(), shore.count());
    }
    if let Ok(game) = Colony::new(board) {
        colony_fuzz::play_on(&game, game.start());
    }
});
