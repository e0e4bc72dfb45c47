//! History, statistics, experience and unfinished games.

use serde_json::{Value, json};

use crate::harness::{Bench, Client};

/// Ada wins by copying to b1, or, with the second board, draws after one move each.
const WIN: &str = "1 . 2";
const DRAW: &str = "1 . # # . 2";

fn short_game(bench: &mut Bench, ada: Client, mask: &str, bot: &str) {
    let choice = json!({"board": {"custom": {"grid": "square", "mask": mask}}});
    bench.ok(
        ada,
        json!({"type": "create", "game": "colony", "choice": choice, "seats": ["me", bot]}),
    );
}

fn history(bench: &mut Bench, client: Client) -> Value {
    bench.ok(client, json!({"type": "history"}))
}

#[test]
fn colony_pays_experience_by_level_and_result() {
    let mut bench = Bench::new(1);
    let ada = bench.guest("Ada");
    for (mask, bot, help, paid) in [
        (WIN, "level1", None, 0.25),
        (WIN, "level2", None, 0.5),
        (WIN, "level3", None, 1.0),
        (DRAW, "level3", None, 0.5),
        (WIN, "level3", Some("hint"), 0.0),
        (WIN, "level3", Some("resign"), 0.0),
        (WIN, "level3:nodes=1", None, 0.0),
        (WIN, "me", None, 0.0),
    ] {
        short_game(&mut bench, ada, mask, bot);
        if let Some(kind) = help {
            bench.ok(ada, json!({"type": kind}));
        }
        if !bench.is_over(ada) {
            bench.play(ada, "b1");
        }
        assert_eq!(bench.view(ada)["experience"], paid, "{mask} against {bot}");
        bench.wait(1);
    }
    bench.crash();
    let ada = bench.rejoin(ada, "Ada");
    let history = history(&mut bench, ada);
    assert_eq!((&history["total"], &history["experience"]), (&json!(8), &json!(2.25)));
    assert_eq!(history["games"][0]["verdict"], Value::Null);
    assert_eq!(history["unfinished"], json!([]));
    assert_eq!(
        history["statistics"][2],
        json!({"game": "colony", "opponent": "level3", "wins": 2, "draws": 1, "losses": 1, "experience": 1.5})
    );
}

#[test]
fn a_hint_is_a_legal_move_in_every_game() {
    for game in ["colony", "lines", "expansion", "settlers"] {
        let mut bench = Bench::new(1);
        let ada = bench.host(json!({"game": game, "seats": ["me", "random"]}));
        let hint = bench.ok(ada, json!({"type": "hint"}));
        assert!(bench.moves(ada).contains(&hint["move"]));
        assert_eq!((&bench.view(ada)["assisted"], &hint["at"]), (&json!(true), &json!(1)));
    }
}

#[test]
fn an_unfinished_game_is_listed_until_it_is_discarded() {
    let mut bench = Bench::new(1);
    let ada = bench.host(json!({"game": "lines", "seats": ["me", "random"]}));
    bench.play(ada, "4");
    let code = bench.room(ada)["code"].clone();
    let listed = &history(&mut bench, ada)["unfinished"][0];
    assert_eq!(
        (&listed["code"], &listed["plies"], &listed["yours"]),
        (&code, &json!(2), &json!([1]))
    );
    let ben = bench.joiner("Ben", ada);
    bench.refused(ben, json!({"type": "discard", "code": code}), "not_found");
    bench.ok(ada, json!({"type": "discard", "code": code}));
    assert_eq!(bench.last_message(ben)["type"], "closed");
    assert!(bench.disk().data.is_empty());
}

#[test]
fn discarding_a_game_against_a_person_resigns_it() {
    let mut bench = Bench::new(1);
    let (ada, ben) = bench.pair(json!({"game": "lines"}));
    bench.play(ada, "4");
    bench.ok(ada, json!({"type": "discard", "code": bench.room(ada)["code"]}));
    let lost = history(&mut bench, ada)["games"][0].clone();
    assert_eq!((&lost["verdict"], &lost["opponent"]), (&json!("loss"), &json!("people")));
    bench.ok(ada, json!({"type": "forget", "record": lost["record"]}));
    assert_eq!(history(&mut bench, ada)["total"], 0);
    assert_eq!(bench.record(ben).meta().players, ["Ada", "Ben"]);
}
