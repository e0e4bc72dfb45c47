//! The move timer.

use colony_rules::Seed;
use serde_json::json;

use crate::harness::{Bench, Client};

#[test]
fn a_vanished_player_cannot_stall_a_game() {
    let mut bench = Bench::new(1);
    let (ada, ben) = bench.pair(json!({"game": "lines", "timer_seconds": 30}));
    bench.wait(20_000);
    bench.play(ada, "4");
    assert_eq!(bench.view(ada)["timer"], json!({"left_ms": 30_000, "paused": null}));
    bench.wait(10_000);
    let ben = bench.rejoin(ben, "Ben");
    assert_eq!(bench.view(ben)["timer"]["left_ms"], 20_000, "a reload buys no time");
    bench.disconnect(ben);
    bench.wait(19_999);
    assert_eq!(bench.frame(ada)["ply"], 1);
    bench.wait(1);
    assert_eq!(bench.frame(ada)["ply"], 2);
}

#[test]
fn a_game_rests_while_nobody_is_there() {
    let mut bench = Bench::new(1);
    let ada = bench.host(json!({"game": "lines", "seats": ["me", "random"], "timer_seconds": 1}));
    bench.disconnect(ada);
    assert_eq!(bench.table.next_wake(), None);
    bench.wait(600_000);
    let ada = bench.rejoin(ada, "Ada");
    assert_eq!(bench.frame(ada)["ply"], 0);
}

#[test]
fn the_timer_spends_nothing_in_settlers() {
    let mut bench = Bench::new(1);
    let choice = json!({"rules": [["cap", "60"]]});
    let (ada, _) = bench.pair(json!({"game": "settlers", "choice": choice, "timer_seconds": 1}));
    bench.wait(600_000);
    assert!(bench.is_over(ada));
    for player in bench.frame(ada)["detail"]["players"].as_array().unwrap() {
        assert_eq!((&player["points"], &player["card_count"]), (&json!(2), &json!(0)));
        assert_eq!(player["roads"].as_array().unwrap().len(), 2);
    }
}

#[test]
fn the_timer_waits_for_the_shield() {
    let mut bench = Bench::new(1);
    let ada = bench.host(json!({"game": "settlers", "seats": ["me", "me"], "timer_seconds": 30}));
    bench.wait(3_600_000);
    bench.ok(ada, json!({"type": "uncover", "seat": 1}));
    bench.wait(10_000);
    bench.ok(ada, json!({"type": "cover"}));
    bench.wait(3_600_000);
    assert_eq!(bench.view(ada)["timer"], json!({"left_ms": 20_000, "paused": "shield"}));
    bench.ok(ada, json!({"type": "uncover", "seat": 1}));
    bench.wait(19_999);
    assert_eq!(bench.frame(ada)["ply"], 0);
    bench.wait(1);
    assert_eq!(bench.frame(ada)["ply"], 1);
}

/// Gives the offerer and the one who must answer.
fn open_offer(bench: &mut Bench) -> (Client, Client) {
    let (ada, ben) = bench.pair(json!({"game": "settlers", "timer_seconds": 30}));
    let mut rng = Seed::from(1).rng();
    while bench.frame(ada)["detail"]["phase"]["type"] != "offer" {
        bench.step(&[ada, ben], &mut rng);
    }
    if bench.moves(ada).is_empty() { (ada, ben) } else { (ben, ada) }
}

#[test]
fn the_timer_waits_a_minute_for_an_offer_but_not_for_the_absent() {
    for (leaves, patience) in [(false, 90_000), (true, 30_000)] {
        let mut bench = Bench::new(1);
        let (offerer, asked) = open_offer(&mut bench);
        assert_eq!(bench.view(offerer)["timer"]["paused"], "offer");
        if leaves {
            bench.disconnect(asked);
        }
        bench.wait(patience - 1);
        assert_eq!(bench.frame(offerer)["detail"]["phase"]["type"], "offer");
        bench.wait(1);
        assert_eq!(bench.view(offerer)["log"][0]["data"]["action"]["type"], "decline");
        assert_eq!(bench.view(offerer)["timer"], json!({"left_ms": 30_000, "paused": null}));
    }
}
