//! Reversi against the tree search with random playouts, which needs no knowledge of the game.

use std::time::Duration;

use colony_ai::arena::Arena;
use colony_ai::learn::{Learned, Weights};
use colony_ai::{Limits, Mcts};
use colony_reversi::Reversi;

use crate::Outcome;

const LIMITS: Limits = Limits::time(Duration::from_millis(3));

pub fn play(weights: &Weights, games: usize) -> Outcome {
    let game = Reversi::standard();
    let learned = || Learned::new(&game, weights).map(|bot| bot.with_limits(LIMITS));
    let arena = Arena::new(game.clone()).with_fallible_player("learned", learned);
    let arena = arena.with_player("Mcts", || Mcts::new().with_limits(LIMITS));
    println!("{}", arena.with_random_plies(4).with_games(games).with_seed(1).with_timing().run()?);
    Ok(())
}
