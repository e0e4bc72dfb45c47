//! What `learn` and CFR store.

#[expect(dead_code, reason = "one of its games will do")]
#[path = "../../../../../colony-ai/tests/cfr/games/poker.rs"]
mod poker;

use std::fs;

use colony_ai::Evaluator;
use colony_ai::cfr::{GameTree, Policy};
use colony_ai::learn::{Learner, Net, Weights};
use colony_rules::{Match, Seat, input::play_moves};
use serde_json::json;

use super::{check, pond, text};

#[test]
fn weights() {
    check(".learned", |path, stated| {
        let weights = Weights::from_bytes(&fs::read(path).unwrap()).unwrap();
        let mut net = Net::new(&pond(path), &weights).unwrap();
        let scores = stated.as_object().unwrap().keys().map(|moves| {
            let mut played = Match::new(pond(path), 0);
            play_moves(&mut played, moves).unwrap();
            (moves, net.evaluate(played.game(), played.state(), Seat::FIRST).estimate())
        });
        scores.collect()
    });
}

#[test]
fn checkpoints() {
    check(".checkpoint", |path, _| {
        let learner = Learner::new(pond(path)).unwrap().resume(&fs::read(path).unwrap()).unwrap();
        let has_its_weights =
            learner.weights().to_bytes() == fs::read(path.with_extension("")).unwrap();
        let positions = Vec::from_iter(learner.rounds().iter().map(|round| round.positions));
        json!({"positions": positions, "has_its_weights": has_its_weights})
    });
}

#[test]
fn shards_of_self_play() {
    check(
        ".self-play",
        |path, _| json!({"games": Learner::new(pond(path)).unwrap().merge(&fs::read(path).unwrap()).unwrap()}),
    );
}

#[test]
fn policies() {
    check(".policy.json", |path, _| {
        let policy = Policy::from_json(&poker::KUHN, &text(path)).unwrap();
        let found = GameTree::new(&poker::KUHN).unwrap().evaluate(&policy);
        json!({"unmet": found.unmet_sets(), "value": format!("{:.4}", found.value(Seat::FIRST))})
    });
}
