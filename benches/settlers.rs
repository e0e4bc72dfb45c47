//! Four random Settlers players in the arena, beside those of the Python package `catanatron`.
//!
//! `PYTHON` names an interpreter that has the package. Without one, only ours are timed.

use std::error::Error;
use std::process::Command;
use std::time::Instant;

use colony_ai::Random;
use colony_ai::arena::Arena;
use colony_settlers::Options;

const ROUNDS: u64 = 5;
const GAMES: usize = 1000;

/// Prints the decisions a second of ten games. The time to start Python is left out.
const PEER: &str = "
import time
from catanatron import Color, Game, RandomPlayer
decisions, start = 0, time.perf_counter()
for seed in range(1, 11):
    game = Game([RandomPlayer(color) for color in Color], seed=seed)
    game.play()
    decisions += len(game.state.actions)
print(decisions / (time.perf_counter() - start))
";

fn ours(seed: u64) -> Result<f64, Box<dyn Error>> {
    let mut options = Options::default();
    options.offers = 0;
    let mut arena = Arena::from_fn(|seed| options.start(seed))
        .with_games(GAMES)
        .with_seed(seed)
        .with_threads(1);
    for seat in 1..=options.seats {
        arena = arena.with_player(format!("random {seat}"), || Random);
    }
    let start = Instant::now();
    // `colony match` times each player, so that cost is counted here too.
    let results = arena.with_timing().run()?;
    let decisions: usize = results.games().iter().map(|game| game.plies()).sum();
    Ok(decisions as f64 / start.elapsed().as_secs_f64())
}

fn peers() -> Option<f64> {
    let python = std::env::var_os("PYTHON").unwrap_or_else(|| "python3".into());
    let output = Command::new(python).args(["-c", PEER]).output().ok()?;
    String::from_utf8(output.stdout).ok()?.trim().parse().ok()
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut ratios = Vec::new();
    for round in 1..=ROUNDS {
        let (ours, peers) = (ours(round)?, peers());
        let beside = peers.map_or("not installed".into(), |rate| format!("{rate:.0}"));
        println!("decisions a second: Settlers {ours:.0}, catanatron {beside}");
        ratios.extend(peers.map(|rate| ours / rate));
    }
    ratios.sort_by(f64::total_cmp);
    if let Some(median) = ratios.get(ratios.len() / 2) {
        println!("median ratio: {median:.0}");
    }
    Ok(())
}
