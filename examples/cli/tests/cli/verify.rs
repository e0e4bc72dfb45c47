//! `colony verify`.

use serde_json::Value;

use crate::run::{Folder, joined};

const BOTS: &str = "play --seed 3 --player random --player random";

fn recorded(game: &str) -> Folder {
    let folder = Folder::new();
    folder.run(&format!("{BOTS} --game {game} --record game.json")).ok();
    folder
}

#[test]
fn a_forged_missing_or_surplus_entry_is_named() {
    let folder = recorded("colony");
    let record: Value = serde_json::from_str(&folder.read("game.json")).unwrap();
    let count = record["entries"].as_array().unwrap().len();
    let refused_at = |index: usize, forge: &dyn Fn(&mut Vec<Value>)| {
        let mut forged = record.clone();
        forge(forged["entries"].as_array_mut().unwrap());
        folder.write("forged.json", forged.to_string());
        let place = format!("entry {index}:");
        let report = folder.run("verify --json forged.json").fails(1, &[&place]).json();
        assert_eq!(report["games"][0]["ok"], false);
        assert!(report["games"][0]["error"].as_str().unwrap().contains(&place));
    };
    refused_at(2, &|entries| entries[2]["seat"] = 2.into());
    refused_at(count - 1, &|entries| drop(entries.pop()));
    refused_at(count, &|entries| entries.push(entries[0].clone()));
}

#[test]
fn one_bad_game_leaves_the_others_in_any_kind_of_file() {
    let folder = recorded("lines");
    folder.run("convert game.json game.jsonl").ok();
    let line = folder.read("game.jsonl");
    folder.write("three.jsonl", format!("{line}{{\"format\": 1, \"game\n\n{line}"));
    folder.write("three.json", format!("{line}{}{line}", line.replace("\"lines\"", "\"chess\"")));
    folder.write("three.pgn", "1. b6 *\n\n1. d4 *\n\n1. f1 *\n");
    for name in ["three.jsonl", "three.json", "three.pgn"] {
        let ran = folder.run(&format!("verify --json {name}")).fails(1, &["game 2", "1 of 3"]);
        let report = ran.json();
        let verdicts: Vec<_> =
            report["games"].as_array().unwrap().iter().map(|game| &game["ok"]).collect();
        assert_eq!(verdicts, [true, false, true], "{name}");
    }
}

#[test]
fn standard_input_and_odd_names_are_told_by_their_contents() {
    let folder = recorded("expansion");
    let report = folder.run_with("verify --json -", &[], &folder.read("game.json")).ok().json();
    assert_eq!(report["games"][0]["game"], "expansion");
    let report = folder.run_with("verify --json -", &[], "{a comment} 1. b6 *").ok().json();
    assert_eq!(joined(&report["games"][0]["moves"]), "b6");
}

#[test]
fn records_may_stand_in_an_array_or_one_after_another() {
    let folder = recorded("lines");
    let (record, moves) = (folder.read("game.json"), folder.moves_of("game.json").concat());
    for text in [format!("[\n{record},{record}]\n"), format!("{record}{record}")] {
        for name in ["two.json", "two.jsonl", "two.txt"] {
            folder.write(name, &text);
            assert_eq!(folder.moves_of(name), [&*moves, &*moves], "{name}");
        }
    }
    folder.write("cut.json", format!("[{record},{record}"));
    folder.run("verify cut.json").fails(1, &["game 1"]);
}

#[test]
fn a_layout_that_was_chosen_is_not_called_dealt() {
    let folder = recorded("expansion");
    let mut record: Value = folder.read("game.json").parse().unwrap();
    record["seed"] = serde_json::to_value(colony_rules::Seed::from(4)).unwrap();
    record["dealt"] = false.into();
    folder.write("chosen.json", record.to_string());
    let report = folder.run("verify --json game.json chosen.json").ok().json();
    assert_eq!([&report["games"][0]["dealt"], &report["games"][1]["dealt"]], [true, false]);
    assert!(folder.run("verify chosen.json").ok().out.contains("chosen, not dealt"));
}

#[test]
fn utf16_is_read() {
    let folder = recorded("colony");
    folder.run("convert game.json game.pgn").ok();
    for name in ["game.json", "game.pgn"] {
        let text = format!("\u{feff}{}", folder.read(name).replace('\n', "\r\n"));
        let wide = format!("wide-{name}");
        folder.write(&wide, Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes)));
        assert_eq!(folder.moves_of(&wide), folder.moves_of(name));
    }
}

#[test]
fn a_file_without_a_game_is_refused_and_the_next_is_still_read() {
    let folder = recorded("lines");
    folder.write("empty.pgn", "\n");
    folder.write("cut.json", &folder.read("game.json")[..200]);
    let ran = folder.run("verify empty.pgn absent.pgn game.json");
    assert!(
        ran.fails(1, &["empty.pgn holds no game", "cannot read absent.pgn"]).out.contains("ok")
    );
    folder.run("verify cut.json").fails(1, &["cut.json", "line"]);
}
