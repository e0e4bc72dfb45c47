//! The crate through its public API.

mod files;
mod graphs;
mod grids;
mod keys;
mod limits;
mod map;
mod mesh;
mod names;
mod plain;
mod presets;
mod queries;
mod sets;

use colony_boards::{Board, BoardSpec, Cell, Grid};
use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn board(grid: Grid, mask: &str) -> Board {
    Board::try_from(BoardSpec::new(grid, mask)).unwrap()
}

fn refusal(file: &str) -> String {
    file.parse::<Board>().unwrap_err().to_string()
}

fn names(board: &Board, cells: &[Cell]) -> String {
    let names: Vec<_> = cells.iter().map(|&cell| board.cell_name(cell)).collect();
    names.join(" ")
}

fn every_cell(board: &Board) -> Vec<Cell> {
    (0..board.len()).map(Cell::new).collect()
}

fn assert_round_trips(board: &Board) {
    assert_eq!(board.to_spec().to_string().parse::<Board>().as_ref(), Ok(board));
    let json = serde_json::to_string(board).unwrap();
    assert_eq!(&serde_json::from_str::<Board>(&json).unwrap(), board);
}

fn assert_joined_names_split(board: &Board) {
    for a in every_cell(board) {
        for b in every_cell(board) {
            let joined = format!("{}{}", board.cell_name(a).to_uppercase(), board.cell_name(b));
            assert_eq!(board.split_cell(&joined), Ok((a, board.cell_name(b))));
        }
        assert_eq!(board.parse_cell(board.cell_name(a)), Ok(a));
    }
}
