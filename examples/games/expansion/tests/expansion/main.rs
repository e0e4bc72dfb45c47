//! Color Expansion, through its public API.

mod bots;
mod input;
mod rules;

use colony_boards::{Board, BoardSpec, Grid};
use colony_expansion::{Expansion, Options, Setup};
use colony_rules::{PositionText, SetupError};

/// A setup on `board` with rules such as `size=5 colours=3`.
fn setup(board: Board, rules: &str) -> Result<Setup, SetupError> {
    let mut options = Options::default();
    for (name, value) in rules.split_whitespace().filter_map(|rule| rule.split_once('=')) {
        options.set(name, value)?;
    }
    Setup::new(board, options)
}

/// A game with four colours that starts at a position on 3×3 tiles.
fn small(position: &str) -> Result<Expansion, colony_rules::ParseError> {
    let setup = setup(Setup::default_board(), "size=3 colours=4").unwrap();
    Expansion::dealt(setup, 0).unwrap().starting_at(position)
}

/// Setups with every width of bitboard, on every kind of board.
fn variety() -> Vec<Setup> {
    let islands = BoardSpec::new(Grid::Square4, ". # . . .\n# . . # .\n. . . . .\n. . # . .");
    let kinds = [
        (Setup::default_board(), ""),
        (Setup::default_board(), "size=2x1 colours=3"),
        (Setup::default_board(), "size=6 colours=3"),
        (Setup::default_board(), "size=20x18 colours=16"),
        (Setup::default_board(), "size=40 colours=7"),
        (Board::preset("hex58").unwrap(), "colours=5"),
        (Board::preset("stack50").unwrap(), ""),
        (islands.try_into().unwrap(), "colours=4"),
    ];
    kinds.into_iter().map(|(board, rules)| setup(board, rules).unwrap()).collect()
}
