//! Counterfactual regret minimisation, held to published figures.

mod games;
mod limits;
mod policies;
mod simultaneous;
mod values;

use colony_ai::cfr::{Cfr, GameTree, Observable, Policy};

fn solve<G: Observable>(game: &G, iterations: u64) -> Policy<G> {
    let tree = GameTree::new(game).unwrap();
    let mut cfr = Cfr::new(&tree).unwrap();
    cfr.run(iterations);
    cfr.policy()
}

#[track_caller]
fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance, "{found} is not {expected}");
}
