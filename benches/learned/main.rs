//! Learned bots beside outside judges and engines. docs/performance.md has the commands.

mod cost;
mod engine;
mod equal_time;
mod four;
mod mcts;
mod rapfi;
mod rhino;
#[path = "../timing/mod.rs"]
mod timing;

use std::error::Error;
use std::fs::read_to_string;

use colony_ai::learn::Weights;

const USAGE: &str = "give `cost`, `four WEIGHTS POSITIONS NODES`, `mcts WEIGHTS GAMES`, \
                     `rhino WEIGHTS PROGRAM GAMES` or `rapfi WEIGHTS PROGRAM OPENINGS`";

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn read_weights(path: &str) -> Outcome<Weights> {
    Ok(Weights::from_bytes(&std::fs::read(path)?)?)
}

fn main() -> Outcome {
    let arguments = Vec::from_iter(std::env::args().skip(1).filter(|word| word != "--bench"));
    match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        [] | ["cost"] => cost::compare(),
        ["four", weights, positions, nodes] => {
            four::judge(&read_weights(weights)?, &read_to_string(positions)?, nodes.parse()?)
        }
        ["mcts", weights, games] => mcts::play(&read_weights(weights)?, games.parse()?),
        ["rhino", weights, program, games] => {
            rhino::play(read_weights(weights)?, program, games.parse()?)
        }
        ["rapfi", weights, program, openings] => {
            rapfi::play(read_weights(weights)?, program, &read_to_string(openings)?)
        }
        _ => Err(USAGE.into()),
    }
}
