//! Matches between the games' own bots.

use serde_json::json;

use super::without_times;
use crate::run::Folder;

const PAIR: &str = "match --player greedy --player level1";

#[test]
fn the_report_lists_the_players_in_flag_order() {
    let report = Folder::new().json("match --player random --player level2:nodes=300 --games 7");
    assert_eq!((&report["games"], &report["distinct_openings"]), (&json!(7), &json!(4)));
    let [weak, strong] = &report["players"].as_array().unwrap()[..] else { panic!() };
    assert_eq!([&weak["wins"], &weak["draws"], &weak["losses"]], [0, 0, 7]);
    assert_eq!((&strong["name"], &strong["score"]), (&json!("level2:nodes=300"), &json!(1.0)));
    assert!(strong["elo_high"].is_null() && strong["elo_low"].as_f64().unwrap() > 0.0);
    assert!((1.0..=300.0).contains(&strong["nodes_per_move"].as_f64().unwrap()));
    let moves = weak["moves"].as_f64().unwrap() + strong["moves"].as_f64().unwrap();
    assert!((report["mean_plies"].as_f64().unwrap() - (4.0 + moves / 7.0)).abs() < 1e-9);
}

#[test]
fn two_players_get_the_pentanomial_and_a_test_in_either_unit() {
    let folder = Folder::new();
    let report = |model| folder.json(&format!("{PAIR} --games 20 --sprt 0,5 --sprt-model {model}"));
    let (logistic, normalised) = (report("logistic"), report("normalized"));
    let counts =
        logistic["pentanomial"].as_array().unwrap().iter().map(|count| count.as_f64().unwrap());
    let points: f64 =
        counts.zip([0.0, 0.5, 1.0, 1.5, 2.0]).map(|(count, points)| count * points).sum();
    assert_eq!(logistic["players"][0]["score"], points / 20.0);
    assert_eq!(
        [&logistic["sprt"]["model"], &normalised["sprt"]["model"]],
        ["logistic", "normalised"]
    );
    assert_ne!(logistic["sprt"]["llr"], normalised["sprt"]["llr"]);
}

#[test]
fn payoffs_are_reported_where_the_game_has_them() {
    let folder = Folder::new();
    let report = folder.json("match --player random --player greedy --games 8");
    let payoff = |player: usize, key: &str| report["players"][player][key].as_f64().unwrap();
    assert!(payoff(1, "payoff") > 0.0 && payoff(0, "payoff") == -payoff(1, "payoff"));
    assert!(
        payoff(1, "payoff_low") < payoff(1, "payoff")
            && payoff(1, "payoff") < payoff(1, "payoff_high")
    );
    let report =
        folder.json("match --game lines --seats 3 --player random --player random --player random");
    assert!(report["players"][0].get("payoff").is_none() && report.get("pentanomial").is_none());
}

#[test]
fn every_saved_game_verifies_in_each_game() {
    let two = "--player random --player random";
    for flags in [
        format!("{two} --moves a2"),
        format!("{two} {two} --board hex91"),
        format!("{two} --game lines --player random --board five"),
        format!("{two} --game expansion"),
        format!("{two} --game settlers --player random --max-plies 300"),
    ] {
        let folder = Folder::new();
        let report = folder.json(&format!("match {flags} --games 5 --pgn all.pgn --records out"));
        let verified = folder.json("verify all.pgn");
        let games = verified["games"].as_array().unwrap();
        let plies: usize = games.iter().map(|game| game["moves"].as_array().unwrap().len()).sum();
        assert_eq!(report["mean_plies"], plies as f64 / 5.0, "{flags}");
        let last = folder.json("verify out/game-000005.json");
        assert_eq!(last["games"][0]["moves"], games[4]["moves"]);
    }
}

#[test]
fn threads_and_shards_change_nothing() {
    let folder = Folder::new();
    for flags in
        ["--games 9", "--games 61 --sprt -300,0", "--games 3 --round-robin --player random"]
    {
        let line = format!("{PAIR} --seed 5 {flags}");
        let whole = without_times(folder.json(&format!("{line} --chart whole.svg")));
        assert_eq!(without_times(folder.json(&format!("{line} --threads 3"))), whole);
        let shard = |number| folder.run(&format!("{line} --shard {number}/3")).ok().out;
        folder.write("a", [shard(3), shard(1)].concat());
        folder.write("b", shard(2));
        assert_eq!(without_times(folder.json("match --merge a b --chart merged.svg")), whole);
        assert!(folder.read("whole.svg").starts_with("<svg"));
        assert_eq!(folder.read("merged.svg"), folder.read("whole.svg"));
    }
}

#[test]
fn a_merge_refuses_missing_repeated_foreign_and_cut_shards() {
    let folder = Folder::new();
    let shard = |flags| folder.run(&format!("{PAIR} --games 4 --shard {flags}")).ok().out;
    folder.write("one", shard("1/2"));
    folder.write("cut", &shard("2/2")[..200]);
    folder.write("filled", shard("2/2 --rule fill=true"));
    folder.write("empty", "");
    folder.assert_refused("match --merge one", 1, "shard 2/2 is missing");
    folder.assert_refused("match --merge one one", 1, "given twice");
    folder.assert_refused("match --merge one filled", 1, "different matches");
    folder.assert_refused("match --merge one cut", 1, "cut is not what");
    folder.assert_refused("match --merge one empty", 1, "empty is empty");
    folder.assert_refused("match --merge one --games 5", 2, "cannot be used with");
}

#[test]
fn an_opening_file_that_runs_out_brings_a_warning() {
    let folder = Folder::new();
    folder.write("book", "# gaps\r\n\r\nx5o/7/2-1-2/7/2-1-2/7/o5x x 0 1\r\n");
    let line = "match --board ataxx --openings book --player random --player random --games 200";
    let output = folder.run(&format!("{line} --max-plies 1 --pgn out.pgn --json")).ok();
    let report = output.json();
    assert_eq!([&report["distinct_openings"], &report["capped"]], [1, 200]);
    // There are 14 first moves, and two seatings.
    assert_eq!(report["duplicate_games"], 200 - 2 * 14);
    assert!(output.err.contains("duplicate games, 172 of 200"));
    assert_eq!(folder.read("out.pgn").matches("2-1-2/7/2-1-2").count(), 200);
}

#[test]
fn bad_flags_are_refused_with_the_cause() {
    let folder = Folder::new();
    folder.write("book", "startpos\nnonsense\n");
    folder.assert_refused("match --player random", 1, "2 to 6 players, not 1");
    folder.assert_refused("match --player random --player clever", 1, "level3");
    folder.assert_refused("match --player random --player human", 1, "between bots");
    for (flags, status, cause) in [
        ("--games 0", 1, "at least one game"),
        ("--threads 0", 1, "at least one thread"),
        ("--openings book", 1, "book: line 2"),
        ("--chart no/such.svg", 1, "cannot write"),
        ("--pgn no/such.pgn", 1, "cannot write"),
        ("--sprt 5,0", 1, "elo0 below elo1"),
        ("--sprt 5", 2, "two numbers or four"),
        ("--shard 0/4", 2, "from 1 to N"),
    ] {
        folder.assert_refused(&format!("{PAIR} {flags}"), status, cause);
    }
}
