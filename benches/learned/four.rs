//! How often the learned bot throws away the value of a Connect Four position.

use colony_ai::learn::{Learned, Weights};
use colony_ai::{Limits, Searcher};
use colony_lines::Lines;
use colony_rules::{Match, Notation};

use crate::Outcome;

/// Each line has the columns played, and those that keep the value, as in `13712 34`.
pub fn judge(weights: &Weights, positions: &str, nodes: u64) -> Outcome {
    let game = Lines::preset("four")?;
    let mut bot = Learned::new(&game, weights)?.with_limits(Limits::nodes(nodes));
    let mut errors = 0;
    for line in positions.lines() {
        let (columns, good) = line.split_once(' ').ok_or("a line needs two words")?;
        let mut played = Match::new(game.clone(), 1);
        for column in columns.chars() {
            played.play_text(&column.to_string())?;
        }
        bot.reset();
        let chosen = game.move_text(played.state(), &bot.choose(&played)?);
        errors += usize::from(!good.contains(&chosen));
    }
    println!("{errors} of {} moves lose value at {nodes} nodes", positions.lines().count());
    Ok(())
}
