//! What a position costs the net, on a board and on one with ten times the cells.

use colony_ai::learn::{Learner, Net};
use colony_ai::{AlphaBeta, Limits, Random, Request, Searcher};
use colony_lines::{Lines, Options};
use colony_rules::Match;

use crate::Outcome;
use crate::timing::Comparison;

const NODES: u64 = 5_000;
/// 225 and 2,256 cells.
const SIZES: [(usize, usize); 2] = [(15, 15), (48, 47)];
const STONES: usize = 20;

pub fn compare() -> Outcome {
    let mut comparison =
        Comparison::new("cost: nodes of five in a row, with a net that knows nothing");
    for (width, height) in SIZES {
        let mut options = Options::default();
        options.width = Some(width);
        options.height = Some(height);
        let game = Lines::with_options(Lines::preset("five")?.board().clone(), options)?;
        let net = Net::new(&game, &Learner::new(game.clone())?.weights())?;
        let mut played = Match::new(game, 1);
        for _ in 0..STONES {
            played.play(Random.choose(&played)?)?;
        }
        let seat = played.turn().ok_or("the game is over")?;
        let mut bot = AlphaBeta::new(net).with_pruning(Net::UNIT).with_limits(Limits::nodes(NODES));
        comparison.add(format!("{} cells", width * height), move || {
            Searcher::<Lines>::reset(&mut bot);
            bot.search(&Request::new(&played, seat)).map_or(0, |report| report.nodes())
        });
    }
    comparison.run();
    Ok(())
}
