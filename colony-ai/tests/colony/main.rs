//! Colony's opponents, and how the master learns.

#![cfg(feature = "colony")]

mod learning;
mod opponents;
mod weights;

use colony_ai::colony::Weights;
use colony_ai::colony::learn::{Games, SelfPlay, Trainer, Training};
use colony_rules::colony::{Colony, Simd};

fn square(mask: &str) -> Colony {
    Colony::new(format!("grid = 'square'\nmask = '''\n{mask}'''").parse().unwrap()).unwrap()
}

/// A file of games, numbered from 0.
fn games_file(game: &Colony, count: u64, nodes: u64) -> Vec<u8> {
    let self_play = SelfPlay::new(game.clone(), 1).unwrap().with_nodes(nodes);
    self_play.header().into_iter().chain((0..count).flat_map(|n| self_play.play(n))).collect()
}

/// Weights that are of little use, but far from zero.
fn rough_weights(game: &Colony, hidden: usize) -> Weights {
    let mut games = Games::new(game.board());
    games.add(&games_file(game, 3, 30)).unwrap();
    let mut settings = Training::default();
    (settings.epochs, settings.hidden, settings.rate) = (3, hidden, 1.0);
    let mut trainer = Trainer::new(&games, settings).unwrap();
    trainer.by_ref().for_each(drop);
    trainer.weights()
}

/// The SIMD levels of this processor. It names the others past the harness's capture of output.
fn simd_levels() -> impl Iterator<Item = Simd> {
    use std::io::Write;
    let test = std::thread::current().name().unwrap_or("a test").to_owned();
    for level in [Simd::Avx2, Simd::Avx512].into_iter().filter(|&level| level > Simd::detect()) {
        let line = format!("{test}: skipped {level}, which this processor lacks\n");
        std::io::stderr().write_all(line.as_bytes()).unwrap();
    }
    Simd::available()
}
