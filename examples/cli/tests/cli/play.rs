//! `colony play` without a terminal.

use std::io::{BufRead, BufReader, Write};

use crate::run::Folder;

const PEOPLE: &str = "play --player human --player human --record game.json";

#[test]
fn every_bot_of_every_game_plays_and_one_seed_gives_one_game() {
    let folder = Folder::new();
    let games = folder.run("games --json").ok().json();
    for (game, rule) in
        [("colony", "cap=12"), ("lines", "width=4"), ("expansion", "size=6"), ("settlers", "cap=4")]
    {
        for bot in games[game]["bots"].as_array().unwrap() {
            let searches = bot["options"].as_array().unwrap().contains(&"nodes".into());
            let player = format!(
                "{}{}",
                bot["name"].as_str().unwrap(),
                if searches { ":nodes=50" } else { "" }
            );
            let play =
                format!("play --game {game} --rule {rule} --player {player} --player random");
            let ran = folder.run(&format!("{play} --seed 4 --record game.json")).ok();
            assert!(!ran.err.contains("forfeit"), "{ran:?}");
            assert_ne!(
                folder.run("verify --json game.json").ok().json()["games"][0]["result"],
                "*"
            );
            assert_eq!(folder.run(&format!("{play} --seed 4")).ok().out, ran.out, "{play}");
        }
    }
}

#[test]
fn a_person_meets_a_bot_by_default() {
    let folder = Folder::new();
    let ran = folder.run_with("play --seed 1", &[], "moves\nhint\na2\n").ok();
    for phrase in ["hex58", "Hint: ", "Seat 1 plays", "Seat 2 plays", "(level1)"] {
        assert!(ran.out.contains(phrase), "{phrase}: {ran:?}");
    }
    assert!(folder.names().is_empty());
}

#[test]
fn typed_moves_undo_and_resume() {
    let folder = Folder::new();
    folder
        .run_with(PEOPLE, &["--board", "ataxx"], "b6\r\nA2\n\nundo\nf7\n")
        .fails(0, &["--resume"]);
    assert_eq!(folder.moves_of("game.json"), ["b6 f7"]);
    folder.run_with("play --resume game.json", &[], "g2\rresign\r").ok();
    assert_eq!(folder.moves_of("game.json"), ["b6 f7 g2"]);
    assert_eq!(folder.run("verify --json game.json").json()["games"][0]["result"], "1-0");
    assert_eq!(folder.names(), ["game.json"]);
}

#[test]
fn undo_takes_back_the_bot_s_reply_too() {
    let folder = Folder::new();
    folder.run_with("play --board ataxx --record game.json", &[], "b6\nundo\n").ok();
    assert_eq!(folder.moves_of("game.json"), [""]);
}

#[test]
fn nothing_is_taken_back_in_a_game_with_secrets() {
    let folder = Folder::new();
    let first = folder.run("show --game settlers --seed 1 --json").ok().json()["moves"][0].clone();
    let script = format!("{}\nundo\n", first.as_str().unwrap());
    let flags = ["--game", "settlers", "--seed", "1"];
    let seats = format!("{PEOPLE} --player human --player human");
    folder.run_with(&seats, &flags, &script).fails(1, &["cannot be taken back"]);
    assert_eq!(folder.moves_of("game.json"), [first]);
}

#[test]
fn a_refused_line_changes_nothing_and_fails_the_script() {
    let folder = Folder::new();
    folder.run_with(PEOPLE, &["--board", "ataxx"], "d4\nb6\n").fails(1, &["d4 is illegal"]);
    assert_eq!(folder.moves_of("game.json"), ["b6"]);
}

#[test]
fn a_forced_pass_is_announced_and_may_be_typed_or_not() {
    for script in ["a2\n", "pass\na2\n"] {
        let folder = Folder::new();
        let walled_in = ["--position", "xxxxxxx/-------/-------/7/7/7/o6 x 0 1"];
        assert!(folder.run_with(PEOPLE, &walled_in, script).ok().out.contains("Seat 1 must pass"));
        assert_eq!(folder.moves_of("game.json"), ["0000 a2 0000"]);
    }
}

#[test]
fn settlers_shows_a_person_no_other_hand() {
    let folder = Folder::new();
    let play = "play --game settlers --seed 1 --player random --player human";
    let shown = folder.run(play).ok().out;
    assert!(shown.contains("Seat 2 holds") && !shown.contains("Seat 1 holds"), "{shown}");
}

#[test]
fn another_game_in_the_file_is_kept() {
    let folder = Folder::new();
    folder.write("game.json", "precious");
    folder.run(PEOPLE).fails(0, &["game.json.~1~"]);
    assert_eq!(folder.read("game.json.~1~"), "precious");
}

#[test]
fn a_saved_game_cannot_start_a_program() {
    let folder = Folder::new();
    folder.write("game.pgn", "[Black \"uai:cmd=./engine\"]\n[White \"Ann\"]\n\n*\n");
    folder.run("play --resume game.pgn").fails(1, &["may not start a program", "--player"]);
}

#[cfg(unix)]
#[test]
fn ctrl_c_saves_a_game_that_has_no_file() {
    let folder = Folder::new();
    let mut child =
        folder.command("play --board ataxx --player human --player human", &[]).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    input.write_all(b"b6\n").unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().contains("Seat 2 to move")));
    crate::run::interrupt(&child);
    assert!(child.wait().unwrap().success());
    assert_eq!(folder.moves_of("colony-1.json"), ["b6"]);
}
