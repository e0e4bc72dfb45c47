//! Storage that fails.

use serde_json::json;

use crate::harness::Bench;

#[test]
fn many_rooms_share_one_commit_and_hear_nothing_before_it() {
    let mut bench = Bench::new(1);
    let pairs = [(); 5].map(|()| bench.pair(json!({"game": "lines"})));
    let commits = bench.disk().commits;
    let ids = pairs.map(|(ada, _)| bench.send(ada, bench.proposal(ada, "4")));
    assert_eq!(bench.disk().commits, commits);
    for ((ada, _), id) in pairs.into_iter().zip(ids) {
        assert_eq!(bench.reply(ada, id)["type"], "ok");
    }
    assert_eq!(bench.disk().commits, commits + 1);
}

#[test]
fn a_move_that_is_not_stored_is_refused_and_seen_by_nobody() {
    let mut bench = Bench::new(1);
    let (ada, ben) = bench.pair(json!({"game": "lines"}));
    let before = bench.frame(ben).clone();
    bench.disk().is_full = true;
    assert!(bench.refused(ada, bench.proposal(ada, "4"), "storage").contains("the disk is full"));
    bench.refused(ada, json!({"type": "resign"}), "storage");
    bench.refused(ada, json!({"type": "chat", "text": "lost"}), "storage");
    let is_leak = |text: &String| text.contains(r#""ply":1"#) || text.contains("lost");
    assert!(!bench.clients[ben].texts.iter().any(is_leak));
    assert_eq!(bench.frame(ben), &before);

    let cy = bench.joiner("Cy", ada);
    assert_eq!(bench.frame(cy)["ply"], 0, "watching needs no write");
    bench.refused(cy, json!({"type": "create", "game": "lines", "seats": ["me", "me"]}), "storage");

    bench.disk().is_full = false;
    bench.play(ada, "4");
    assert_eq!(bench.frame(ben)["ply"], 1);
}

#[test]
fn a_bot_waits_for_a_full_disk_and_then_goes_on() {
    let mut bench = Bench::new(1);
    let ada = bench.host(json!({"game": "lines", "seats": ["me", "random"], "pace_ms": 10}));
    bench.play(ada, "4");
    bench.disk().is_full = true;
    let told = bench.clients[ada].texts.len();
    bench.wait(10_000);
    assert_eq!(
        (&bench.frame(ada)["ply"], &bench.last_message(ada)["code"]),
        (&json!(1), &json!("storage"))
    );
    assert!(bench.clients[ada].texts.len() < told + 20, "it does not try again at once");
    bench.disk().is_full = false;
    bench.wait(4000);
    assert_eq!(bench.frame(ada)["ply"], 2);
}

#[test]
fn a_damaged_or_newer_room_is_refused_and_left_as_it_is() {
    for (kind, old, new, cause) in [
        ("move/", r#""seat":1"#, r#""seat":2"#, "is damaged"),
        ("room/", r#""format":1"#, r#""format":2"#, "newer release"),
    ] {
        let mut bench = Bench::new(1);
        let ada = bench.host(json!({"game": "lines", "seats": ["me", "me"]}));
        bench.play(ada, "4");
        let (_, value) =
            bench.disk().data.iter_mut().find(|(key, _)| key.starts_with(kind)).unwrap();
        *value = value.replace(old, new);
        bench.crash();
        let ben = bench.guest("Ben");
        let join = json!({"type": "join", "code": bench.room(ada)["code"]});
        assert!(bench.refused(ben, join, "storage").contains(cause));
    }
}
