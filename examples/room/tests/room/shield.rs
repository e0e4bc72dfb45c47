//! Hot-seat in a game with secrets.

use colony_rules::Seed;
use serde_json::{Value, json};

use crate::harness::Bench;

fn open_hands(view: &Value) -> Vec<Value> {
    let players = view["frame"]["detail"]["players"].as_array().unwrap().iter();
    players.filter(|player| player.get("hand").is_some()).map(|it| it["seat"].clone()).collect()
}

#[test]
fn no_hand_is_sent_until_its_owner_uncovers_it() {
    let mut bench = Bench::new(4);
    let choice = json!({"rules": [["cap", "80"]]});
    let seats = ["me", "me", "random", "me"];
    let ada = bench.host(json!({"game": "settlers", "choice": choice, "seats": seats}));
    bench.refused(ada, bench.proposal(ada, "settle:12"), "not_allowed");
    bench.refused(ada, json!({"type": "uncover", "seat": 2}), "not_allowed");
    bench.refused(ada, json!({"type": "uncover", "seat": 3}), "wrong_seat");

    let (mut rng, mut shielded) = (Seed::from(4).rng(), Vec::new());
    while !bench.is_over(ada) {
        let seat = bench.view(ada)["shield"].clone();
        assert!(open_hands(bench.view(ada)).is_empty() && bench.moves(ada).is_empty());
        assert_eq!(bench.view(ada)["viewer"], Value::Null);
        shielded.push(bench.frame(ada)["detail"]["phase"]["type"].clone());

        let told = bench.clients[ada].texts.len();
        bench.ok(ada, json!({"type": "uncover", "seat": seat}));
        while bench.view(ada)["viewer"] == seat && !bench.is_over(ada) {
            bench.step(&[ada], &mut rng);
        }
        let mut is_covered = false;
        for view in bench.clients[ada].texts[told..].iter().map(|it| it.parse::<Value>().unwrap()) {
            if view["type"] != "view" || !view["frame"]["outcome"].is_null() {
                continue;
            }
            if view["viewer"].is_null() && !is_covered {
                assert_eq!(view["fresh"], true, "the seat's own log must leave the page");
                is_covered = true;
            }
            let expected = if is_covered { Vec::new() } else { vec![seat.clone()] };
            assert_eq!(open_hands(&view), expected);
        }
    }
    for phase in ["roll", "discard", "offer"] {
        assert!(shielded.contains(&json!(phase)), "no shield came before a {phase}");
    }
}
