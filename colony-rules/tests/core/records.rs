use colony_rules::{Match, Reason, Record, RecordError, Seat, Snapshots};
use serde_json::{Value, json};

use crate::broken::Sticks;
use crate::raid::{Raid, TABLES, played};

fn as_json(game: &Match<Raid>) -> Value {
    serde_json::from_str(&game.record().to_string()).unwrap()
}

fn verify(json: &Value) -> Result<Match<Raid>, RecordError> {
    json.to_string().parse::<Record>()?.verify()
}

/// The index of the entry that is refused after this edit.
fn refused_at(game: &Match<Raid>, edit: impl FnOnce(&mut Vec<Value>)) -> usize {
    let mut json = as_json(game);
    edit(json["entries"].as_array_mut().unwrap());
    match verify(&json) {
        Err(RecordError::Entry { index, .. }) => index,
        other => panic!("{json} gave {other:?}"),
    }
}

fn finished_games() -> impl Iterator<Item = Match<Raid>> {
    let tables = (0..12).zip(TABLES.into_iter().cycle());
    tables.map(|(seed, (seats, teams))| played(seats, teams, seed, usize::MAX))
}

#[test]
fn finished_saved_and_conceded_games_read_back() {
    let mut conceded = played(4, 2, 1, 7);
    conceded.concede(Seat::new(3), Reason::Forfeit).unwrap();
    let mut drawn = played(2, 2, 1, 4);
    drawn.agree_draw().unwrap();
    for game in finished_games().chain([played(3, 3, 1, 0), played(3, 3, 1, 5), conceded, drawn]) {
        let replay = verify(&as_json(&game)).unwrap();
        assert_eq!((replay.entries(), replay.state()), (game.entries(), game.state()));
    }
}

#[test]
fn every_forged_missing_or_surplus_entry_is_refused_by_its_index() {
    let mut kinds = std::collections::BTreeSet::new();
    for game in finished_games() {
        let entries = as_json(&game)["entries"].as_array().unwrap().clone();
        for (index, entry) in entries.iter().enumerate() {
            let kind = entry["type"].as_str().unwrap();
            kinds.insert(kind.to_owned());
            let with = |key: &str, value: Value| refused_at(&game, |all| all[index][key] = value);
            let other_seat = json!(entry["seat"].as_u64().unwrap_or(0) % 4 + 1);
            assert_eq!(with("seat", other_seat), index);
            assert_eq!(with("type", json!(if kind == "move" { "pass" } else { "move" })), index);
            assert_eq!(with("note", json!("surplus")), index);
            assert_eq!(refused_at(&game, |all| all[index] = json!(null)), index);
            assert_eq!(refused_at(&game, |all| all.insert(index, entry.clone())), index + 1);
            match kind {
                "chance" => {
                    let other_pips = entry["result"]["roll"].as_u64().unwrap() % 6 + 1;
                    assert_eq!(with("result", json!({ "roll": other_pips })), index);
                }
                "move" | "pass" => assert_eq!(with("move", json!({ "roll": 1 })), index),
                "end" => {
                    let outcome = json!({ "leaders": [1], "drawn": true, "reason": "agreement" });
                    assert_eq!(with("outcome", outcome), index);
                }
                _ => {}
            }
            // Another seat's bid may come first, so a missing bid shows only when the die is due.
            let is_bid = entry["move"].get("bid").is_some();
            let slack = if is_bid { 3 } else { 0 };
            assert!(
                (index..=index + slack).contains(&refused_at(&game, |all| drop(all.remove(index))))
            );
            if !matches!(kind, "move" | "pass") {
                assert_eq!(refused_at(&game, |all| all.truncate(index)), index);
            }
        }
    }
    assert_eq!(Vec::from_iter(kinds), ["chance", "eliminated", "end", "move", "pass"]);
}

#[test]
fn an_end_that_the_players_cannot_choose_is_refused() {
    let game = played(2, 2, 1, 3);
    let end = |winner: u8, reason: &str, seat: Value| {
        let outcome = json!({ "leaders": [winner], "drawn": false, "reason": reason });
        json!({ "type": "end", "outcome": outcome, "seat": seat })
    };
    let forgeries = [
        end(1, "rules", json!(null)),
        end(1, "cap", json!(2)),
        end(1, "time", json!(null)),
        end(1, "agreement", json!(null)),
        end(1, "resignation", json!(1)),
        end(1, "resignation", json!(3)),
    ];
    for forgery in forgeries {
        assert_eq!(refused_at(&game, |all| all.push(forgery)), game.entries().len());
    }
}

