//! What a game gets for its rules, records and notation alone.

use colony_ai::Limits;
use colony_rules::{Game, Seat, Verdict};
use colony_table::{Choice, Games, Listing};
use serde_json::json;

use crate::bench::Bench;
use crate::toys::{self, Race, Track};

#[test]
fn it_is_played_as_text_against_each_level_with_a_hint() {
    for level in ["level1", "level2", "level3"] {
        let mut bench = Bench::new();
        let [ada] = bench.table(["Ada"], json!({"game": "nim", "seats": ["me", level]}));
        assert_eq!(bench.room(ada)["stage"]["board"], json!(null));
        assert!(bench.view(ada)["frame"]["scene"]["text"].as_str().unwrap().contains("31"));
        bench.play(ada, "1");
        let log = &bench.view(ada)["log"][0];
        assert_eq!((&log["seat"], &log["parts"][0]), (&json!(2), &json!({"seat": 2})));
        bench.play_out(&[ada]);
        assert_eq!(bench.record(ada).meta().players, ["Ada", level]);
    }
}

#[test]
fn the_hint_finds_the_win() {
    let mut bench = Bench::new();
    let [ada] = bench.table(["Ada"], json!({"game": "nim", "seats": ["me", "me"]}));
    (0..13).for_each(|_| bench.play(ada, "2"));
    assert_eq!(bench.ok(ada, json!({"type": "hint"}))["move"]["text"], "2", "five sticks are left");
}

#[test]
fn it_is_solved() {
    let listing = toys::nim();
    let played = listing.start(&Choice::default(), 0).unwrap();
    let solved = listing.solve(played.game(), &played.game().start(), Limits::INFINITE).unwrap();
    assert_eq!((solved.verdict, solved.best), (Verdict::Win, 1));
}

#[test]
fn what_it_does_not_offer_is_refused() {
    let mut bench = Bench::new();
    let [ada] = bench.table(["Ada"], json!({"game": "nim", "seats": ["me", "me"]}));
    for choice in [
        json!({"board": {"preset": "hex58"}}),
        json!({"rules": [["sticks", "5"]]}),
        json!({"position": "5"}),
        json!({"seats": 17}),
    ] {
        bench.refused(ada, json!({"type": "walk", "game": "nim", "choice": choice}), "invalid");
    }
    bench.play_out(&[ada]);
    let source = json!({"record": bench.view(ada)["record"]});
    bench.refused(ada, json!({"type": "export", "source": source, "format": "pgn"}), "invalid");
}

#[test]
fn sixteen_seats_have_sixteen_colours() {
    let mut bench = Bench::new();
    let [ada] = bench.table(["Ada"], json!({"game": "nim", "seats": vec!["me"; 16]}));
    let styles = bench.room(ada)["stage"]["seat_styles"].as_array().unwrap();
    for key in ["name", "rgb", "letter"] {
        let distinct =
            std::collections::BTreeSet::from_iter(styles.iter().map(|it| it[key].to_string()));
        assert_eq!(distinct.len(), 16, "{key}");
    }
    bench.play_out(&[ada]);
    assert_eq!(bench.room(ada)["phase"], "over");
}

#[test]
fn an_evaluator_serves_a_game_with_dice_too() {
    let listing = Listing::<Race>::new("Race").with_evaluator(|_: &Race, _: &Track, _: Seat| 0);
    let mut bench = Bench::of(Games::default().with(listing));
    let [ada] = bench.table(["Ada"], json!({"game": "race", "seats": ["level1", "level2"]}));
    assert_eq!(bench.room(ada)["phase"], "over");
    assert!(bench.heard[ada].iter().all(|message| message["type"] != "refused"));
}
