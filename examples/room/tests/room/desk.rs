//! The requests that need no room.

use serde_json::{Value, json};

use crate::harness::Bench;

#[test]
fn every_board_and_bot_on_the_menu_can_be_chosen() {
    let mut bench = Bench::new(1);
    let ada = bench.guest("Ada");
    let menu = bench.ok(ada, json!({"type": "menu"}));
    assert_eq!(menu["games"].as_array().unwrap().len(), 4);
    for game in menu["games"].as_array().unwrap() {
        for board in game["boards"].as_array().unwrap() {
            let choice = json!({"board": {"preset": board["name"]}});
            let shown =
                bench.ok(ada, json!({"type": "walk", "game": game["id"], "choice": choice}));
            let count = |list: &Value| list.as_array().unwrap().len();
            assert_eq!(
                count(&shown["stage"]["board"]["cells"]),
                count(&shown["frame"]["scene"]["spots"])
            );
            assert!(count(&shown["frame"]["moves"]) > 0);
        }
        for bot in game["bots"].as_array().unwrap() {
            bench.ok(
                ada,
                json!({"type": "create", "game": game["id"], "seats": ["me", bot["name"]]}),
            );
        }
    }
}

#[test]
fn the_menu_states_how_far_the_strength_dial_goes() {
    let mut bench = Bench::new(1);
    let ada = bench.guest("Ada");
    let colony = bench.ok(ada, json!({"type": "menu"}))["games"][0].take();
    let master = colony["bots"].as_array().unwrap().last().unwrap();
    assert_eq!(master["options"], json!(["nodes", "elo"]));
    let most = colony["most_elo"].as_u64().unwrap();
    let wish = |elo| json!({"type": "create", "game": "colony", "seats": ["me", format!("master:elo={elo}")]});
    bench.ok(ada, wish(0));
    bench.ok(ada, wish(most));
    assert!(bench.refused(ada, wish(most + 1), "invalid").contains(&format!("0 to {most}")));
}

#[test]
fn a_walk_names_the_move_that_is_illegal() {
    let mut bench = Bench::new(1);
    let ada = bench.guest("Ada");
    let walk = |moves| json!({"type": "walk", "game": "lines", "moves": moves});
    let won = bench.ok(ada, walk(json!(["1", "2", "1", "2", "1", "2", "1"])));
    assert_eq!(won["frame"]["outcome"]["result"], "1-0");
    assert!(bench.refused(ada, walk(json!(["1", "9"])), "illegal").starts_with("move 2"));
}

#[test]
fn a_board_goes_from_the_editor_to_a_file_and_back() {
    let mut bench = Bench::new(1);
    let ada = bench.guest("Ada");
    let spec = json!({"name": "mine", "grid": "hex", "mask": " 1 .\n. # .\n . 2"});
    let saved = bench.ok(ada, json!({"type": "board", "spec": spec}));
    let opened = bench.ok(ada, json!({"type": "board", "text": saved["text"]}));
    assert_eq!(opened["board"], saved["board"]);
    let cells = opened["board"]["cells"].as_array().unwrap();
    assert_eq!((&cells[1]["start"], &cells[3]["hole"]), (&json!(2), &json!(true)));

    let wrong = json!({"grid": "square", "mask": "1 .\n. ?"});
    let fault = &bench.ok(ada, json!({"type": "board", "spec": wrong}))["faults"][0];
    assert_eq!((&fault["row"], &fault["column"]), (&json!(2), &json!(3)));
}

#[test]
fn a_record_is_exported_imported_stepped_through_and_analysed() {
    let mut bench = Bench::new(1);
    let choice = json!({"rules": [["cap", "12"]]});
    let (ada, ben) = bench.pair(json!({"game": "colony", "choice": choice}));
    bench.play_out(&[ada, ben]);
    let (source, cy) = (json!({"record": bench.view(ada)["record"]}), bench.guest("Cy"));
    for format in ["json", "pgn"] {
        let file = bench.ok(ada, json!({"type": "export", "source": source, "format": format}));
        let text = format!("\u{feff}{}", file["text"].as_str().unwrap().replace('\n', "\r\n"));
        let game = &bench.ok(cy, json!({"type": "import", "text": text}))["games"][0];
        let replay = bench.ok(cy, json!({"type": "replay", "source": {"record": game["record"]}}));
        assert_eq!(replay["players"], json!(["Ada", "Ben"]));
        assert_eq!(replay["frames"].as_array().unwrap().len(), 13);
        for part in ["scene", "changed", "outcome"] {
            assert_eq!(replay["frames"][12][part], bench.frame(ada)[part]);
        }
        assert_eq!(replay["frames"][12]["log"], bench.view(ada)["log"]);
    }
    let history = bench.ok(cy, json!({"type": "history"}));
    assert_eq!((&history["total"], &history["statistics"]), (&json!(2), &json!([])));

    let forged = bench.record(ada).to_string().replacen(r#""seat":2"#, r#""seat":1"#, 1);
    assert!(
        bench.refused(cy, json!({"type": "import", "text": forged}), "invalid").contains("entry")
    );
    bench.refused(cy, json!({"type": "import", "text": " "}), "invalid");

    let analysis = bench.ok(cy, json!({"type": "analyse", "source": source, "from": 11}));
    assert_eq!((&analysis["total"], analysis["points"].as_array().unwrap().len()), (&json!(13), 2));
    assert_eq!(analysis["points"][0]["seat"], 2);
}

#[test]
fn an_analysis_scores_from_the_first_seat() {
    let mut bench = Bench::new(1);
    let choice = json!({"board": {"preset": "three"}});
    let ada = bench.host(json!({"game": "lines", "choice": choice, "seats": ["me", "me"]}));
    for mv in ["b2", "b1", "a1", "c3", "a3", "a2", "c1"] {
        bench.play(ada, mv);
    }
    let source = json!({"record": bench.view(ada)["record"]});
    let points = &bench.ok(ada, json!({"type": "analyse", "source": source}))["points"];
    assert_eq!(
        (&points[5]["score"], &points[5]["first"]),
        (&json!({"loss_in": 2}), &json!({"win_in": 2}))
    );
    assert_eq!(
        (&points[6]["best"]["text"], &points[7]["first"]),
        (&json!("c1"), &json!({"win_in": 0}))
    );
}
