//! Lines, through its public API.

mod bots;
mod exact;
mod input;
mod learning;
mod openings;
mod rules;
mod solving;

use colony_boards::{Board, BoardSpec, Grid, Wrap};
use colony_lines::{Lines, Options};

/// A game on `board` with rules such as `k=3 gravity=on`.
fn game(board: &Board, rules: &str) -> Result<Lines, colony_rules::SetupError> {
    let mut options = Options::default();
    for (name, value) in rules.split_whitespace().filter_map(|rule| rule.split_once('=')) {
        options.set(name, value)?;
    }
    Lines::with_options(board.clone(), options)
}

fn masked(grid: Grid, mask: &str) -> Board {
    BoardSpec::new(grid, mask).try_into().unwrap()
}

/// Games with and without bitboards, on every kind of board.
fn variety() -> Vec<Lines> {
    let square = Board::rectangle(Grid::Square, 4, 4).unwrap();
    let holed = masked(Grid::Square, ". . . . .\n. # . _ .\n. # . . .\n_ . . . #");
    let graph: Board = r#"[graph]
        cells = ["a", "b", "c", "d", "e"]
        edges = [["a", "b"], ["b", "c"], ["c", "d"], ["d", "e"]]
        lines = [["a", "b", "c"], ["c", "d", "e"]]"#
        .parse()
        .unwrap();
    let wrapped = |grid, columns, rows, wrap| {
        let mut spec = Board::rectangle(grid, columns, rows).unwrap().to_spec();
        spec.wrap = Some(wrap);
        Board::try_from(spec).unwrap()
    };
    let kinds = [
        (wrapped(Grid::Square, 7, 6, Wrap::X), "k=4"),
        (wrapped(Grid::Hex, 3, 4, Wrap::Both), "k=4"),
        (square.clone(), "k=3"),
        (square.clone(), "k=4 width=8 height=7"),
        (square.clone(), "k=5 width=9 height=7"),
        (square.clone(), "k=6 width=1 height=63"),
        (square.clone(), "k=2 width=32 height=1"),
        (square, "k=3 width=6 height=5 seats=5"),
        (holed, "k=3"),
        (Board::rectangle(Grid::Square4, 5, 5).unwrap(), "k=3"),
        (Board::rectangle(Grid::Hex, 5, 5).unwrap(), "k=4"),
        (Board::preset("hex58").unwrap(), "k=4 seats=3"),
        (Board::preset("stack50").unwrap(), "k=4"),
        (graph, "k=2"),
    ];
    let both = |(board, rules): &(Board, &str)| {
        ["off", "on"].map(|gravity| game(board, &format!("{rules} gravity={gravity}")).unwrap())
    };
    kinds.iter().flat_map(both).collect()
}
