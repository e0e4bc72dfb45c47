//! Ctrl-C, and `--state`.

use std::process::Child;

use super::{eventually, without_times};
use crate::run::{Folder, interrupt};

/// These bots take long enough to be caught at work.
const MATCH: &str =
    "match --board ataxx --player level2:nodes=300 --player level1 --games 60 --seed 3";

fn under_way(folder: &Folder, words: &str, sign: &str) -> Child {
    let child = folder.command(words, &[]).spawn().unwrap();
    eventually("a game is saved", || folder.path(sign).exists());
    child
}

#[test]
fn ctrl_c_prints_the_standings() {
    let folder = Folder::new();
    let child = under_way(
        &folder,
        "match --player random --player random --games 99999999 --pgn out.pgn",
        "out.pgn",
    );
    interrupt(&child);
    let ended = child.wait_with_output().unwrap();
    let games = folder.moves_of("out.pgn").len();
    assert_eq!(ended.status.code(), Some(1));
    assert!(String::from_utf8(ended.stdout).unwrap().contains("Pentanomial"));
    assert!(
        String::from_utf8(ended.stderr).unwrap().contains(&format!("interrupted after {games} of"))
    );
}

#[test]
fn a_match_or_a_shard_goes_on_to_the_uninterrupted_result() {
    for (flags, is_killed) in [("--threads 2", false), ("--shard 2/2", true)] {
        let folder = Folder::new();
        let mut whole = folder.json(&format!("{MATCH} {flags} --pgn whole.pgn"));
        let words = format!("{MATCH} {flags} --pgn parts.pgn --records out --state state.json");
        let mut child = under_way(&folder, &words, "state.json");
        if is_killed {
            child.kill().unwrap()
        } else {
            interrupt(&child)
        }
        child.wait_with_output().unwrap();
        // The third run finds nothing left to play.
        for _ in 0..2 {
            let mut resumed = folder.json(&words);
            for report in [&mut resumed, &mut whole] {
                report.as_object_mut().unwrap().remove("results");
            }
            assert_eq!(without_times(resumed), without_times(whole.clone()));
            assert_eq!(folder.read("parts.pgn"), folder.read("whole.pgn"));
        }
        // Only a kill gives no time to remove the draft of the record that is being written.
        let names =
            std::fs::read_dir(folder.path("out")).unwrap().map(|file| file.unwrap().file_name());
        let (drafts, records): (Vec<_>, Vec<_>) =
            names.partition(|name| name.to_str().unwrap().starts_with(".tmp"));
        assert_eq!(whole["games"], records.len());
        assert!(drafts.len() <= usize::from(is_killed), "{drafts:?}");
    }
}

#[test]
fn the_state_of_another_match_or_another_file_is_left_alone() {
    let folder = Folder::new();
    let words = "match --player random --player random --games 2 --state";
    folder.run(&format!("{words} state")).ok();
    let state = folder.read("state");
    folder.write("notes", "precious");
    folder.assert_refused(&format!("{words} state --seed 1"), 1, "another match");
    folder.assert_refused(&format!("{words} state --board ataxx"), 1, "another match");
    folder.assert_refused(&format!("{words} notes"), 1, "notes is not what");
    folder.assert_refused(&format!("{words} both --pgn both"), 1, "a file of its own");
    assert_eq!([folder.read("state"), folder.read("notes")], [state, "precious".into()]);
}
