//! Fits the claims to games of the master against itself, by TD(λ).
//!
//! `cargo test --release -p colony-expansion --lib -- --ignored --nocapture` prints the table.

use colony_ai::learn::{Adam, LambdaReturn};
use colony_ai::{AlphaBeta, Limits, Request, Searcher};
use colony_rules::{Game, Match, Seat, Seed};

use super::Influence;
use super::claims::{Claims, HANDMADE};
use super::difference::lead;
use crate::set::NARROW;
use crate::{Expansion, Setup};

const ROUNDS: u64 = 2;
const GAMES: u64 = 2_000;
const NODES: u64 = 500;
const LAMBDA: f32 = 0.7;
const EPOCHS: usize = 30;
const BATCH: usize = 256;
const RATE: f32 = 0.002;
const TILE: f32 = Influence::TILE as f32;

struct Sample {
    /// Each neutral region's claim and size.
    regions: Vec<(usize, f32)>,
    /// The lead that the mover is still to gain.
    target: f32,
}

impl Sample {
    fn error(&self, claims: &[f32]) -> f32 {
        self.regions.iter().map(|&(claim, size)| claims[claim] * size).sum::<f32>() - self.target
    }
}

fn play(claims: &'static Claims, seed: u64) -> Vec<Sample> {
    let mut played = Match::<Expansion>::deal(Setup::default(), seed).unwrap();
    let mut influence = Influence::with_claims(claims);
    let mut bot = AlphaBeta::new(influence.clone()).with_payoffs(Influence::TILE as u32);
    let mut steps = Vec::new();
    while let Some(seat) = played.turn() {
        let request = Request::new(&played, seat).with_limits(Limits::nodes(NODES));
        let report = bot.search(&request).unwrap();
        let mut regions = Vec::new();
        influence.visit_claims::<NARROW>(played.game(), played.state(), |claim, size| {
            regions.push((claim, size as f32));
        });
        let score = report.score().and_then(|score| score.estimate()).unwrap() as f32 / TILE;
        steps.push((seat, regions, lead(played.state(), seat) as f32, score));
        played.play(report.into_best()).unwrap();
    }
    let margin = played.game().payoff(played.state(), Seat::FIRST).unwrap();
    let mut returns = LambdaReturn::new(margin as f32, LAMBDA);
    let sample = |(seat, regions, lead, score): (Seat, _, f32, f32)| {
        let sign = if seat == Seat::FIRST { 1.0 } else { -1.0 };
        Sample { regions, target: sign * returns.back(sign * score) - lead }
    };
    steps.into_iter().rev().map(sample).collect()
}

fn in_tiles(claims: &Claims) -> Vec<f32> {
    claims.as_flattened().iter().map(|&claim| f32::from(claim) / TILE).collect()
}

fn fit(start: &Claims, samples: &mut [Sample]) -> Claims {
    let mut weights = in_tiles(start);
    let mut slopes = vec![0.0; weights.len()];
    let mut adam = Adam::new(weights.len());
    let mut rng = Seed::default().rng();
    for epoch in 0..EPOCHS {
        rng.shuffle(samples);
        for batch in samples.chunks(BATCH) {
            for sample in batch {
                let error = sample.error(&weights);
                sample.regions.iter().for_each(|&(claim, size)| slopes[claim] += error * size);
            }
            adam.step(&mut weights, &mut slopes, RATE * (1.0 - epoch as f32 / EPOCHS as f32));
        }
    }
    let mut claims = *start;
    for (claim, weight) in claims.as_flattened_mut().iter_mut().zip(weights) {
        *claim = (weight * TILE).round() as i16;
    }
    claims
}

#[test]
#[ignore = "takes a minute in a release build"]
fn learned_claims_predict_new_games_better_than_handmade_ones() {
    let mut claims = &HANDMADE;
    for round in 0..ROUNDS {
        let seeds = (round + 1) * 1_000_000..;
        let mut samples =
            Vec::from_iter(seeds.take(GAMES as usize).flat_map(|seed| play(claims, seed)));
        claims = Box::leak(Box::new(fit(claims, &mut samples)));
    }
    claims.iter().for_each(|row| println!("    {row:4?},"));
    let unseen = Vec::from_iter((0..GAMES / 10).flat_map(|seed| play(claims, seed)));
    let loss = |claims| {
        let weights = in_tiles(claims);
        unseen.iter().map(|sample| sample.error(&weights).powi(2)).sum::<f32>()
            / unseen.len() as f32
    };
    assert!(loss(claims) < 0.9 * loss(&HANDMADE), "{} against {}", loss(claims), loss(&HANDMADE));
}
