//! `learn`, and the player that uses its weights.

use std::fs;
use std::io::{BufRead, BufReader};

use crate::run::Folder;

const GAME: &str = "--game lines --board three";

fn learn(folder: &Folder, flags: &str) -> crate::run::Ran {
    folder.run(&format!("learn {GAME} --out w {flags}"))
}

#[test]
fn a_killed_run_goes_on_to_the_same_weights_and_they_play_well() {
    let whole = Folder::new();
    learn(&whole, "--rounds 6 --threads 2").ok();
    assert_eq!(whole.names(), ["w", "w.checkpoint", "w.svg"]);
    assert!(whole.read("w.svg").contains("Learning 3 in a row"));

    let folder = Folder::new();
    let endless = format!("learn {GAME} --out w --rounds 1000 --threads 1");
    let mut child = folder.command(&endless, &[]).spawn().unwrap();
    let first = BufReader::new(child.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(first.starts_with("Round 1: "), "{first}");
    let resumed = learn(&folder, "--rounds 1").ok().out;
    let done: usize = resumed["Round ".len()..].split(':').next().unwrap().parse().unwrap();
    assert!(done > 1, "{resumed}");
    // However far the killed run got, the one that is behind catches up.
    if done != 6 {
        learn(if done < 6 { &folder } else { &whole }, &format!("--rounds {}", done.abs_diff(6)))
            .ok();
    }
    assert!(fs::read(folder.path("w")).unwrap() == fs::read(whole.path("w")).unwrap());

    let players = "--player learned:weights=w,depth=1 --player random";
    let results =
        folder.run(&format!("match {GAME} {players} --random-plies 0 --json")).ok().json();
    assert!(results["players"][0]["losses"].as_u64().unwrap() < 5, "{results}");
}

#[test]
fn shards_are_merged_once() {
    let folder = Folder::new();
    learn(&folder, "--rounds 1 --shard 2/3").ok();
    assert_eq!(folder.names(), ["w.2-of-3.games"]);
    let merged = learn(&folder, "--rounds 1 --merge w.2-of-3.games w.2-of-3.games").ok();
    assert_eq!(merged.err.matches(": 0 new games").count(), 1, "{merged:?}");

    let first = fs::read(folder.path("w.2-of-3.games")).unwrap();
    learn(&folder, "--rounds 1 --shard 2/3 --seed 1").ok();
    assert!(fs::read(folder.path("w.2-of-3.games.~1~")).unwrap() == first);
}

#[test]
fn other_files_and_games_are_refused_and_nothing_is_lost() {
    let folder = Folder::new();
    folder.write("w", "my notes");
    learn(&folder, "--rounds 1").fails(1, &["w: this is not a weights file"]);
    fs::rename(folder.path("w"), folder.path("w.checkpoint")).unwrap();
    learn(&folder, "--rounds 1").fails(1, &["w.checkpoint: this is not a checkpoint"]);
    fs::rename(folder.path("w.checkpoint"), folder.path("w.svg")).unwrap();
    learn(&folder, "--rounds 1 --memory 1").fails(1, &["MB of memory"]);
    learn(&folder, "--minutes 0").fails(2, &["above 0"]);
    learn(&folder, "--minutes 0.001").ok();
    assert_eq!(folder.read("w.svg.~1~"), "my notes");

    folder.run("learn --game lines --out w --rounds 1").fails(1, &["is for `3 in a row`"]);
    folder.run("learn --game expansion --out x --rounds 1").fails(1, &["cannot be learned"]);
    let play =
        |player: &str| folder.run(&format!("match {GAME} --player {player} --player random"));
    play("learned").fails(1, &["learned:weights=FILE"]);
    play("learned:weights=w,hash=1").fails(1, &["hash"]);
    folder.write("cut", &fs::read(folder.path("w")).unwrap()[..100]);
    play("learned:weights=cut").fails(1, &["cut: the weights file is cut short"]);
}
