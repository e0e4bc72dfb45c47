//! `uai:` players, with a mock engine.

use std::process::{Command, Stdio};

use serde_json::json;

use super::eventually;
use crate::run::Folder;

const SHORT: &str = "match --games 2 --random-plies 0 --max-plies 2 --player random --player";

fn with_mock() -> Folder {
    let folder = Folder::new();
    folder.write("mock engine.sh", include_str!("engine.sh"));
    folder
}

fn player(fault: &str) -> String {
    format!("uai:cmd=sh,args='mock~engine.sh'~{fault},ms=20")
}

/// A process that is dead but not yet reaped by the system counts as ended.
fn has_ended(pid: &str) -> bool {
    // A small Linux has no `ps`.
    if cfg!(target_os = "linux") {
        let status = std::fs::read_to_string(format!("/proc/{pid}/status"));
        return status.ok().is_none_or(|status| status.contains("State:\tZ"));
    }
    let state = Command::new("ps").args(["-o", "stat=", "-p", pid]).output().unwrap();
    matches!(state.stdout.trim_ascii().first(), None | Some(b'Z'))
}

fn assert_all_ended(folder: &Folder) {
    for pid in folder.read("pids").lines() {
        eventually("the engine ends", || has_ended(pid));
    }
}

#[test]
fn an_engine_gets_its_options_whole_fens_and_its_limits() {
    let folder = with_mock();
    let options = "nodes=500,name=Mock,option.hash=16,option.Move~Overhead=5";
    let report = folder.json(&format!("{SHORT} {},{options}", player("none")));
    let engine = &report["players"][1];
    assert_eq!((&engine["name"], &engine["nodes_per_move"]), (&json!("Mock"), &json!(42.0)));
    assert_eq!((&report["forfeits"], &engine["draws"]), (&json!([]), &json!(2)));
    let heard = folder.read("heard");
    let greeting = "uai\nsetoption name Hash value 16\nsetoption name Move Overhead value 5\n";
    let last_game = "uainewgame\nisready\nposition fen x5o/7/7/7/7/7/o5x x 0 1\n\
                     go movetime 20 nodes 500\nquit\n";
    assert!(heard.starts_with(greeting) && heard.ends_with(last_game), "{heard}");
    assert_all_ended(&folder);
}

#[test]
fn a_fault_costs_one_game_and_the_engine_is_started_again() {
    for (fault, reason) in [
        ("crash", "crashed before `bestmove`: exit status: 3; it said: out of memory"),
        ("illegal", "illegal move `d4`"),
        ("garbled", "illegal move `\u{fffd}?`"),
        ("mute", "no move"),
        ("stall", "stalled: no `bestmove` within 1520 ms"),
        ("babble", "stalled"),
    ] {
        let folder = with_mock();
        let report = folder.json(&format!("{SHORT} {},timeout=1500 --pgn out.pgn", player(fault)));
        let engine = &report["players"][1];
        assert_eq!([&engine["forfeits"], &engine["losses"], &engine["draws"]], [1, 1, 1]);
        let given = report["forfeits"][0]["reason"].as_str().unwrap();
        assert!(given.contains(reason), "{given}");
        assert_eq!(folder.json("verify out.pgn")["games"][0]["result"], "1-0");
        assert_all_ended(&folder);
    }
}

#[test]
fn an_engine_that_cannot_start_or_never_moves_stops_the_match() {
    let crashes = format!("{SHORT} {} --threads 2 --sprt 0,10", player("always-crash"));
    with_mock().assert_refused(&crashes, 1, "cannot start: crashed before `uaiok`: exit status: 7");
    let stumbles = format!("match --player random --player {}", player("always-illegal"));
    let from_the_start = format!("{stumbles} --random-plies 0");
    with_mock().assert_refused(&from_the_start, 1, "forfeited all 20 games: illegal move");
    with_mock().assert_refused(&format!("{stumbles} --sprt 0,200"), 1, "forfeited all");
}

#[test]
fn an_engine_gets_both_clocks_and_can_lose_on_time() {
    let folder = with_mock();
    let words = "match --games 1 --random-plies 0 --max-plies 2 --player random:tc=500+2 --player";
    let engine = |fault| format!("uai:cmd=sh,args='mock~engine.sh'~{fault}");
    let report = folder.json(&format!("{words} {},tc=600+0.5", engine("none")));
    assert_eq!(report["forfeits"], json!([]));
    let heard = folder.read("heard");
    assert!(
        heard.contains(" wtime 600000 binc 2000 winc 500\n") && heard.contains("go btime 50"),
        "{heard}"
    );

    let folder = with_mock();
    let report = folder.json(&format!("{words} {},tc=0.05 --pgn out.pgn", engine("slow")));
    assert_eq!([&report["players"][1]["losses_on_time"], &report["players"][0]["wins"]], [1, 1]);
    assert!(folder.json("verify out.pgn")["games"][0]["ending"].as_str().unwrap().contains("time"));
}

#[test]
fn an_overrun_brings_a_warning() {
    for limit in [",ms=20", ""] {
        let words =
            format!("{SHORT} uai:cmd=sh,args='mock~engine.sh'~slow,name=Slow{limit} --json");
        let report = with_mock().run(&words).fails(0, &["Slow overran its time"]).json();
        assert!(
            report["players"][1]["overruns"].as_u64() >= Some(1) && report["forfeits"] == json!([])
        );
    }
}

#[test]
fn an_engine_is_found_by_its_bare_name_here_or_in_its_directory() {
    use std::os::unix::fs::PermissionsExt;

    let folder = Folder::new();
    std::fs::create_dir(folder.path("far")).unwrap();
    for (file, options, log) in
        [("near-mock", "", "heard"), ("far/far-mock", ",dir=far", "far/heard")]
    {
        folder.write(file, concat!("#!/bin/sh\n", include_str!("engine.sh")));
        std::fs::set_permissions(folder.path(file), PermissionsExt::from_mode(0o755)).unwrap();
        let name = file.rsplit('/').next().unwrap();
        assert_eq!(folder.json(&format!("{SHORT} uai:cmd={name}{options}"))["forfeits"], json!([]));
        assert!(folder.read(log).contains("go movetime 100"));
    }
    assert_eq!(folder.json(&format!("{SHORT} uai:cmd=./near-mock,dir=far"))["forfeits"], json!([]));
}

#[test]
fn no_engine_outlives_a_match_that_is_killed() {
    let folder = with_mock();
    let mut command = folder.command(&format!("{SHORT} {},timeout=60000", player("stall")), &[]);
    let mut running = command.stdout(Stdio::null()).spawn().unwrap();
    eventually("the engine stalls", || folder.path("stalled").exists());
    running.kill().unwrap();
    running.wait().unwrap();
    assert_all_ended(&folder);
}

#[test]
fn the_users_mistakes_are_refused_before_the_match() {
    let (folder, mock) = (with_mock(), player("none"));
    for (player, cause) in [
        ("uai".into(), "needs the engine's file"),
        ("uai:cmd=./absent".into(), "cannot run ./absent"),
        (format!("{mock},dir=absent"), "no directory absent"),
        (format!("{mock},tc=fast"), "BASE+INC"),
        (format!("{mock},speed=3"), "choose cmd, args"),
        (format!("{mock},option.Hsah=1"), "it has Move Overhead, Hash"),
        (format!("{mock} --game lines"), "only Colony"),
    ] {
        folder.assert_refused(&format!("{SHORT} {player}"), 1, cause);
    }
}
