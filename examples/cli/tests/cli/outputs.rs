//! No command destroys a file, or leaves half of one.

use std::fs;

use crate::run::Folder;

const MATCH: &str = "match --player random --player random --max-plies 10";
const SELFPLAY: &str = "selfplay --board ataxx --games 12 --nodes 20 --threads 1 --out 1.games";
const TRAIN: &str = "train --board ataxx --epochs 1 --hidden 16 1.games";

#[test]
fn every_output_keeps_the_file_that_it_replaces() {
    let folder = Folder::new();
    folder.write("in.pgn", "1. b6 a2 *\n");
    folder.run(SELFPLAY).ok();
    let commands = [
        "show --png",
        "show --svg",
        "analyse in.pgn --nodes 100 --svg",
        "analyse in.pgn --nodes 100 --png",
        "convert in.pgn",
        "play --record",
        &format!("{MATCH} --games 2 --pgn"),
        &format!("{MATCH} --games 2 --chart"),
        &format!("{TRAIN} --out"),
        &format!("{TRAIN} --out weights --plot"),
    ];
    for (number, command) in (1..).zip(commands) {
        folder.write("out.json", command);
        let copy = format!("out.json.~{number}~");
        folder.run(&format!("{command} out.json")).fails(0, &[&copy]);
        assert_eq!(folder.read(&copy), command);
        assert_ne!(fs::read(folder.path("out.json")).unwrap(), command.as_bytes());
    }
}

#[test]
fn an_input_survives_being_named_as_the_output() {
    let folder = Folder::new();
    folder.write("book.pgn", "1. b6 a2 *\n");
    folder.run(&format!("{MATCH} --board ataxx --games 2 --openings book.pgn --pgn book.pgn")).ok();
    assert_eq!(folder.read("book.pgn.~1~"), "1. b6 a2 *\n");
    folder.run(SELFPLAY).ok();
    let games = fs::read(folder.path("1.games")).unwrap();
    folder.run(&format!("{TRAIN} --out 1.games")).ok();
    assert_eq!(fs::read(folder.path("1.games.~1~")).unwrap(), games);
}

#[test]
fn the_same_contents_need_no_copy_and_a_refused_match_changes_nothing() {
    let folder = Folder::new();
    folder.run("show --svg it.svg").ok();
    folder.run("show --svg it.svg").ok();
    folder.write("out.pgn", "precious");
    folder
        .run("match --player random --player uai:cmd=./absent --pgn out.pgn")
        .fails(1, &["absent"]);
    assert_eq!(folder.names(), ["it.svg", "out.pgn"]);
    assert_eq!(folder.read("out.pgn"), "precious");
}

#[test]
fn games_are_appended_only_to_a_pgn() {
    let folder = Folder::new();
    let append = format!("{MATCH} --games 2 --append --pgn out.pgn");
    folder.write("out.pgn", "1. b6 a2 * ; no line break");
    folder.run(&append).ok();
    folder.run(&append).ok();
    assert_eq!((folder.moves_of("out.pgn").len(), folder.names().len()), (5, 1));
    for (other, cause) in [("1\0.\0", "UTF-16"), ("{\"format\": 1}", "records")] {
        folder.write("out.pgn", other);
        folder.run(&append).fails(1, &[cause]);
        assert_eq!(folder.read("out.pgn"), other);
    }
}

#[test]
fn a_directory_of_records_holds_one_match_though_shards_share_it() {
    let folder = Folder::new();
    let count = |ending: &str| {
        let files = fs::read_dir(folder.path("out")).unwrap();
        files
            .filter(|file| file.as_ref().unwrap().path().to_str().unwrap().ends_with(ending))
            .count()
    };
    folder.run(&format!("{MATCH} --games 6 --records out")).ok();
    folder.write("out/notes.txt", "mine");
    for shard in ["1/2", "2/2"] {
        folder.run(&format!("{MATCH} --games 4 --seed 1 --records out --shard {shard}")).ok();
    }
    assert_eq!([".json", ".json.~1~", ".txt", ""].map(count), [4, 6, 1, 11]);
}

#[test]
fn training_goes_on_when_nobody_reads_about_it() {
    let folder = Folder::new();
    folder.run(SELFPLAY).ok();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    assert!(
        folder.command(&format!("{TRAIN} --out w"), &[]).stdout(writer).status().unwrap().success()
    );
    folder
        .run("match --board ataxx --games 1 --player master:weights=w,nodes=9 --player random")
        .ok();
}

/// A limit on the size of files stands in for a full disk.
#[cfg(unix)]
#[test]
fn a_full_disk_leaves_whole_files_and_no_others() {
    let folder = Folder::new();
    let limited = |words: &str| {
        let mut shell = std::process::Command::new("sh");
        shell.args([
            "-c",
            &format!("ulimit -f 8; exec \"$0\" {words}"),
            env!("CARGO_BIN_EXE_colony"),
        ]);
        let ended = shell.current_dir(folder.path(".")).output().unwrap();
        assert_eq!(ended.status.code(), Some(1), "{ended:?}");
        assert!(String::from_utf8_lossy(&ended.stderr).contains("cannot write"), "{ended:?}");
    };
    folder.write("it.svg", "precious");
    limited("show --game expansion --svg it.svg");
    assert_eq!(folder.read("it.svg"), "precious");
    limited(&format!("{MATCH} --board ataxx --games 500 --pgn out.pgn"));
    assert_eq!(folder.moves_of("out.pgn").len(), folder.read("out.pgn").matches("[Event").count());
    assert!(folder.read("out.pgn").ends_with("\n\n"));
    assert_eq!(folder.names(), ["it.svg", "out.pgn"]);
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_no_draft() {
    use std::io::Write;

    let folder = Folder::new();
    let mut child = folder.command("convert - out.jsonl", &[]).spawn().unwrap();
    // This is more than a pipe holds, so the command is at work when it returns.
    let games = format!("{{{}}} 1. b6 *\n\n", "long ".repeat(1000)).repeat(50);
    child.stdin.as_mut().unwrap().write_all(games.as_bytes()).unwrap();
    let _input = child.stdin.take();
    crate::run::interrupt(&child);
    assert_eq!(child.wait().unwrap().code(), None);
    assert!(folder.names().is_empty());
}
