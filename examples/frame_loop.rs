//! A game loop at 60 Hz without threads: the bot thinks a little in each frame.

use std::time::{Duration, Instant};

use colony_ai::{Limits, Request, Stepper, colony};
use colony_rules::{Match, Notation, colony::Colony};

const FRAME: Duration = Duration::from_micros(16_667);
/// A millisecond or so, which leaves the rest of the frame to the game.
const NODES_PER_FRAME: u64 = 5_000;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = Match::new(Colony::preset("hex58")?, 7);
    let mut bot = Stepper::new(colony::level3().with_limits(Limits::nodes(100_000)));
    for frame in 1..=120 {
        let frame_end = Instant::now() + FRAME;
        let Some(seat) = game.turn() else { break };
        if !bot.is_thinking() {
            bot.start(&Request::new(&game, seat))?;
        }
        if let Some(report) = bot.step(NODES_PER_FRAME)? {
            let text = game.game().move_text(game.state(), report.best());
            println!("frame {frame}: seat {seat} plays {text}, at depth {}", report.depth());
            game.play(report.into_best())?;
        }
        // Draw the frame here. `bot.report()` has the move that the bot leans to.
        std::thread::sleep(frame_end.saturating_duration_since(Instant::now()));
    }
    Ok(())
}
