//! Colony, whose jumps make cycles and whose seats may have to pass.

use colony_ai::Solver;
use colony_boards::{Board, BoardSpec, Grid};
use colony_rules::colony::{Colony, Options};
use colony_rules::{Game, Match, Seed};

use crate::plain::values;

#[test]
fn small_boards_agree_with_minimax() {
    let mut solver = Solver::new();
    for mask in ["1 . # .\n# . . 2", "1 # . # . # . # 2", "1 . . . . . . 2"] {
        for (cap, clock) in [("9", "off"), ("24", "5"), ("40", "off")] {
            let mut options = Options::default();
            options.set("cap", cap).unwrap();
            options.set("clock", clock).unwrap();
            let board = Board::try_from(BoardSpec::new(Grid::Square, mask)).unwrap();
            let mut played = Match::new(Colony::with_options(board, options).unwrap(), 0);
            let mut rng = Seed::from(1).rng();
            while let Some(seat) = played.turn().filter(|_| played.plies() < 4) {
                let (game, state) = (played.game(), played.state());
                let found = solver.solve(game, state).unwrap().score();
                assert_eq!(found, values(game, state, seat)[state], "{mask}, {cap}, {clock}");
                played.play(*rng.choose(&game.legal_moves(state)).unwrap()).unwrap();
            }
        }
    }
}
