//! A game loop at 60 Hz with a thread to spare: the bot thinks in the background.

use std::time::{Duration, Instant};

use colony_ai::{Limits, Request, Thinker, colony::Master};
use colony_rules::{Match, Notation, colony::Colony};

const FRAME: Duration = Duration::from_micros(16_667);

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = Match::new(Colony::preset("hex58")?, 7);
    let mut bot = Thinker::new(Master::new().with_limits(Limits::time(Duration::from_millis(300))));
    for frame in 1..=120 {
        let frame_end = Instant::now() + FRAME;
        let Some(seat) = game.turn() else { break };
        if !bot.is_thinking() {
            bot.start(&Request::new(&game, seat))?;
        }
        if let Some(report) = bot.poll()? {
            let text = game.game().move_text(game.state(), report.best());
            println!("frame {frame}: seat {seat} plays {text}, at depth {}", report.depth());
            game.play(report.into_best())?;
        }
        // Draw the frame here. `bot.report()` has the move that the bot leans to.
        std::thread::sleep(frame_end.saturating_duration_since(Instant::now()));
    }
    Ok(())
}
