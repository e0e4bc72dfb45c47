//! Bad messages and limits.

use colony_room::Limits;
use colony_room::protocol::MAX_MESSAGE_BYTES;
use colony_rules::Seed;
use serde_json::{Value, json};

use crate::harness::Bench;

#[test]
fn bad_messages_are_refused_and_disturb_no_room() {
    let mut bench = Bench::new(1);
    let (ada, ben) = bench.pair(json!({"game": "lines"}));
    let watcher = bench.joiner("Cy", ada);
    let (other, _) = bench.pair(json!({"game": "lines"}));
    let (stored, told) = (bench.disk().data.clone(), bench.clients[other].texts.len());

    let huge = format!(r#"{{"type":"chat","text":"{}"}}"#, "a".repeat(MAX_MESSAGE_BYTES));
    let deep = format!(r#"{{"type":"move","at":1,"move":{}"#, "[".repeat(100_000));
    for (text, code) in [
        ("", "malformed"),
        ("[]", "malformed"),
        ("{\"type\":", "malformed"),
        (r#"{"type":"dance"}"#, "malformed"),
        (r#"{"type":"undo","id":-1}"#, "malformed"),
        (r#"{"type":"undo","force":true}"#, "malformed"),
        (r#"{"type":"move","at":1,"move":"4","seat":0}"#, "malformed"),
        (r#"{"type":"hello","protocol":2,"colour":"red"}"#, "version"),
        (r#"{"type":"hello","protocol":1,"token":"7"}"#, "invalid"),
        (&deep, "malformed"),
        (&huge, "too_large"),
    ] {
        bench.send_text(ada, text);
        bench.flush();
        assert_eq!(bench.last_message(ada)["code"], code, "{text:.80}");
    }
    bench.refused(ada, json!({"type": "import", "text": huge}), "too_large");
    bench.refused(ben, bench.proposal(ben, "4"), "not_your_turn");
    bench.refused(ben, json!({"type": "move", "at": 1, "move": "4", "seat": 1}), "wrong_seat");
    bench.refused(ben, json!({"type": "resign", "seat": 1}), "wrong_seat");
    bench.refused(watcher, bench.proposal(watcher, "4"), "wrong_seat");
    for illegal in [json!("8"), json!(4000), json!({"x": 1}), json!(null)] {
        bench.refused(ada, bench.proposal(ada, illegal), "illegal");
    }
    let (silent, outside) = (bench.connect("here"), bench.guest("Di"));
    bench.refused(silent, json!({"type": "menu"}), "no_hello");
    bench.refused(outside, bench.proposal(ada, "4"), "not_in_room");

    assert_eq!((&bench.disk().data.clone(), bench.clients[other].texts.len()), (&stored, told));
    bench.play(other, "4");
    bench.play(ada, "4");
}

#[test]
fn a_room_that_cannot_be_made_is_refused_with_the_cause() {
    let mut bench = Bench::new(1);
    let ada = bench.guest("Ada");
    for (mut wish, code, cause) in [
        (json!({"seats": ["me"]}), "invalid", "2 to 6 players"),
        (json!({"seats": ["me", "wizard"]}), "invalid", "level3"),
        (json!({"seats": ["me", "uai:cmd=engine"]}), "limit", "`cmd`"),
        (json!({"seats": ["me", "master:threads=64"]}), "limit", "`threads`"),
        (json!({"seats": ["me", "master:HASH=4096"]}), "limit", "`hash`"),
        (json!({"seats": ["me", "master:eval=file"]}), "limit", "`eval`"),
        (json!({"seats": ["me", "level3:nodes=5000001"]}), "limit", "5000000 nodes"),
        (json!({"seats": ["me", "me"], "games": 0}), "limit", "1 to 1000"),
        (json!({"seats": ["me", "me"], "choice": {"board": {"preset": "x"}}}), "invalid", "hex58"),
    ] {
        (wish["type"], wish["game"]) = ("create".into(), "colony".into());
        let message = bench.refused(ada, wish, code);
        assert!(message.contains(cause), "{message}");
    }
    let choice = json!({"rules": [["size", "40"]]});
    let wide =
        json!({"type": "create", "game": "expansion", "choice": choice, "seats": ["me", "me"]});
    assert!(bench.refused(ada, wide, "limit").contains("1024 cells"));
}

#[test]
fn requests_are_limited_but_moves_are_not() {
    let mut limits = Limits::default();
    limits.request_burst = 5;
    let mut bench = Bench::with_limits(1, limits);
    let ada = bench.host(json!({"game": "colony", "seats": ["me", "me"]}));
    bench.play_out(&[ada]);
    let chat = json!({"type": "chat", "text": "hello"});
    (0..3).for_each(|_| drop(bench.ok(ada, chat.clone())));
    bench.refused(ada, chat.clone(), "too_fast");
    bench.wait(50);
    bench.ok(ada, chat);
}

#[test]
fn wrong_codes_bar_a_source_but_not_from_its_own_games() {
    let mut bench = Bench::new(1);
    let (own, _) = bench.pair(json!({"game": "lines"}));
    let (foreign, _) = bench.pair(json!({"game": "lines"}));
    for _ in 0..10 {
        bench.refused(own, json!({"type": "join", "code": "AAAA"}), "not_found");
    }
    let again = bench.rejoin(own, "Ada");
    let right = json!({"type": "join", "code": bench.room(foreign)["code"]});
    bench.refused(again, right.clone(), "limit");
    bench.joiner("Elsewhere", foreign);
    bench.wait(6000);
    bench.ok(again, right);
}

#[test]
fn rooms_and_spectators_are_limited_and_idle_rooms_cleared_away() {
    let mut limits = Limits::default();
    (limits.rooms, limits.rooms_per_player, limits.spectators) = (3, 2, 1);
    let mut bench = Bench::with_limits(1, limits);
    let wish = json!({"type": "create", "game": "lines", "seats": ["me", "random"]});
    let ada = bench.host(wish.clone());
    bench.ok(ada, wish.clone());
    bench.play(ada, "4");
    assert!(bench.refused(ada, wish.clone(), "limit").contains("2 unfinished games"));
    let (ben, cy) = (bench.joiner("Ben", ada), bench.guest("Cy"));
    bench.refused(cy, json!({"type": "join", "code": bench.room(ada)["code"]}), "limit");
    bench.ok(ben, wish.clone());
    bench.crash();
    let cy = bench.guest("Cy");
    assert!(bench.refused(cy, wish.clone(), "limit").contains("3 rooms"));

    bench.wait(25 * 60 * 60 * 1000);
    bench.ok(cy, wish);
    let ada = bench.rejoin(ada, "Ada");
    assert_eq!(bench.frame(ada)["ply"], 2, "a game with moves is kept");
}

/// Any request, from anyone, at any moment, with the disk full now and then.
#[test]
fn no_sequence_of_requests_breaks_the_table() {
    for seed in 0..12 {
        let (mut bench, mut rng) = (Bench::new(seed), Seed::from(seed).rng());
        let game = ["lines", "colony", "settlers"][seed as usize % 3];
        let wish = json!({"type": "create", "game": game, "seats": ["me", "open", "random"],
                          "choice": {"board": {"preset": if game == "settlers" { "base" } else { "hex91" }}},
                          "timer_seconds": 1, "games": 2, "pace_ms": 100});
        let ada = bench.host(wish.clone());
        let clients = [ada, bench.joiner("Ben", ada), bench.joiner("Cy", ada)];
        for _ in 0..400 {
            let (client, other) = (clients[rng.below(3)], clients[rng.below(3)]);
            let (code, seat) = (&bench.room(other)["code"], 1 + rng.below(4));
            let listed =
                rng.choose(bench.moves(client)).map_or(Value::Null, |mv| mv["text"].clone());
            let player = ["me", "open", "random"][rng.below(3)];
            let plain = ["undo", "restart", "resign", "leave", "cover", "history"][rng.below(6)];
            let request = match rng.below(40) {
                0 => wish.clone(),
                1 => json!({"type": "discard", "code": code}),
                2..=7 => json!({"type": "join", "code": code, "watch": rng.below(5) == 0}),
                8..=11 => json!({"type": "seat", "seat": seat, "player": player}),
                12..=14 => json!({"type": "uncover", "seat": seat}),
                15..=20 => json!({"type": plain}),
                _ => bench.proposal(client, listed),
            };
            bench.send(client, request);
            bench.disk().is_full = rng.below(20) == 0;
            if rng.below(3) > 0 {
                bench.flush();
                bench.wait(rng.below(700) as u64);
            }
        }
        for text in bench.clients.iter().flat_map(|seen| &seen.texts) {
            assert!(!text.contains(r#""internal""#) && !text.contains("damaged"), "{seed}: {text}");
        }
    }
}