#[test]
fn a_refusal_says_what_was_expected_and_what_was_found() {
    let mut json = as_json(&played(2, 2, 1, 1));
    json["entries"][0] = json!({ "type": "move", "seat": 1, "move": { "bid": [1, 9] } });
    let text = verify(&json).unwrap_err().to_string();
    assert!(text.starts_with("entry 0: expected a legal move of seat 1 or 2, found {"), "{text}");
    assert!(text.contains("[1,9]") && text.ends_with("(not now)"), "{text}");
}

#[test]
fn a_forged_head_is_refused() {
    let json = as_json(&played(2, 2, 1, 6));
    let with = |pointer: &str, value: Value| {
        let mut json = json.clone();
        *json.pointer_mut(pointer).unwrap() = value;
        verify(&json).unwrap_err()
    };
    assert_eq!(with("/setup/loot/0", json!(9)), RecordError::Deal);
    assert_eq!(with("/seed", json!("2")), RecordError::Deal);
    assert_eq!(with("/setup/seats", json!(9)).to_string(), "setup: no such table");
    assert!(matches!(with("/setup", json!({})), RecordError::Setup(_)));
    assert!(matches!(with("/seed", json!(1)), RecordError::Malformed(_)));
    assert!(matches!(with("/format", json!(0)), RecordError::Malformed(_)));
    assert_eq!(with("/game", json!("go")).to_string(), "this is a game of `go`, not `raid`");
    let newer = r#"{ "format": 2, "everything": "has changed" }"#.parse::<Record>();
    assert!(matches!(newer, Err(RecordError::NewerFormat { found: 2, supported: 1, .. })));
}

#[test]
fn saved_variations_are_read_and_cut_files_are_not() {
    let mut json = as_json(&played(2, 2, 1, 6));
    json["meta"] = json!({ "players": ["\"A\"\n", "B"], "viewer": { "zoom": 2 } });
    let record: Record = json.to_string().parse().unwrap();
    let text = record.to_string();
    assert_eq!(serde_json::from_str::<Value>(&text).unwrap(), json);
    assert_eq!(format!("\u{feff}{}", text.replace('\n', "\r\n")).parse(), Ok(record));
    for end in 0..text.trim_end().len() {
        assert!(matches!(text[..end].parse::<Record>(), Err(RecordError::Malformed(_))));
    }
}

#[test]
fn snapshots_are_validated() {
    let game = played(3, 3, 2, 5);
    let text = game.game().save_state(game.state());
    let loaded = Raid::load_state(&format!("\u{feff}{text}")).unwrap();
    assert_eq!((&loaded.0, &loaded.1), (game.game(), game.state()));
    let with = |old: &str, new: &str| Raid::load_state(&text.replace(old, new)).unwrap_err();
    assert_eq!(with("\"round\":1", "\"round\":7").to_string(), "state: too many rounds");
    assert!(matches!(with("\"round\":1", "\"round\":-1"), RecordError::State(_)));
    assert!(matches!(with("\"seats\":3", "\"seats\":0"), RecordError::Setup(_)));
    assert!(matches!(with("\"format\":1", "\"format\":2"), RecordError::NewerFormat { .. }));
    assert!(matches!(Sticks::load_state(&text), Err(RecordError::WrongGame { .. })));
    let record = game.record().to_string();
    assert!(matches!(Raid::load_state(&record), Err(RecordError::Malformed(_))));
}

#[test]
fn a_chosen_setup_is_reported_and_a_dealt_one_is_still_checked() {
    let dealt = played(2, 2, 1, 0);
    let chosen = Match::new(dealt.game().clone(), 2);
    let mut json = as_json(&chosen);
    assert_eq!((&json["dealt"], as_json(&dealt).get("dealt")), (&json!(false), None));
    assert!(!verify(&json).unwrap().is_dealt() && verify(&as_json(&dealt)).unwrap().is_dealt());
    assert_eq!(verify(&json).unwrap().record(), chosen.record());
    json["dealt"] = json!(true);
    assert_eq!(verify(&json).unwrap_err(), RecordError::Deal);
    json.as_object_mut().unwrap().remove("dealt");
    assert_eq!(verify(&json).unwrap_err(), RecordError::Deal);
}

#[test]
fn json_is_kept_as_a_tree_would_keep_it() {
    let text = played(2, 2, 1, 6).record().to_string();
    let odd = r#"{"z": [1.50, -2, 1e3, null, {}, []], "a b": 1, "a": {"y": 1, "x": "\u0041\n", "y": [true]}}"#;
    let record: Record = text.replace("{}\n}", &format!("{{\"odd\": {odd}}}}}")).parse().unwrap();
    let tree: Value = odd.parse().unwrap();
    assert!(record.to_string().contains(&tree.to_string()), "{record}");
    let value = serde_json::to_value(&record).unwrap();
    assert_eq!(value["meta"]["odd"], tree);
    assert_eq!(serde_json::from_value::<Record>(value).unwrap(), record);
    assert_eq!(record.checked_line().unwrap().parse(), Ok(record));
}
