//! `colony selfplay` and `colony train`.

use std::fs;

use crate::run::Folder;

const PLAY: &str = "selfplay --board tiny.toml --games 24 --nodes 40 --threads 1 --out";

fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("tiny.toml", "grid = 'square'\nmask = '''\n1...\n....\n...2\n'''");
    folder
}

#[test]
fn a_run_that_was_cut_off_goes_on_to_the_same_file() {
    let folder = folder();
    folder.run(&format!("{PLAY} whole")).ok();
    let whole = fs::read(folder.path("whole")).unwrap();
    for length in [5, whole.len() / 2] {
        folder.write("cut", &whole[..length]);
        folder.run(&format!("{PLAY} cut")).ok();
        assert_eq!(fs::read(folder.path("cut")).unwrap(), whole);
    }
    folder.run(&format!("{PLAY} whole --seed 2")).fails(1, &["other settings"]);
}

#[test]
fn shards_train_weights_that_play_on_their_own_board_only() {
    let folder = folder();
    for run in ["one --shard 1/2", "two --shard 2/2", "whole"] {
        folder.run(&format!("{PLAY} {run}")).ok();
    }
    let positions = |files: &str| {
        let train = format!("train --board tiny.toml --epochs 2 --out w --plot loss.svg {files}");
        folder.run(&train).ok().out.lines().next().unwrap().to_owned()
    };
    assert_eq!(positions("one two"), positions("whole"));
    assert!(folder.read("loss.svg").contains("held out"));

    let play = "match --games 2 --player master:weights=w,nodes=200 --player random --json";
    assert_eq!(folder.run(&format!("{play} --board tiny.toml")).ok().json()["games"], 2);
    folder.run(play).fails(1, &["w: the weights are for another board"]);

    let again = "train --board tiny.toml --epochs 1 --out next whole --weights";
    folder.run(&format!("{again} w")).ok();
    folder.run(&format!("{again} built-in")).fails(1, &["no built-in weights"]);
}
