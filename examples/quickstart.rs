//! Two bots play a game, and its record is proved true.

use colony_ai::{Searcher, colony};
use colony_boards::Board;
use colony_rules::{Match, Record, Seat, colony::Colony};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = Match::new(Colony::new(Board::preset("hex58")?)?, 7);
    let (mut easy, mut strong) = (colony::level1(), colony::level2());
    while let Some(seat) = game.turn() {
        let reply = if seat == Seat::FIRST { easy.choose(&game) } else { strong.choose(&game) };
        game.play(reply?)?;
    }

    let json = game.record().to_string();
    let replay = json.parse::<Record>()?.verify::<Colony>()?;
    println!("{} after {} moves", replay.result_text(), replay.plies());
    Ok(())
}
