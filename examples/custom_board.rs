//! Three seats on a board of your own. Give the path of a board file, or none for the one below.

use colony_ai::{Searcher, colony};
use colony_boards::Board;
use colony_rules::{Match, PositionText, colony::Colony};

const RING: &str = r#"
grid = "hex"
mask = """
   1 . . .
  . . . . .
 . . # # . .
. . # _ # . 2
 . . # # . .
  . . . . .
   3 . . .
"""
"#;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let text = std::env::args_os().nth(1).map_or(Ok(RING.into()), std::fs::read_to_string)?;
    let board: Board = text.parse()?;
    println!("{} cells, {} symmetries", board.cells().count(), board.symmetries().len());

    let (mut game, mut bot) = (Match::new(Colony::new(board)?, 1), colony::level2());
    while game.turn().is_some() {
        game.play(bot.choose(&game)?)?;
    }
    println!("{}: {}", game.game().position_text(game.state()), game.result_text());
    Ok(())
}
