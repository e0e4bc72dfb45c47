//! `colony analyse`.

use crate::run::{Folder, colony};

#[test]
fn a_position_gets_its_top_lines_and_near_the_end_exact_ones() {
    let report = colony("analyse --lines 4 --nodes 5000 --json", &[]).ok().json();
    let lines = report["lines"].as_array().unwrap();
    assert!(lines.len() == 4 && lines.iter().all(|line| line["exact"] == false), "{report}");

    let ending = "xxxxxxx/xxxxxxx/xxxxxxx/ooo1ooo/ooooooo/ooooooo/xxxoooo x";
    let text = colony("analyse --lines 1 --nodes 5000 --position", &[ending]).ok().out;
    assert!(text.contains("win in 1 exact  d4"), "{text}");
}

#[test]
fn a_record_gets_its_mistakes_with_the_better_move_and_a_graph() {
    let folder = Folder::new();
    let play = "play --game lines --board three --player human --player human --record game.json";
    folder.run_with(play, &[], "b2\nb1\na1\nc3\na3\na2\nc1\n").ok();
    let report = folder.run("analyse game.json --json --svg graph.svg").ok().json();
    let moves = report["moves"].as_array().unwrap();
    let mistakes = Vec::from_iter(moves.iter().filter(|judged| judged["mistake"] == true));
    assert_eq!((moves.len(), mistakes.len()), (7, 1), "{report}");
    assert_eq!((&mistakes[0]["move"], &mistakes[0]["loss"]), (&"b1".into(), &50.0.into()));
    assert!(["a1", "a3", "c1", "c3"].contains(&mistakes[0]["best"].as_str().unwrap()));
    assert!(folder.read("graph.svg").contains("b1?"));
}

#[test]
fn what_has_no_score_is_refused() {
    colony("analyse --game settlers", &[]).fails(1, &["has secrets"]);
    colony("analyse --player random", &[]).fails(1, &["gave no score"]);
}
