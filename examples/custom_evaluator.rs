//! Any function or closure is an evaluator. This one knows that a piece on the rim is harder to flip, and the
//! arena tells whether that helps.

use colony_ai::arena::Arena;
use colony_ai::{AlphaBeta, Limits, colony::Material};
use colony_rules::Seat;
use colony_rules::colony::{Colony, Position};

fn shelter(game: &Colony, position: &Position, seat: Seat) -> i32 {
    let board = game.board();
    let worth = |cell| match game.owner(position, cell) {
        None => 0,
        Some(owner) => {
            let worth = 160 - 10 * board.neighbours(cell).len() as i32;
            if owner == seat { worth } else { -worth }
        }
    };
    board.cells().map(worth).sum()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let limits = Limits::depth(3);
    let results = Arena::new(Colony::preset("hex58")?)
        .with_player("shelter", || AlphaBeta::new(shelter).with_limits(limits))
        .with_player("pieces", || AlphaBeta::new(Material).with_limits(limits))
        .with_games(40)
        .run()?;
    println!("{results}");
    Ok(())
}
