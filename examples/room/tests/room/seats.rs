//! Who sits where, and what they say.

use serde_json::{Value, json};

use crate::harness::Bench;

fn give(seat: usize, player: &str) -> Value {
    json!({"type": "seat", "seat": seat, "player": player})
}

#[test]
fn play_starts_when_the_host_has_filled_the_last_seat() {
    let mut bench = Bench::new(1);
    let ada = bench.host(json!({"game": "lines", "seats": ["me", "open", "open"]}));
    let ben = bench.guest("Ben");
    let typed = format!(" {} ", bench.room(ada)["code"].as_str().unwrap().to_lowercase());
    bench.ok(ben, json!({"type": "join", "code": typed}));
    assert_eq!((&bench.room(ada)["phase"], bench.moves(ada).len()), (&json!("waiting"), 0));
    bench.refused(ada, bench.proposal(ada, "4"), "not_allowed");
    bench.refused(ben, give(3, "random"), "not_allowed");
    bench.refused(ben, give(1, "me"), "not_allowed");
    bench.refused(ada, give(4, "me"), "wrong_seat");
    bench.ok(ada, give(3, "random"));
    assert_eq!((&bench.room(ben)["phase"], bench.moves(ada).len()), (&json!("playing"), 7));
}

#[test]
fn only_the_token_gets_a_seat_back() {
    let mut bench = Bench::new(1);
    let (ada, ben) = bench.pair(json!({"game": "lines"}));
    bench.play(ada, "4");
    bench.disconnect(ben);
    assert_eq!(bench.room(ada)["seats"][1]["online"], false);
    let namesake = bench.joiner("Ben", ada);
    assert_eq!(bench.view(namesake)["viewer"], Value::Null);
    bench.refused(namesake, give(2, "me"), "not_allowed");
    bench.refused(ada, give(2, "me"), "not_allowed");
    bench.crash();
    let ben = bench.rejoin(ben, "Ben");
    bench.play(ben, "4");

    let token = bench.clients[ben].token.as_str().unwrap().to_owned();
    assert!(!bench.clients[ada].texts.concat().contains(&token));
    assert!(!format!("{:?}", bench.disk().data).contains(&token[..16]));
}

#[test]
fn an_absent_player_is_stood_in_for_until_they_return() {
    let mut bench = Bench::new(1);
    let (ada, ben) = bench.pair(json!({"game": "lines"}));
    bench.play(ada, "4");
    bench.refused(ada, give(2, "random"), "not_allowed");
    bench.disconnect(ben);
    bench.ok(ada, give(2, "random"));
    assert_eq!(bench.frame(ada)["ply"], 2);
    let ben = bench.rejoin(ben, "Ben");
    bench.ok(ben, give(2, "me"));
    bench.play(ada, "1");
    bench.play(ben, "1");
}

#[test]
fn names_and_chat_stay_text() {
    let mut bench = Bench::new(1);
    let (ada, ben) = bench.pair(json!({"game": "lines"}));
    let odd = r#"<b>"Zoë"</b>'); --"#;
    let token = bench.clients[ben].token.clone();
    bench.ok(ben, json!({"type": "hello", "protocol": 1, "name": odd, "token": token}));
    bench.ok(ben, json!({"type": "chat", "text": format!("{odd}\u{1b}[2J\n")}));
    assert_eq!(bench.last_message(ada)["text"], format!("{odd} [2J"));
    bench.refused(ben, json!({"type": "chat", "text": "é".repeat(501)}), "limit");
    bench.refused(ben, json!({"type": "hello", "protocol": 1, "name": "n".repeat(33)}), "limit");
    bench.crash();
    let ada = bench.rejoin(ada, "Ada");
    assert_eq!(
        [&bench.room(ada)["seats"][1]["name"], &bench.room(ada)["chat"][0]["name"]],
        [odd; 2]
    );
}
