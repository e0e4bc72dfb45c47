//! Replays in parts, and reviews.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::bench::{Bench, Client};

fn finished(bench: &mut Bench, seats: usize) -> (Client, Value) {
    let [ada] = bench.table(["Ada"], json!({"game": "nim", "seats": vec!["me"; seats]}));
    bench.play_out(&[ada]);
    (ada, json!({"record": bench.view(ada)["record"]}))
}

fn review(bench: &mut Bench, client: Client, source: &Value) -> Value {
    let mut reply = json!({"so_far": null});
    while reply["so_far"]["left"] != 0 {
        reply = bench
            .ok(client, json!({"type": "review", "source": source, "so_far": reply["so_far"]}));
    }
    reply
}

#[test]
fn a_replay_in_parts_is_the_whole_replay() {
    let mut bench = Bench::new();
    let [ada] = bench.table(["Ada"], json!({"game": "race", "seats": ["me", "me"]}));
    (0..7).for_each(|_| bench.play(ada, "0"));
    bench.ok(ada, json!({"type": "resign"}));
    let source = json!({"record": bench.view(ada)["record"]});
    let whole = bench.ok(ada, json!({"type": "replay", "source": source}));
    assert_eq!(whole["total"], 8);
    assert_eq!(whole["frames"][7]["outcome"]["reason"], "resignation");
    let mut frames = Vec::new();
    for from in [0, 3, 6, 9] {
        let part =
            bench.ok(ada, json!({"type": "replay", "source": source, "from": from, "count": 3}));
        frames.extend(part["frames"].as_array().unwrap().clone());
    }
    assert_eq!(json!(frames), whole["frames"]);
}

#[test]
fn a_review_finds_the_moves_that_throw_away_a_win() {
    let mut bench = Bench::new();
    let (ada, source) = finished(&mut bench, 2);
    let review = review(&mut bench, ada, &source);
    // Each took one stick at a time, which is wrong just where two would leave a multiple of three.
    for judged in review["so_far"]["moves"].as_array().unwrap() {
        let sticks = 32 - judged["ply"].as_u64().unwrap();
        if judged["exact"] == true {
            assert_eq!(judged["mistake"], sticks % 3 == 2, "{judged}");
        }
    }
    assert_eq!(review["so_far"]["moves"][29]["mistake"], true);
    let chances = review["sides"][0]["chances"].as_array().unwrap();
    assert_eq!(chances[28..], [0.0, 0.0, 100.0, 100.0].map(|it| json!(it)));
}

#[test]
fn the_chances_of_three_sides_add_up_and_end_with_the_winner() {
    let mut bench = Bench::new();
    let (ada, source) = finished(&mut bench, 3);
    let sides = review(&mut bench, ada, &source)["sides"].clone();
    let at = |ply: usize| [0, 1, 2].map(|side| sides[side]["chances"][ply].as_f64().unwrap());
    assert!((0..=31).all(|ply| (at(ply).iter().sum::<f64>() - 100.0).abs() < 1e-9));
    assert_eq!(at(31), [100.0, 0.0, 0.0]);
}

#[test]
fn a_review_of_another_game_and_a_bloated_message_are_refused() {
    let mut bench = Bench::new();
    let (ada, source) = finished(&mut bench, 2);
    let so_far = json!({"left": 32, "moves": []});
    bench.refused(ada, json!({"type": "review", "source": source, "so_far": so_far}), "invalid");
    let moves = vec![json!({"a": 0}); 50_000];
    bench.refused(ada, json!({"type": "walk", "game": "nim", "moves": moves}), "too_large");
}

#[test]
fn a_file_is_decoded_as_the_command_does_and_counts_as_its_text() {
    let mut bench = Bench::new();
    let (ada, source) = finished(&mut bench, 2);
    let exported = bench.ok(ada, json!({"type": "export", "source": source, "format": "json"}));
    let record = exported["text"].as_str().unwrap();
    let padded = |length: usize| record.to_owned() + &" ".repeat(length - record.len());
    let utf16 = |text: String| Vec::from_iter(text.encode_utf16().flat_map(u16::to_be_bytes));
    let import = |bytes: Vec<u8>| json!({"type": "import", "file": BASE64_STANDARD.encode(bytes)});

    let imported = bench.ok(ada, import(utf16(padded(1 << 20))));
    assert_eq!(imported["games"][0]["plies"], 31);
    assert_eq!(bench.ask(ada, import(utf16(padded((1 << 20) + 1))))["code"], "too_large");
    for wrong in [json!({"file": "?"}), json!({"file": "", "text": record}), json!({})] {
        let mut request = wrong;
        request["type"] = "import".into();
        assert_eq!(bench.ask(ada, request)["code"], "malformed");
    }
}
