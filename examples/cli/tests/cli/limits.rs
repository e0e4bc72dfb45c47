//! Input past a limit is refused by name, even if it has no end.

use crate::run::Folder;

#[cfg(unix)]
#[test]
fn an_endless_file_is_refused() {
    let folder = Folder::new();
    std::os::unix::fs::symlink("/dev/zero", folder.path("endless.jsonl")).unwrap();
    for (command, cause) in [
        ("show --board /dev/zero", "over 8 MiB"),
        ("verify /dev/zero", "zero byte"),
        ("verify endless.jsonl", "longer than 16 MiB"),
        ("match --player random --player random --openings /dev/zero", "over 32 MiB"),
        ("match --merge /dev/zero", "over 256 MiB"),
        ("play --player master:weights=/dev/zero --player random", "over 256 MiB"),
        ("train --out new.weights /dev/zero", "not a file of self-play games"),
    ] {
        folder.run(command).fails(1, &[cause]);
    }
}

#[test]
fn a_long_line_is_refused() {
    let (folder, line) = (Folder::new(), "a".repeat((1 << 20) + 1));
    folder.run_with("play --plain", &[], &line).fails(1, &["longer than 1 MiB"]);
    folder.write("long.txt", format!("moves\n{line}"));
    let openings = "match --player random --player random --openings long.txt";
    folder.run(openings).fails(1, &["line 2", "longer than 1 MiB"]);
}

#[test]
fn too_many_openings_are_refused() {
    let folder = Folder::new();
    folder.write("many.txt", "moves\n".repeat(200_001));
    let openings = "match --player random --player random --openings many.txt";
    folder.run(openings).fails(1, &["line 200001", "200000 openings"]);
}

#[test]
fn a_count_that_could_never_end_is_refused() {
    Folder::new()
        .run("perft --rule cap=off --rule clock=off --depth 4000000000")
        .fails(1, &["too long"]);
}

#[test]
fn deep_nesting_is_refused() {
    let (folder, nest) = (Folder::new(), "[".repeat(100_000) + &"]".repeat(100_000));
    folder.write("deep.toml", format!("layers = {nest}"));
    folder.write("deep.json", format!(r#"{{"format": 1, "setup": {nest}}}"#));
    folder.write("deep.pgn", format!("[GameSetup \"{nest}\"]\n*"));
    folder.run("show --board deep.toml").fails(1, &["recurs"]);
    folder.run("verify deep.json").fails(1, &["recursion limit"]);
    folder.run("verify deep.pgn").fails(1, &["GameSetup"]);
}
