//! A game that panics.

use std::sync::atomic::Ordering;

use serde_json::json;

use crate::bench::Bench;
use crate::toys::SEVEN_SEATS_PANIC;

#[test]
fn a_game_that_keeps_panicking_closes_only_its_own_room() {
    let mut bench = Bench::new();
    let [ada] = bench.table(["Ada"], json!({"game": "nim", "seats": vec!["me"; 7]}));
    let [ben] = bench.table(["Ben"], json!({"game": "nim", "seats": ["me", "me"]}));
    bench.play(ada, "1");

    SEVEN_SEATS_PANIC.store(true, Ordering::Relaxed);
    bench.refused(ada, bench.proposal(ada, "2"), "internal");
    assert_eq!(bench.last(ada, "closed")["code"], bench.room(ada)["code"]);
    bench.refused(ada, json!({"type": "join", "code": bench.room(ada)["code"]}), "internal");
    bench.refused(
        ada,
        json!({"type": "create", "game": "nim", "seats": vec!["me"; 7]}),
        "internal",
    );
    bench.play(ben, "2");

    SEVEN_SEATS_PANIC.store(false, Ordering::Relaxed);
    let ada = bench.rejoin(ada);
    assert_eq!(bench.view(ada)["frame"]["ply"], 1, "what was stored is still there");
}
