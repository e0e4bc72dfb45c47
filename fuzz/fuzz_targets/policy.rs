//! A policy that is accepted is written and read back the same, and plays only legal moves.

#![no_main]

#[expect(dead_code, reason = "one of its games will do")]
#[path = "../../colony-ai/tests/cfr/games/poker.rs"]
mod poker;

use colony_ai::Searcher;
use colony_ai::cfr::{GameTree, Policy};
use colony_rules::Match;
use poker::KUHN;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(mut policy) = Policy::from_json(&KUHN, text) else { return };
    let written = policy.to_json(&KUHN).unwrap();
    assert_eq!(Policy::from_json(&KUHN, &written).unwrap().to_json(&KUHN).unwrap(), written);
    assert!(GameTree::new(&KUHN).unwrap().evaluate(&policy).exploitability().is_finite());
    for seed in 0..6 {
        let mut played = Match::new(KUHN, seed);
        while let Ok(mv) = policy.choose(&played) {
            played.play(mv).unwrap();
        }
    }
});
