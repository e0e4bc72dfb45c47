//! `colony solve`.

use crate::run::colony;

fn solved(words: &str, more: &[&str]) -> (String, u64) {
    let report = colony(&format!("solve --json {words}"), more).ok().json();
    (report["value"].as_str().unwrap().to_owned(), report["plies"].as_u64().unwrap())
}

#[test]
fn lines_has_its_known_values() {
    let three = |moves| solved("--game lines --board three --moves", &[moves]);
    assert_eq!(three(""), ("draw".into(), 9));
    assert_eq!(three("b2 b1"), ("win".into(), 5));
    assert_eq!(three("b2 b1 a1"), ("loss".into(), 4));
    assert_eq!(three("a1 b1 a2 b2 a3"), ("loss".into(), 0));
    let lost = solved("--game lines --board three --position", &["xxx/oo1/3 o"]);
    assert_eq!(lost, ("loss".into(), 0));
    assert_eq!(solved("--game lines --moves", &["4 4 5 5"]), ("win".into(), 3));
}

#[test]
fn colony_is_solved_for_the_side_to_move() {
    assert_eq!(solved("--position", &["7/7/7/x2o3/7/7/7 x 0 1"]), ("win".into(), 1));
    assert_eq!(solved("--position", &["7/7/7/2xx3/7/7/7 o 0 9"]), ("loss".into(), 0));
}

#[test]
fn the_best_move_of_expansion_keeps_its_value() {
    let game = "--game expansion --rule size=4 --rule colours=4 --seed 2";
    let report = colony(&format!("solve --json {game}"), &[]).ok().json();
    let (value, plies) = solved(game, &["--moves", report["best"].as_str().unwrap()]);
    let mirrored = if report["value"] == "win" { "loss" } else { "win" };
    assert_eq!((value.as_str(), Some(plies + 1)), (mirrored, report["plies"].as_u64()));
}

#[test]
fn what_cannot_be_solved_says_why() {
    colony("solve --game settlers", &[]).fails(1, &["dice"]);
    colony("solve --nodes 1000", &[]).fails(1, &["not solved"]);
}
