//! Bad options, bad paths and closed pipes.

use crate::run::{Folder, colony};

#[test]
fn a_bad_choice_gets_its_cause_and_the_valid_ones() {
    let cases: [(&str, &[&str]); 16] = [
        ("show --board nowhere", &["nowhere", "hex58", "ataxx"]),
        ("show --game lines --board nowhere", &["nowhere", "three", "four", "five"]),
        ("show --game settlers --board nowhere", &["nowhere", "base", "large"]),
        ("show --rule speed=9", &["speed", "fill", "cap"]),
        ("show --rule fill=maybe", &["maybe", "on or off"]),
        ("show --game expansion --rule colours=1", &["3 to 16", "not 1"]),
        ("show --game lines --board three --rule k=4", &["k", "3"]),
        ("show --seats 7", &["2 to 6", "not 7"]),
        ("show --seat 3", &["seat 3", "1 to 2"]),
        ("show --game settlers --position x", &["deal"]),
        ("play --player random", &["2 to 6 players", "not 1"]),
        ("play --player wizard --player random", &["wizard", "greedy", "level3"]),
        ("play --player level1:slip=2 --player random", &["slip", "0 to 1"]),
        ("play --player level3:speed=2 --player random", &["speed", "nodes, depth, ms"]),
        ("play --player level3:nodes=0 --player random", &["nodes", "from 1"]),
        ("convert a.json b.txt", &[".json", ".pgn"]),
    ];
    for (words, phrases) in cases {
        assert_eq!(colony(words, &[]).fails(1, phrases).out, "", "{words}");
    }
}

#[test]
fn wrong_usage_is_status_2() {
    let cases: [(&str, &[&str]); 7] = [
        ("", &["Usage"]),
        ("dance", &["dance"]),
        ("perft", &["--depth"]),
        ("perft --depth many", &["many"]),
        ("show --game chess", &["chess", "colony, lines, expansion, settlers"]),
        ("show --rule fill", &["NAME=VALUE"]),
        ("play --resume game.json --board ataxx", &["--resume", "--board"]),
    ];
    for (words, phrases) in cases {
        colony(words, &[]).fails(2, phrases);
    }
}

#[test]
fn a_bad_path_is_named_and_leaves_nothing() {
    let folder = Folder::new();
    for (words, path) in [
        ("show --board absent.toml", "absent.toml"),
        ("show absent.json", "absent.json"),
        ("verify .", "cannot read ."),
        ("convert absent.pgn out.json", "absent.pgn"),
        ("play --resume absent.json", "absent.json"),
        ("play --record absent/game.json", "absent/game.json"),
        ("show --png absent/it.png", "absent/it.png"),
    ] {
        assert_eq!(folder.run(words).fails(1, &[path]).out, "", "{words}");
    }
    assert!(folder.names().is_empty());
}

#[test]
fn a_bad_board_file_gets_its_place() {
    let folder = Folder::new();
    folder.write("bad.toml", "grid = \"square\"\nmask = \"1 . .\\n. ? 2\"\n");
    folder.run("show --board bad.toml").fails(1, &["bad.toml", "row 2", "?"]);
}

#[test]
fn a_closed_pipe_is_no_crash_and_hides_no_fault() {
    let folder = Folder::new();
    folder.write("bad.pgn", "1. b6 *\n\n1. d4 *\n");
    let play = "play --player random --player random --record game.json";
    for (words, status) in [("show", 0), ("games", 0), (play, 0), ("verify bad.pgn", 1)] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = folder.command(words, &[]);
        let ended = command.stdout(writer.try_clone().unwrap()).stderr(writer).status().unwrap();
        assert_eq!(ended.code(), Some(status), "{words}");
    }
    assert_ne!(folder.run("verify --json game.json").ok().json()["games"][0]["result"], "*");
}
